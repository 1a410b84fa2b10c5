"""What going back would cost: nothing, or the opponent's consent."""

from collections.abc import Sequence
from typing import NamedTuple

from danbo_tui.core.by_hand import can_adjust
from danbo_tui.core.effects import LookVerb
from danbo_tui.core.events import CardEvent
from danbo_tui.core.game import Game
from danbo_tui.core.moves import CONCEDE, DONE, PASS, Move
from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.hotseat.record import PlayedMove, Undo

PASSES = (PASS, DONE, Move("end"))


class WayBack(NamedTuple):
    undo: Undo
    free: bool
    """The mover has learned no hidden card, and the opponent has decided nothing."""
    turn: int
    """The turn that it goes back to."""
    opposing_moves: int
    """How many of the opponent's moves go with it."""


def forced_pass(game: Game) -> Move | None:
    """The pass that is the only answer to the open question, if it has no other and nothing can be adjusted."""
    if can_adjust(game):
        return None
    if game.question and isinstance(game.question.effect, LookVerb):
        return None  # The cards stay in sight until the player goes on.
    moves = game.shortlist()
    return moves[0] if len(moves) == 1 and moves[0] in PASSES else None


def _is_decision(history: Sequence[PlayedMove], number: int, auto_pass: bool) -> bool:
    return not (auto_pass and history[number].move in PASSES and forced_pass(history[number - 1].game))


def last_move(history: Sequence[PlayedMove], seat: Seat, auto_pass: bool = False) -> int | None:
    """The number, from 1, of the last move that `seat` could take back. With `auto_pass`, no forced pass counts."""
    for number in range(len(history) - 1, 0, -1):
        if history[number].restored:
            break  # What came before was played under other rules.
        if (
            history[number].seat == seat
            and history[number].move != CONCEDE
            and _is_decision(history, number, auto_pass)
        ):
            return number
    return None


def way_back(
    history: Sequence[PlayedMove], seat: Seat, open_hands: bool = False, auto_pass: bool = False
) -> WayBack | None:
    """The way to just before `seat`'s last move, if they have made one."""
    number = last_move(history, seat, auto_pass)
    if number is None:
        return None
    undone = history[number:]
    seen = (_seen_by_both(undone),) * 2 if open_hands else (_seen(undone, P1), _seen(undone, P2))
    opposing = sum(_is_decision(history, later, auto_pass) for later in range(number + 1, len(history)))
    free = not opposing and not seen[seat]
    return WayBack(Undo(number - 1, seat, seen), free, history[number - 1].game.turn, opposing)


def _seen(moves: Sequence[PlayedMove], seat: Seat) -> int:
    return sum(frame.event(seat).teaches(seat) for played in moves for frame in played.frames)


def _seen_by_both(moves: Sequence[PlayedMove]) -> int:
    """With open hands only the decks are hidden, and both see whatever leaves one."""
    events = (frame.event(frame.event(None).seat) for played in moves for frame in played.frames)
    return sum(len(each.cards) for each in events if isinstance(each, CardEvent) and each.seen_before_by == "nobody")
