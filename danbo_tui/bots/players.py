"""The four levels of bot. Each is given a view and both deck lists, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from danbo_tui.bots.lbx.policy import LbxPolicy
from danbo_tui.bots.musume.policy import MusumePolicy
from danbo_tui.bots.policy import Policy
from danbo_tui.core.game import AnyGame, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View
from danbo_tui.core.words import BotLevel, GameName
from danbo_tui.games import GAMES

POLICIES: dict[GameName, type[Policy]] = {"lbx": LbxPolicy, "musume": MusumePolicy}

Look = Callable[[], View[Any]]
"""Gives the bot its view. Most of a quick game's time would go on views, so one is built only on request."""


class Bot(ABC):
    """A player for one matchup. It remembers nothing between moves."""

    def __init__(self, game: GameName, matchup: Matchup[Any]) -> None:
        self.rules = GAMES[game]
        self.matchup = matchup
        self.policy = POLICIES[game](matchup)

    @abstractmethod
    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        """One of `legal`, which holds two moves or more."""

    def imagine(self, view: View[Any], rng: Rng) -> AnyGame:
        return self.rules.sample(view, rng, self.matchup)


class RandomBot(Bot):
    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        return rng.choice(legal)


class NormalBot(Bot):
    """Follows the rules of thumb."""

    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        return self.policy.options(self.imagine(look(), rng), legal)[0]


BOTS: dict[BotLevel, type[Bot]] = {"random": RandomBot, "easy": NormalBot, "normal": NormalBot, "hard": NormalBot}


def choose(level: BotLevel, view: View[Any], matchup: Matchup[Any], rng: Rng, iterations: int | None = None) -> Move:
    """The move that a bot makes, given the view of the seat that is asked."""
    legal = list(view.legal)
    return legal[0] if len(legal) == 1 else BOTS[level](view.game, matchup).choose(legal, lambda: view, rng)
