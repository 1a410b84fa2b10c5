"""What going back would cost: nothing, or the opponent's consent."""

from collections.abc import Sequence
from typing import NamedTuple

from danbo_tui.core.events import CardEvent
from danbo_tui.core.moves import CONCEDE
from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.hotseat.record import PlayedMove, Undo


class WayBack(NamedTuple):
    undo: Undo
    free: bool
    """The mover has learned no hidden card, and the opponent has decided nothing."""
    turn: int
    """The turn that it goes back to."""
    opposing_moves: int
    """How many of the opponent's moves go with it."""


def last_move(history: Sequence[PlayedMove], seat: Seat) -> int | None:
    """The number, from 1, of the last move that `seat` could take back."""
    for number in range(len(history) - 1, 0, -1):
        if history[number].restored:
            break  # What came before was played under other rules.
        if history[number].seat == seat and history[number].move != CONCEDE:
            return number
    return None


def way_back(history: Sequence[PlayedMove], seat: Seat, open_hands: bool = False) -> WayBack | None:
    """The way to just before `seat`'s last move, if they have made one."""
    number = last_move(history, seat)
    if number is None:
        return None
    undone = history[number:]
    seen = (_seen_by_both(undone),) * 2 if open_hands else (_seen(undone, P1), _seen(undone, P2))
    free = len(undone) == 1 and not seen[seat]
    return WayBack(Undo(number - 1, seat, seen), free, history[number - 1].game.turn, len(undone) - 1)


def _seen(moves: Sequence[PlayedMove], seat: Seat) -> int:
    return sum(frame.event(seat).teaches(seat) for played in moves for frame in played.frames)


def _seen_by_both(moves: Sequence[PlayedMove]) -> int:
    """With open hands only the decks are hidden, and both see whatever leaves one."""
    events = (frame.event(frame.event(None).seat) for played in moves for frame in played.frames)
    return sum(len(each.cards) for each in events if isinstance(each, CardEvent) and each.seen_before_by == "nobody")
