"""The `puzzle` key of a scenario file."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from danbo_tui.core.fields import Model, Prose, Several, Word, invalid
from danbo_tui.core.moves import UnreadableMove, read_move
from danbo_tui.core.names import Bilingual
from danbo_tui.core.seats import SeatName
from danbo_tui.formats.scenarios.scenarios import Scenario
from danbo_tui.teach.rule_number import RuleNumber

Goal = Literal["win", "survive"]
Difficulty = Literal["easy", "medium", "hard"]


def _move(written: str) -> str:
    try:
        return str(read_move(written))
    except UnreadableMove:
        raise invalid("puzzle_move", move=written) from None


class Task(Model):
    goal: Word[Goal]
    seat: Word[SeatName] = "p1"
    """The side that the player takes."""
    difficulty: Word[Difficulty] | None = None
    obvious: Several[Annotated[Prose, AfterValidator(_move)]] = ()
    """The player's moves, without the seat, in a try that looks right and fails."""
    nudge: Bilingual | None = None
    explanation: Bilingual | None = None
    rule: RuleNumber | None = None
    """The rule that the idea rests on."""
    ruling: Bilingual | None = None
    """A decision of ours that the solution needs. The screen marks it as a ruling."""


class Puzzle(Scenario):
    title: Bilingual
    puzzle: Task
