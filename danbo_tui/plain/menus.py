"""A question with numbered choices, the labels of those that make a move, and what each game must add."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.present.table_model import ModelT, TableModel

Action = Callable[[], "NumberedMenu | None"]
"""Does something, and gives the menu to answer next. None goes on with the game."""
MakeMove = Callable[[Move], None]


class Answer(NamedTuple):
    label: str
    run: Action


class NumberedMenu(NamedTuple):
    question: str
    choices: Sequence[Answer]
    notes: Sequence[str] = ()
    """Said before the question, so that the choices are the last thing heard."""
    back: str = ""
    """The label of choice 0, which leaves a second step."""

    def lines(self) -> Iterator[str]:
        yield from self.notes
        yield self.question
        yield from (f"  {number}. {choice.label}" for number, choice in enumerate(self.choices, 1))
        if self.back:
            yield f"  0. {self.back}"


def move_answer(model: TableModel, move: Move, make: MakeMove, about: str) -> Answer:
    """A move's label, then what it would do and its odds."""
    label, details = move_label(model, move), model.say("word.space").join(filter(None, (about, model.odds(move))))
    return Answer(model.say("plain.detailed", label=label, details=details) if details else label, partial(make, move))


def grouped(model: TableModel, move: Move, answers: list[Answer], most: int = 1) -> list[Answer]:
    """More than `most` answers like `move` become one choice, which leads to a second step."""
    if len(answers) <= most:
        return answers
    question = model.say(f"plain.which.{move.kind}", player=model.narrator.players[model.question.seat])
    return [Answer(group_label(model, move), lambda: NumberedMenu(question, answers, back=model.say("app.back")))]


def group_label(model: TableModel, move: Move) -> str:
    key = f"plain.group.{move.kind}"
    if not model.say.knows(key):
        return move_label(model, move)
    return _told_apart(model, move, model.say(key, card=model.narrator.card(move.args[0]) if move.args else ""))


def move_label(model: TableModel, move: Move) -> str:
    return _told_apart(model, move, model.narrator.move(move, model.view))


def _told_apart(model: TableModel, move: Move, label: str) -> str:
    """Adds the ids of the move's cards, in order, where another card on offer has the same name."""
    narrator = model.narrator
    offered = {word for offer in model.offers for word in offer.move.args if word in narrator.cards}
    names = [narrator.card(card_id) for card_id in offered]
    card_ids = [word for word in move.args if word in offered]
    alike = any(names.count(narrator.card(card_id)) > 1 for card_id in card_ids)
    return model.say("plain.with", name=label, facts=" ".join(card_ids)) if alike else label


@dataclass(frozen=True, kw_only=True)
class PlainPresenter(Generic[ModelT]):
    side_lines: Callable[[ModelT, Seat], Iterator[str]]
    """A side in sentences. Each names its player, because it may be printed alone."""
    choices: Callable[[ModelT, Sequence[Offer], MakeMove], list[Answer]]
    """The choices for legal moves that differ only in their unit or their payment."""
    grouped_kinds: Collection[str]
    """The kinds of move that make one group, whatever their first card. Others make a group for each card."""
    last_kinds: Sequence[str]
    """The kinds of move that end a menu, in order."""
    unspoken_reasons: Collection[str]
    """Refusals that hold in every turn of every game, and would only be noise before each question."""
    weak_reasons: Collection[str] = ()
    """Refusals that are given only if no other move of the group has a better one."""
    questions_with_hand: Collection[str] = ()
    """The public questions at which a hand that is in sight is read out."""
