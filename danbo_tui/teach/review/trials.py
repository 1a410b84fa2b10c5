"""Moves tried in the same guesses at the hidden cards, and how far apart they come out."""

from collections.abc import Iterable
from math import inf, sqrt
from typing import NamedTuple

from danbo_tui.bots.playouts import try_moves
from danbo_tui.bots.policy import Policy
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View


class Gap(NamedTuple):
    """How much more one move gives than another, and the standard error of that."""

    mean: float
    error: float

    def at_least(self, errors: float) -> float:
        return self.mean - errors * self.error

    def at_most(self, errors: float) -> float:
        return self.mean + errors * self.error


def gap_between(ones: Iterable[float], others: Iterable[float]) -> Gap:
    """From results in the same worlds, as far as the shorter list goes."""
    gaps = [one - other for one, other in zip(ones, others, strict=False)]
    mean = sum(gaps) / len(gaps)
    if len(gaps) < 2:
        return Gap(mean, inf)
    return Gap(mean, sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1) / len(gaps)))


class Trials:
    """The playouts of some moves, from one player's view. Moves can be dropped as it goes, but never added."""

    def __init__(self, policy: Policy, view: View, matchup: Matchup, rng: Rng, moves: Iterable[Move]) -> None:
        self._policy, self._view, self._matchup, self._rng = policy, view, matchup, rng
        self._chances: dict[Move, list[float]] = {move: [] for move in moves}
        self.running = list(self._chances)
        """The moves that are still being tried."""
        self.worlds = 0

    def afresh(self, moves: Iterable[Move]) -> "Trials":
        """Trials in new worlds. A move that was picked for doing well in these would be flattered by them."""
        return Trials(self._policy, self._view, self._matchup, self._rng, moves)

    def run_to(self, worlds: int) -> None:
        """Goes on until each running move has been tried in this many worlds."""
        tried = try_moves(self._policy, self._view, self._matchup, self.running, self._rng, worlds - self.worlds)
        for move, chances in tried.items():
            self._chances[move] += chances
        self.worlds = max(worlds, self.worlds)

    def chance(self, move: Move) -> float:
        chances = self._chances[move]
        return sum(chances) / len(chances)

    def ranking(self) -> list[Move]:
        """The running moves, the best first. Of equals, the earlier comes first."""
        return sorted(self.running, key=self.chance, reverse=True)

    def gap(self, one: Move, other: Move) -> Gap:
        """How far `one` is ahead of `other`, in the worlds where both were tried."""
        return gap_between(self._chances[one], self._chances[other])

    def are_alike(self, one: Move, other: Move) -> bool:
        """Whether two moves led to the same place in every world, as two orders of the same moves do."""
        return self._chances[one] == self._chances[other]


def doubling(first: int, last: int) -> list[int]:
    """The numbers of worlds at which to stop and look. `doubling(8, 40)` is 8, 16, 32 and 40."""
    return [first, *doubling(2 * first, last)] if first < last else [last]
