"""What hints, odds, notes, lessons and puzzles need to know of each game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Generic

from danbo_tui.core.events import Event
from danbo_tui.core.game import CardT, Game, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.positions import Position
from danbo_tui.core.seats import Seat
from danbo_tui.core.sides import Side
from danbo_tui.core.view import SideViewT, View
from danbo_tui.teach.proposal import Horizon, Proposal
from danbo_tui.text.narrator import Narrator


class GameTeaching(ABC, Generic[CardT, SideViewT]):
    engine: type[Game[CardT, Side, SideViewT]]
    horizon: Horizon
    zones: tuple[str, ...]
    """What a lesson's `show` can name: on both sides, or after `p1.` or `p2.` on one."""
    also_shows: Mapping[type[Event], str]
    """For a rule that has no event of its own, the event with which it first comes up."""

    def proposal(
        self, view: View[SideViewT], move: Move, matchup: Matchup[CardT], narrator: Narrator
    ) -> Proposal[CardT, SideViewT]:
        return Proposal(view, move, matchup, narrator, self.engine, self.horizon)

    @abstractmethod
    def odds(self, proposal: Proposal[CardT, SideViewT]) -> str | None:
        """The odds of a legal move in a sentence, if the move is a gamble."""

    @abstractmethod
    def reasons(self, proposal: Proposal[CardT, SideViewT]) -> Iterator[str]:
        """Facts about a legal move that can each stand alone, the most telling first."""

    @abstractmethod
    def attacking_turn(self, position: Position, seat: Seat) -> int:
        """The first turn, from the position's own, in which `seat` can attack."""
