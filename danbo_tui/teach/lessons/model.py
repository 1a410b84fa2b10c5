"""The `lesson` key of a scenario file."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from danbo_tui.core.adjust_notation import ADJUST
from danbo_tui.core.fields import NUMBER, Flag, Model, Prose, Several, Text, Word, invalid
from danbo_tui.core.moves import CONCEDE, NOTATION, Move
from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import fold
from danbo_tui.formats.scenarios.scenarios import Scenario
from danbo_tui.teach.rule_number import RuleNumber

ANYTHING = "*"

Question = Literal[
    "attack", "function", "action", "support", "lead", "extra", "main", "promote", "choose", "option", "trigger"
]
Outcome = dict[str, object]
"""What a game's outcome should hold, as a scenario's `expect` writes it."""


def _pattern(written: str) -> str:
    kind, *words = written.split()
    if fold(kind) not in NOTATION or fold(kind) in (CONCEDE.kind, ADJUST):
        raise invalid("lesson_move", move=written)
    return " ".join((fold(kind), *words))


Pattern = Annotated[Prose, AfterValidator(_pattern)]
"""A move without its seat. `*` stands for any word, and words may be left off the end."""


def matches(pattern: str, move: Move) -> bool:
    kind, *words = pattern.split()
    if kind != move.kind or len(words) > len(move.args):
        return False
    if kind == "function":
        return all(words.count(card) <= move.args.count(card) for card in words if card != ANYTHING)
    return all(word in (ANYTHING, argument) for word, argument in zip(words, move.args, strict=False))


def first_match(pattern: str, moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if matches(pattern, move)), None)


class Remark(Model):
    """Two or three sentences, with the zones and the rules that they are about."""

    say: Bilingual
    show: Several[Word[Text]] = ()
    rule: Several[RuleNumber] = ()
    ruling: Several[RuleNumber] = ()
    """The rules in which we decided something that the words state."""


class Cue(Remark):
    """Takes the place of a task's words while one question is open."""

    at: Word[Question]


class Mistake(Remark):
    """Words for a try in which everything that is given here holds."""

    move: Pattern | None = None
    without: Pattern | None = None
    outcome: Outcome = {}
    at_once: Flag = False
    """The try ends as soon as it holds."""


class LessonStep(Remark):
    """Words to read, or with a `goal`, a task."""

    goal: Several[Outcome] = ()
    """One of them is enough."""
    solution: Several[Pattern] = ()
    turns: Annotated[int, Field(ge=1, le=9), NUMBER] = 1
    cues: Several[Cue] = ()
    mistakes: Several[Mistake] = ()
    then: Several[Remark] = ()
    """Said as soon as the goal is met, before the game moves on."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not (self.goal and self.solution) and self.model_fields_set - set(Remark.model_fields):
            raise invalid("lesson_task")
        return self


class LessonPlan(Model):
    about: Bilingual
    """The lesson in a sentence or two: for the list, and to take away at the end."""
    opponent: Several[Pattern] = ()
    """At each question the opponent makes the first of these that is legal."""
    passes: Several[Word[Literal["function", "action", "support"]]] = ()
    """Steps that the coach passes for the learner, who hasn't met them yet or doesn't need them."""
    steps: Annotated[tuple[LessonStep, ...], Field(min_length=1, max_length=40)]


class Lesson(Scenario):
    title: Bilingual
    lesson: LessonPlan
