"""The four levels of bot. Each is given a view and both deck lists, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from danbo_tui.bots.lbx.candidates import candidates as lbx_candidates
from danbo_tui.bots.lbx.policy import LbxPolicy
from danbo_tui.bots.musume.candidates import candidates as musume_candidates
from danbo_tui.bots.musume.policy import MusumePolicy
from danbo_tui.bots.policy import Policy
from danbo_tui.bots.search import Budget, Candidates, search
from danbo_tui.core.game import Game, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View
from danbo_tui.core.words import BotLevel, GameName
from danbo_tui.games import GAMES

POLICIES: dict[GameName, type[Policy[Any]]] = {"lbx": LbxPolicy, "musume": MusumePolicy}
CANDIDATES: dict[GameName, Callable[[Policy[Any], Any, list[Move]], Candidates]] = {
    "lbx": lbx_candidates,
    "musume": musume_candidates,
}

ITERATIONS = 64
"""After this many playouts `hard` makes no new guess at the hidden cards, where results must repeat."""
OVERLOOK_PERCENT = 35
WRONG_CARD_PERCENT = 45
"""How often `easy` overlooks a move, and how often it makes the right kind with the wrong card."""

Look = Callable[[], View]
"""Gives the bot its view. Most of a quick game's time would go on views, so one is built only on request."""


class Bot(ABC):
    """A player for one matchup, which remembers nothing between moves."""

    def __init__(self, game: GameName, matchup: Matchup) -> None:
        self.engine = GAMES[game]
        self.matchup = matchup

    @cached_property
    def policy(self) -> Policy:
        return POLICIES[self.engine.name](self.matchup)

    def answer(self, view: View, rng: Rng) -> Move:
        """The bot's move, given the view of the seat that is asked."""
        legal = list(view.legal)
        return self.choose(legal, lambda: view, rng) if len(legal) > 1 else legal[0]

    @abstractmethod
    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        """One of `legal`, which holds two moves or more."""

    def imagine(self, view: View, rng: Rng) -> Game:
        return self.engine.sample(view, rng, self.matchup)


class RandomBot(Bot):
    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        return rng.choice(legal)


class NormalBot(Bot):
    """Follows the rules of thumb."""

    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        view = look()
        return self.policy.options(self.engine.outline(view, self.matchup, self.policy.reads_deck(view)), legal)[0]


class EasyBot(Bot):
    """Knows the rules of thumb, but picks the wrong card or overlooks a chance, as a beginner does."""

    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        world = self.imagine(look(), rng)
        best, roll = self.policy.options(world, legal)[0], rng.below(100)
        if best.kind in self.policy.forgettable and roll < OVERLOOK_PERCENT:
            return self.policy.options(world, [move for move in legal if move.kind != best.kind])[0]
        if roll >= 100 - WRONG_CARD_PERCENT:
            return rng.choice([move for move in legal if move.kind == best.kind])
        return best


class HardBot(Bot):
    """Searches among the moves that the rules of thumb find sensible, and a few that they overlook."""

    def __init__(self, game: GameName, matchup: Matchup, budget: Budget | None = None) -> None:
        super().__init__(game, matchup)
        self.budget = budget or counted(ITERATIONS)

    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        imagine = partial(self.imagine, look(), rng)
        candidates = CANDIDATES[self.engine.name](self.policy, imagine(), legal)
        return search(self.policy, candidates, imagine, self.budget)


BOTS: dict[BotLevel, type[Bot]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}


def counted(iterations: int) -> Budget:
    return lambda playouts: playouts < iterations


def choose(level: BotLevel, view: View, matchup: Matchup, rng: Rng, iterations: int | None = None) -> Move:
    """The move that a bot makes, given the view of the seat that is asked. `iterations` limits a search."""
    if level == "hard" and iterations is not None:
        return HardBot(view.game, matchup, counted(iterations)).answer(view, rng)
    return BOTS[level](view.game, matchup).answer(view, rng)
