"""The statistics of many games. They are sums, so the order in which games finish changes nothing."""

from collections import Counter
from dataclasses import dataclass, field, fields
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from danbo_tui.bots.simulation import Outcome
from danbo_tui.core.seats import SEAT_NAMES, Seat, Winner

PLAYING_KINDS = frozenset(("play", "support", "lead", "deploy", "use", "equip"))
"""The moves that play a card for what is printed on it, unlike a charge or a payment."""

_Z = 1.959964


class Rate(NamedTuple):
    """So many times out of so many games."""

    times: int
    games: int

    @property
    def share(self) -> float:
        return self.times / self.games if self.games else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval, which holds up near 0 and 1."""
        middle = self.times + _Z**2 / 2
        reach = _Z * sqrt(self.times * (1 - self.share) + _Z**2 / 4)
        return max(0, (middle - reach) / (self.games + _Z**2)), min(1, (middle + reach) / (self.games + _Z**2))


@dataclass
class Tally:
    games: int = 0
    decisions: int = 0
    cpu_seconds: float = 0
    first_player_wins: int = 0
    wins: Counter[Winner] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """Games, by their number of turns."""
    endings: Counter[str] = field(default_factory=Counter)
    plays: Counter[tuple[Seat, str]] = field(default_factory=Counter)
    played_in: Counter[tuple[Seat, str]] = field(default_factory=Counter)
    """The games in which a seat played a card."""
    won_with: Counter[tuple[Seat, str]] = field(default_factory=Counter)
    """Those of them that the seat won."""

    def count(self, outcome: Outcome) -> None:
        self.games += 1
        self.decisions += len(outcome.moves)
        self.first_player_wins += outcome.winner == SEAT_NAMES[outcome.first]
        self.wins[outcome.winner] += 1
        self.lengths[outcome.turns] += 1
        self.endings[outcome.ending] += 1
        plays = [(seat, move.args[0]) for seat, move in outcome.moves if move.kind in PLAYING_KINDS]
        played = set(plays)
        self.plays.update(plays)
        self.played_in.update(played)
        self.won_with.update([each for each in played if SEAT_NAMES[each[0]] == outcome.winner])

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, each.name) + getattr(other, each.name) for each in fields(self)))

    def rate(self, winner: Winner) -> Rate:
        return Rate(self.wins[winner], self.games)

    def median_turns(self) -> float:
        lengths = sorted(self.lengths)
        reached = list(zip(lengths, accumulate(self.lengths[turns] for turns in lengths), strict=True))
        middles = (self.games - 1) // 2, self.games // 2
        return sum(next((turns for turns, games in reached if games > middle), 0) for middle in middles) / 2
