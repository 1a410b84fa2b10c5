"""The moves that a player looked away from, kept to be played back once both are looking."""

from collections.abc import Sequence

from danbo_tui.hotseat.log import Log
from danbo_tui.hotseat.record import PlayedMove


class Playback:
    """Each move is handed out as the table's log up to that move, so it holds nothing hidden."""

    def __init__(self) -> None:
        self._missed: list[int] = []
        """The moves' numbers, from 1."""
        self._due: list[Log] = []

    @property
    def has_missed(self) -> bool:
        return bool(self._missed)

    def miss(self, number: int) -> None:
        """A move was made with a hand in sight."""
        self._missed.append(number)

    def missed(self, history: Sequence[PlayedMove]) -> list[Log]:
        return [Log(tuple(history[: number + 1])) for number in self._missed]

    def begin(self, history: Sequence[PlayedMove]) -> None:
        """Both players are looking again."""
        self._due, self._missed = self.missed(history), []

    def take(self) -> list[Log]:
        """The moves to play back now. None is handed out twice."""
        due, self._due = self._due, []
        return due

    def cut(self, moves_made: int) -> None:
        """Forgets the moves that have been undone."""
        self._missed, self._due = [number for number in self._missed if number <= moves_made], []
