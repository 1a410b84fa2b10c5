"""The LBX moves that `hard` tries: those of the rules of thumb, and the kinds that they are known to misjudge."""

from danbo_tui.bots.policy import Policy
from danbo_tui.bots.search import Candidates
from danbo_tui.core.moves import PASS, Move
from danbo_tui.lbx.legality import ACTION
from danbo_tui.lbx.state import LbxGame
from danbo_tui.lbx.steps import battle_winner

FEWEST_WORLDS = 6
"""One battle won or lost swings the chance a long way, so a few worlds prove little."""
OTHER_PAYMENTS = 3


def candidates(policy: Policy[LbxGame], game: LbxGame, legal: list[Move]) -> Candidates:
    question = game.question
    assert question is not None
    moves, long_shots = policy.options(game, legal), []
    others = [move for move in legal if move not in moves and move != PASS]
    if question.name == "attack":
        moves = [*moves, *others]
    elif question.name == "function" and moves != [PASS]:
        moves = [*moves, PASS, *others[:OTHER_PAYMENTS]]
    elif question.name in ("action", "support"):
        # With the battle won as it stands, an action can still put it beyond the opponent's reach.
        if ACTION in others and game.sides[1 - question.seat].battle and battle_winner(game) == question.seat:
            long_shots = [ACTION]
        moves = [*moves, PASS, *long_shots]
    # Which card is kept shows only in the next battle. Everything else shows in this one.
    turns = policy.horizon if question.name in ("attack", "choose") else 1
    return Candidates(moves, turns, FEWEST_WORLDS, long_shots)
