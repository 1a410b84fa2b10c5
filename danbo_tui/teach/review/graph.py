"""The win chance through a game."""

from collections.abc import Sequence
from typing import NamedTuple

from danbo_tui.bots.chance import win_chance
from danbo_tui.bots.players import POLICIES
from danbo_tui.core.seats import P1, Seat
from danbo_tui.hotseat.record import PlayedMove, Record


class Point(NamedTuple):
    """The start of a turn, or the end of the game."""

    turn: int
    after: int
    """How many moves had been made: the index of this position in `Record.replay().history`."""
    p1: float
    """The chance from 0 to 1 that p1 wins, with both hands in sight."""
    final: bool = False
    """The game is over, and `p1` is its result: 1, 0, or a half for a draw."""

    def chance(self, seat: Seat) -> float:
        return self.p1 if seat == P1 else 1 - self.p1


def graph_of(record: Record, history: Sequence[PlayedMove] | None = None) -> tuple[Point, ...]:
    """A point for the start of each turn, then one for the result. Pass `history` to save replaying the record."""
    history = history or record.replay().history
    policy = POLICIES[record.game](record.matchup)
    points: list[Point] = []
    for after, played in enumerate(history):
        game = played.game
        if game.question and game.turn > (points[-1].turn if points else 0):
            points.append(Point(game.turn, after, win_chance(policy, game, P1)))
    if record.winner:
        result = {"p1": 1.0, "p2": 0.0, "draw": 0.5}[record.winner]
        points.append(Point(history[-1].game.turn, len(history) - 1, result, final=True))
    return tuple(points)
