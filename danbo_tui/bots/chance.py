"""The chance of winning a game from where it stands."""

from math import tanh

from danbo_tui.bots.policy import Policy
from danbo_tui.core.game import Game
from danbo_tui.core.seats import SEAT_NAMES, Seat

SUREST = 0.995
"""Even the best position is worth less than a win in hand."""


def win_chance(policy: Policy, game: Game, seat: Seat) -> float:
    """The chance from 0 to 1 that `seat` wins if `normal` plays both sides. A draw counts as half.

    `game` is over, or rests at the first question of a turn. Both hands are read, but never the order of a deck.
    """
    if game.winner is not None:
        return 0.5 if game.winner == "draw" else float(game.winner == SEAT_NAMES[seat])
    return 0.5 + (SUREST - 0.5) * tanh(policy.lead(game, seat) / 2)
