"""What one seat, or the table, may know. Widgets, bots and hints get these and never the game."""

from typing import Generic, NamedTuple

from typing_extensions import TypeVar

from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.seats import Seat, Viewer, Winner
from danbo_tui.core.sides import SideView, read_only
from danbo_tui.core.steps import Step
from danbo_tui.core.sums import Sum
from danbo_tui.core.words import GameName

SideViewT = TypeVar("SideViewT", bound=SideView, covariant=True, default=SideView)


@read_only
class View(Generic[SideViewT]):
    game: GameName
    viewer: Viewer
    turn: int
    """0 during the set-up."""
    first: Seat
    phase: str
    """The part of the turn that is under way, a key among the `word.step` messages."""
    extra_turn: bool
    question: Step | None
    """The open question. None once the game is over, and in a frame from the middle of a move."""
    legal: tuple[Move, ...]
    """The shortlist of its answers (see `Game.shortlist`), less those that would show a card hidden from the viewer."""
    agenda: tuple[Step, ...]
    winner: Winner | None
    ending: str | None
    """Why the game ended: `deck`, `extra_turn`, `wrecks` or `conceded`."""
    sides: tuple[SideViewT, SideViewT]


class Forecast(NamedTuple):
    """What a skill would deal, from public facts alone."""

    sure: Sum
    """If every judgement fails, nothing optional is done, and units are chosen for the least damage."""
    lucky: Sum
    """If every judgement succeeds, everything optional is done, and units are chosen for the most."""


class Offer(NamedTuple):
    """A move to put before the player: one that is legal, or one that is dimmed with its reason."""

    move: Move
    refusal: Refusal | None = None
    forecast: Forecast | None = None
