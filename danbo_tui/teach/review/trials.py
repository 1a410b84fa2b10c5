"""Moves tried in the same guesses at the hidden cards, and how far apart they come out."""

from collections.abc import Iterable
from math import inf, sqrt
from typing import NamedTuple

from danbo_tui.bots.playouts import playout
from danbo_tui.bots.policy import Policy
from danbo_tui.core.game import Game, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View
from danbo_tui.games import GAMES
from danbo_tui.teach.review.games import REVIEWS

SEQUEL_WORLDS = 48
DECISIVE_SWING = 0.6
"""What a world not yet dealt might put between two moves, when the game can end within a playout."""


class Gap(NamedTuple):
    """How much more one move gives than another, and the standard error of that."""

    mean: float
    error: float

    def at_least(self, errors: float) -> float:
        return self.mean - errors * self.error

    def at_most(self, errors: float) -> float:
        return self.mean + errors * self.error


def gap_between(ones: Iterable[float], others: Iterable[float], swing: float = 0) -> Gap:
    """From results in the same worlds, as far as the shorter list goes.

    The error allows for one more world that is off by `swing`: a few worlds that agree may have missed a rare one.
    """
    gaps = [one - other for one, other in zip(ones, others, strict=False)]
    mean = sum(gaps) / len(gaps)
    if len(gaps) < 2:
        return Gap(mean, inf)
    squares = sum([(gap - mean) ** 2 for gap in gaps]) + swing**2
    return Gap(mean, sqrt(squares / (len(gaps) - 1) / len(gaps)))


class Trials:
    """The playouts of some moves, from one player's view. Moves can be dropped as it goes, but never added."""

    def __init__(self, policy: Policy, view: View, matchup: Matchup, rng: Rng, moves: Iterable[Move]) -> None:
        self._policy, self._view, self._matchup, self._rng = policy, view, matchup, rng
        self._chances: dict[Move, list[float]] = {move: [] for move in moves}
        self._sequels: dict[Move, Move] = {}
        self.running = list(self._chances)
        """The moves that are still being tried."""
        self.worlds = 0

    def afresh(self, moves: Iterable[Move]) -> "Trials":
        """Trials in new worlds. A move that was picked for doing well in these would be flattered by them."""
        trials = Trials(self._policy, self._view, self._matchup, self._rng, moves)
        trials._sequels = self._sequels
        return trials

    def find_sequel(self, move: Move) -> None:
        """If `move` asks its player to choose, finds whether some choice is likely better than `normal`'s.

        Later playouts make that choice, so that a move isn't blamed for what the rules of thumb would do with it.
        """
        asking = self._asking(self._imagine(), move)
        if asking is None or len(choices := asking.shortlist()) < 2:
            return
        worlds = [self._imagine() for _ in range(SEQUEL_WORLDS)]
        usual = [self._playout(world, move, None) for world in worlds]
        gaps = {each: gap_between([self._playout(world, move, each) for world in worlds], usual) for each in choices}
        best = max(choices, key=lambda each: gaps[each].at_least(1))
        if gaps[best].at_least(1) > 0:
            self._sequels[move] = best

    def run_to(self, worlds: int) -> None:
        """Goes on until each running move has been tried in this many worlds."""
        while self.worlds < worlds:
            world = self._imagine()
            for move in self.running:
                self._chances[move].append(self._playout(world, move, self._sequels.get(move)))
            self.worlds += 1

    def chance(self, move: Move) -> float:
        chances = self._chances[move]
        return sum(chances) / len(chances)

    def ranking(self) -> list[Move]:
        """The running moves, the best first. Of equals, the earlier comes first."""
        return sorted(self.running, key=self.chance, reverse=True)

    def gap(self, one: Move, other: Move) -> Gap:
        """How far `one` is ahead of `other`, in the worlds where both were tried."""
        ones, others = self._chances[one], self._chances[other]
        can_end = not {0, 1}.isdisjoint(ones + others)
        return gap_between(ones, others, DECISIVE_SWING if can_end else REVIEWS[self._view.game].swing)

    def are_alike(self, one: Move, other: Move) -> bool:
        """Whether two moves led to the same place in every world, as two orders of the same moves do."""
        return self._chances[one] == self._chances[other]

    def _imagine(self) -> Game:
        return GAMES[self._view.game].sample(self._view, self._rng, self._matchup)

    def _asking(self, world: Game, move: Move) -> Game | None:
        """The game after `move`, if an effect then has the same player choose."""
        game = world.clone()
        game.apply(move)
        asked = game.question
        return game if asked and asked.effect and asked.seat == self._view.viewer and game.turn == world.turn else None

    def _playout(self, world: Game, move: Move, sequel: Move | None) -> float:
        if sequel and (game := self._asking(world, move)) and sequel in game.shortlist():
            world, move = game, sequel
        return playout(self._policy, world, move, REVIEWS[world.name].turns)


def doubling(first: int, last: int) -> list[int]:
    """The numbers of worlds at which to stop and look. `doubling(8, 40)` is 8, 16, 32 and 40."""
    return [first, *doubling(2 * first, last)] if first < last else [last]
