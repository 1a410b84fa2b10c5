"""How a rival plays: an ordinary bot, held to a habit, that sometimes slips."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from danbo_tui.bots.players import BOTS, Bot, Look
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View
from danbo_tui.core.words import BotLevel, GameName

Habit = Callable[[View[Any], Matchup[Any]], list[Move]]
"""The moves that a rival will consider, from its own view, or none if it has no wish here.

A habit settles on one move, or leaves `pass` and `end` in: the rules of thumb count on being able to do nothing.
"""


class BotTask(NamedTuple):
    """One decision, as it is put to an ordinary bot."""

    level: BotLevel
    view: View
    seed: int


class Style(NamedTuple):
    habit: Habit
    slips: int = 0
    """The percentage of its decisions that `easy` makes in its place."""

    def task(self, level: BotLevel, view: View, matchup: Matchup, rng: Rng) -> BotTask:
        considered = tuple(self.habit(view, matchup)) or view.legal
        return BotTask("easy" if rng.below(100) < self.slips else level, replace(view, legal=considered), rng.next())


class StyledBot(Bot):
    """A rival, for simulations."""

    def __init__(self, game: GameName, matchup: Matchup, level: BotLevel, style: Style) -> None:
        super().__init__(game, matchup)
        self._level, self._style = level, style
        self._bots = {name: bot(game, matchup) for name, bot in BOTS.items()}

    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        level, view, seed = self._style.task(self._level, look(), self.matchup, rng)
        return self._bots[level].answer(view, Rng(seed))


def of_kind(view: View, *kinds: str) -> list[Move]:
    return [move for move in view.legal if move.kind in kinds]


def other_than(view: View, *kinds: str) -> list[Move]:
    return [move for move in view.legal if move.kind not in kinds]
