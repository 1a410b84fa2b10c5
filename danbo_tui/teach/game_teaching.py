"""What hints, odds, notes, lessons and puzzles need to know of each game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from danbo_tui.core.game import CardT, Matchup
from danbo_tui.core.positions import Position
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import SideViewT, View
from danbo_tui.teach.proposal import Fact, Previewer, Proposal


@dataclass(frozen=True)
class GameTeaching(Generic[CardT, SideViewT]):
    previewer: Previewer[CardT, SideViewT]
    odds: Callable[[Proposal[CardT, SideViewT]], str | None]
    """The odds of a legal move in a sentence, if the move is a gamble."""
    reasons: Callable[[Proposal[CardT, SideViewT]], Iterator[Fact]]
    """Facts about a legal move that can each stand alone, the most telling first. At least one is no drawback."""
    rules_at_stake: Callable[[View[SideViewT], Matchup[CardT]], Iterator[str]]
    """The rules that bear on the open question, given the view of the seat that is asked. The nearest comes first."""
    zones: tuple[str, ...]
    """What a lesson's `show` can name: on both sides, or after `p1.` or `p2.` on one."""
    unsupported: Callable[[Sequence[CardT]], list[str]]
    """The ids of a deck's cards that need a partner, and have none in it."""
    attacking_turn: Callable[[Position, Seat], int]
    """The first turn, from the position's own, in which a seat can attack."""
