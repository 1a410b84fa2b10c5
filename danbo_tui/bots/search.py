"""The search of `hard`, for either game: a few candidate moves, tried in the same worlds.

A world is one guess at the hidden cards. A playout follows the rules of thumb for a few turns and is then judged.
Since every candidate meets the same cards, luck mostly cancels out, and a few dozen worlds tell them apart.
"""

from collections.abc import Callable, Collection, Sequence
from math import sqrt
from typing import NamedTuple

from danbo_tui.bots.playouts import playout
from danbo_tui.bots.policy import Policy
from danbo_tui.core.game import Game
from danbo_tui.core.moves import Move

MOST_CANDIDATES = 7
DROP_AT = 1.6
"""A candidate that is this many standard errors behind the leader is dropped."""
OVERRULE_AT = 0.4
"""To overrule the rules of thumb, a candidate must be this many standard errors ahead of their choice."""
NEGLIGIBLE = 0.001
"""Moves whose win chances are this close are as good as each other."""
HANDICAP = 0.03
"""What is taken off a long shot's win chance, so that a few lucky worlds can't get it played."""

Budget = Callable[[int], bool]
"""Says whether the search may go on, given the number of playouts so far."""


class Candidates(NamedTuple):
    """The moves that are worth trying at one decision, and how to try them."""

    moves: Sequence[Move]
    """The policy's own choice comes first. A move may be listed twice."""
    turns: int
    """How many turns a playout runs."""
    fewest_worlds: int
    """No move is dropped before it has been tried in this many."""
    long_shots: Collection[Move] = ()
    """Those of the moves that are nearly always a waste."""

    def distinct(self) -> list[Move]:
        return list(dict.fromkeys(self.moves))[:MOST_CANDIDATES]


def search(policy: Policy, candidates: Candidates, imagine: Callable[[], Game], budget: Budget) -> Move:
    """The best of `candidates`."""
    results: dict[Move, list[float]] = {move: [] for move in candidates.distinct()}
    playouts = 0
    while len(results) > 1 and budget(playouts):
        world = imagine()
        for move, scores in results.items():
            scores.append(playout(policy, world, move, candidates.turns) - HANDICAP * (move in candidates.long_shots))
        playouts += len(results)
        best = _leader(results)
        if len(results[best]) >= candidates.fewest_worlds:
            results = {
                move: scores
                for move, scores in results.items()
                if move == best or _least_lead(results[best], scores, DROP_AT) < -NEGLIGIBLE
            }
    favourite, best = next(iter(results)), _leader(results)
    return best if _least_lead(results[best], results[favourite], OVERRULE_AT) > NEGLIGIBLE else favourite


def _leader(results: dict[Move, list[float]]) -> Move:
    """The earliest move that is as good as any."""
    totals = {move: sum(scores) for move, scores in results.items()}
    top = max(totals.values())
    return next(move for move, total in totals.items() if total >= top - NEGLIGIBLE * len(results[move]))


def _least_lead(one: list[float], other: list[float], errors: float) -> float:
    """How far `one` beats `other`, world by world, less so many standard errors."""
    gaps = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
    if len(gaps) < 2:
        return -1
    mean = sum(gaps) / len(gaps)
    variance = sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1)
    return mean - errors * sqrt(variance / len(gaps))
