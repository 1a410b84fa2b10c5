"""What going back would cost: nothing, or the opponent's consent."""

from collections.abc import Sequence
from typing import NamedTuple

from danbo_tui.core.moves import CONCEDE
from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.files.record import Played, Undo


class WayBack(NamedTuple):
    undo: Undo
    free: bool
    """The mover has learned no hidden card, and the opponent has decided nothing."""
    turn: int
    """The turn that it goes back to."""
    opposing_moves: int
    """How many of the opponent's moves go with it."""


def way_back(history: Sequence[Played], seat: Seat) -> WayBack | None:
    """The way to just before `seat`'s last move, if they have made one."""
    for index in range(len(history) - 1, 0, -1):
        if history[index].restored:
            break  # What came before was played under other rules.
        if history[index].seat == seat and history[index].move != CONCEDE:
            undone = history[index:]
            seen = _seen(undone, P1), _seen(undone, P2)
            free = len(undone) == 1 and not seen[seat]
            return WayBack(Undo(index - 1, seat, seen), free, history[index - 1].game.turn, len(undone) - 1)
    return None


def _seen(moves: Sequence[Played], seat: Seat) -> int:
    return sum(frame.event(seat).teaches(seat) for played in moves for frame in played.frames)
