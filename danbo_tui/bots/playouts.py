"""Trying a move out: `normal` plays on from it for a few turns, and the win chance judges where that leads.

A world is one guess at the hidden cards. Moves that are tried in the same worlds meet the same cards, so luck mostly
cancels out of the difference between them.
"""

from danbo_tui.bots.chance import win_chance
from danbo_tui.bots.policy import Policy
from danbo_tui.core.game import Game
from danbo_tui.core.moves import Move

LONGEST_PLAYOUT = 200


def play_on(policy: Policy, game: Game, turn: int) -> None:
    """Has `normal` play both sides of `game`, up to the first question of `turn` or the end."""
    for _ in range(LONGEST_PLAYOUT):
        if game.question is None or game.turn >= turn:
            return
        game.apply(policy.options(game, game.shortlist())[0])


def playout(policy: Policy, world: Game, move: Move, turns: int | None = None) -> float:
    """The win chance of the player who makes `move`, at the start of the turn `turns` after this one.

    By default that is the policy's horizon. `world` is left as it is.
    """
    assert world.question is not None
    game = world.clone()
    game.apply(move)
    play_on(policy, game, world.turn + (turns or policy.horizon))
    return win_chance(policy, game, world.question.seat)
