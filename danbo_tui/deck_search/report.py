"""What a search has found so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Literal, NamedTuple

from danbo_tui.bots.simulation import Rate
from danbo_tui.core.cards import Card

Stage = Literal["measuring", "searching", "confirming", "done"]


class Swap(NamedTuple):
    """So many copies of one card for as many of another."""

    remove: str
    add: str
    copies: int


class Gain(NamedTuple):
    """Two decks' win rates in the same deals, none of which the search saw."""

    before: Rate
    after: Rate
    interval: tuple[float, float]
    """The 95% confidence interval of `share`."""

    @property
    def share(self) -> float:
        return self.after.share - self.before.share

    @property
    def is_confirmed(self) -> bool:
        return self.interval[0] > 0


@dataclass(frozen=True)
class Report:
    stage: Stage
    progress: float
    """From 0 to 1."""
    games: int
    rates: list[Rate]
    """The deck as it was given, against each opponent in turn. A draw counts as half a win."""
    cards: dict[str, int]
    """The best deck so far."""
    swaps: list[Swap] = field(default_factory=list)
    """What turns the given deck into that one, the best first."""
    worths: dict[str, float] = field(default_factory=dict)
    """What a copy of each card of the pool adds to the given deck's score, over its average card. The best is first.

    A score runs from 0 for a crushing loss to 1 for a crushing win, and moves a little less than the win rate.
    """
    gain: Gain | None = None
    """Of all the swaps together."""

    @property
    def overall(self) -> Rate:
        return Rate(sum(rate.times for rate in self.rates), sum(rate.games for rate in self.rates))


def gain_of(pairs: Sequence[tuple[float, float]], games_each: int) -> Gain | None:
    """From the old deck's wins and the new one's, in each set of games that both played."""
    if len(pairs) < 2:
        return None
    games, changes = games_each * len(pairs), [(after - before) / games_each for before, after in pairs]
    # A win and a loss are added, as in Agresti and Min's interval, so that a few games can't look certain.
    reach = NormalDist().inv_cdf(0.975) * stdev([*changes, -1, 1]) / sqrt(len(changes))
    before, after = (Rate(sum(wins), games) for wins in zip(*pairs, strict=True))
    return Gain(before, after, (max(-1, fmean(changes) - reach), min(1, fmean(changes) + reach)))


def swaps_between(
    old: Counter[str], new: Counter[str], worths: Mapping[str, float], cards: Mapping[str, Card]
) -> list[Swap]:
    """The worst card goes for the best, and for one of its own kind where it can, so that a swap makes sense alone."""
    leaving, coming, swaps = old - new, new - old, []
    while leaving:
        remove, add = max(
            ((remove, add) for remove in leaving for add in coming),
            key=lambda pair: (cards[pair[0]].kind == cards[pair[1]].kind, worths[pair[1]] - worths[pair[0]]),
        )
        copies = min(leaving[remove], coming[add])
        swaps.append(Swap(remove, add, copies))
        leaving -= Counter({remove: copies})
        coming -= Counter({add: copies})
    return sorted(swaps, key=lambda swap: swap.copies * (worths[swap.remove] - worths[swap.add]))
