"""Bots playing whole games against each other, and the statistics of many such games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from danbo_tui.bots.players import Bot
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEAT_NAMES, Seat, Winner
from danbo_tui.core.words import GameName
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Player, Record

MOST_TURNS = 300
MOST_MOVES = 5000
"""Custom cards can refill a deck for ever. A game that reaches either limit counts as a draw."""
PLAYING_KINDS = frozenset(("play", "support", "lead", "deploy", "use", "equip"))
"""The moves that play a card for what is printed on it, unlike a charge or a payment."""

_Z = 1.959964


class Outcome(NamedTuple):
    """One simulated game."""

    seed: int
    first: Seat
    winner: Winner
    ending: str
    """As in a view, or `too_long`."""
    turns: int
    moves: list[tuple[Seat, Move]]


def play_game(name: GameName, matchup: Matchup, bots: Sequence[Bot], seed: int, number: int) -> Outcome:
    """Game `number`, from 0, of the series that `seed` stands for. The seats take turns to be first."""
    rng = Rng(Rng(seed).next() + number)
    deal, first = rng.next(), number % 2
    game = GAMES[name].deal(matchup, deal, first)
    game.run()
    moves: list[tuple[Seat, Move]] = []
    for _ in range(MOST_MOVES):
        question = game.question
        if question is None or game.turn > MOST_TURNS:
            break
        seat, legal = question.seat, game.shortlist()
        move = bots[seat].choose(legal, partial(game.view, seat, legal), rng) if len(legal) > 1 else legal[0]
        moves.append((seat, move))
        game.apply(move)
    return Outcome(deal, first, game.winner or "draw", game.ending or "too_long", min(game.turn, MOST_TURNS), moves)


def record_of(outcome: Outcome, name: GameName, matchup: Matchup, players: tuple[Player, Player]) -> Record:
    """The game played over again, as a save holds it."""
    record = Record(name, matchup, players, outcome.seed, outcome.first)
    game = record.begin().game
    for seat, move in outcome.moves:
        game = record.play(game, seat, move).game
    return record


class Rate(NamedTuple):
    """So many times out of so many games."""

    times: float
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
    """The statistics of many games. They are sums, so the order in which games finish changes nothing."""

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
