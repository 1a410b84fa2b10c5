"""What a session needs to know of each game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Generic, Literal

from danbo_tui.core.events import Event
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import SideViewT, View
from danbo_tui.hotseat.cautions import Caution

Pause = Literal["both_look", "check", "judgement", "over"]


class HotseatRules(ABC, Generic[SideViewT]):
    both_watch: tuple[type[Event], ...]
    """Before one of these is shown, the hand is put away and the opponent is called back."""
    pauses: Mapping[type[Event], Pause]
    """After one of these, the table waits for the players."""

    @abstractmethod
    def cautions(self, view: View[SideViewT], seat: Seat, move: Move, matchup: Matchup) -> Iterator[Caution]:
        """What to ask about before `seat`, whose view this is, makes a legal move."""
