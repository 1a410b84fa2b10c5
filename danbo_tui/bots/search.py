"""The search of `hard`, for either game: a few candidate moves, tried in the same worlds.

A world is one guess at the hidden cards. A playout follows the rules of thumb for a few turns and is then judged.
Since every candidate meets the same cards, luck mostly cancels out, and a few dozen worlds tell them apart.
"""

from collections.abc import Callable, Sequence
from math import sqrt

from danbo_tui.bots.playouts import playout
from danbo_tui.bots.policy import Policy
from danbo_tui.core.game import Game
from danbo_tui.core.moves import Move

MOST_CANDIDATES = 4
FEWEST_WORLDS = 6
"""No candidate is dropped before it has been tried in this many."""
DROP_AT = 1.6
"""A candidate that is this many standard errors behind the leader is dropped."""
OVERRULE_AT = 0.4
"""To overrule the rules of thumb, a candidate must be this many standard errors ahead of their choice."""

Budget = Callable[[int], bool]
"""Says whether the search may go on, given the number of playouts so far."""


def search(policy: Policy, candidates: Sequence[Move], imagine: Callable[[], Game], budget: Budget) -> Move:
    """The best of `candidates`, of which the first is the policy's own choice."""
    results: dict[Move, list[float]] = {move: [] for move in candidates[:MOST_CANDIDATES]}
    playouts = 0
    while len(results) > 1 and budget(playouts):
        world = imagine()
        for move, scores in results.items():
            scores.append(playout(policy, world, move))
        playouts += len(results)
        best = max(results.values(), key=sum)
        if len(best) >= FEWEST_WORLDS:
            results = {move: scores for move, scores in results.items() if not _is_ahead(best, scores, DROP_AT)}
            # Moves that keep leading to the same place are one move.
            if len(best) >= 2 * FEWEST_WORLDS and all(scores == best for scores in results.values()):
                break
    favourite, leader = next(iter(results)), max(results, key=lambda move: sum(results[move]))
    return leader if _is_ahead(results[leader], results[favourite], OVERRULE_AT) else favourite


def _is_ahead(one: list[float], other: list[float], errors: float) -> bool:
    """Whether `one` beats `other`, world by world, by more than so many standard errors."""
    gaps = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
    if len(gaps) < 2:
        return False
    mean = sum(gaps) / len(gaps)
    variance = sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1)
    return mean > errors * sqrt(variance / len(gaps))
