"""What `danbo simulate` found, and how it is written as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from danbo_tui.bots.series import Series
from danbo_tui.bots.simulation import Rate, Tally
from danbo_tui.core.seats import SEAT_NAMES, SEATS, Seat


class CardResult(NamedTuple):
    card_id: str
    plays: int
    played: Rate
    """The games in which it was played."""
    won: Rate
    """Of those, the ones that its player won."""


@dataclass(frozen=True)
class SeriesResult:
    """One series."""

    series: Series
    tally: Tally

    def cards(self, seat: Seat) -> Iterator[CardResult]:
        """Every card of a seat's deck, even one that was never played."""
        tally = self.tally
        for card_id in dict.fromkeys(self.series.matchup.decks[seat]):
            key = seat, card_id
            games = tally.played_in[key]
            yield CardResult(card_id, tally.plays[key], Rate(games, tally.games), Rate(tally.won_with[key], games))

    def as_data(self) -> dict[str, object]:
        series, tally = self.series, self.tally
        players = dict(zip(SEAT_NAMES, series.players, strict=True))
        rates = {name: tally.rate(name) for name in SEAT_NAMES}
        return {
            "game": series.game,
            "seed": series.seed,
            "decks": {name: player.deck for name, player in players.items()},
            "bots": {name: player.bot for name, player in players.items()},
            **_totals(tally, series.games),
            "intervals": {
                name: [round(end, 4) for end in rate.interval]
                for name, rate in (*rates.items(), ("first_player", Rate(tally.first_player_wins, tally.games)))
            },
            "cards": {
                SEAT_NAMES[seat]: {
                    card.card_id: {"plays": card.plays, "games": card.played.times, "wins": card.won.times}
                    for card in self.cards(seat)
                }
                for seat in SEATS
            },
        }


@dataclass(frozen=True)
class Matrix:
    """Every deck against every other."""

    decks: list[str]
    results: dict[tuple[int, int], SeriesResult]
    """By the indices of p1's deck and p2's."""

    @property
    def tally(self) -> Tally:
        return sum((result.tally for result in self.results.values()), Tally())

    @property
    def series(self) -> Series:
        """Any one of them: they differ only in their decks."""
        return next(iter(self.results.values())).series

    def rate(self, deck: int, against: int) -> Rate:
        if (deck, against) in self.results:
            return self.results[deck, against].tally.rate("p1")
        return self.results[against, deck].tally.rate("p2") if deck != against else Rate(0, 0)

    def overall(self, deck: int) -> Rate:
        rates = [self.rate(deck, against) for against in range(len(self.decks))]
        return Rate(sum(rate.times for rate in rates), sum(rate.games for rate in rates))

    def as_data(self) -> dict[str, object]:
        indices = range(len(self.decks))
        rates = [[self.rate(deck, against) for against in indices] for deck in indices]
        return {
            "game": self.series.game,
            "seed": self.series.seed,
            "decks": self.decks,
            **_totals(self.tally, self.series.games * len(self.results)),
            "matrix": [[round(rate.share, 4) if rate.games else None for rate in row] for row in rates],
            "pairings": [result.as_data() for result in self.results.values()],
        }


def _totals(tally: Tally, asked: int) -> dict[str, object]:
    median = tally.median_turns()
    return {
        "games": tally.games,
        "complete": tally.games == asked,
        "wins": {winner: tally.wins[winner] for winner in ("p1", "p2", "draw")},
        "first_player_wins": tally.first_player_wins,
        "median_turns": int(median) if median.is_integer() else median,
        "decisions": tally.decisions,
        "cpu_seconds": round(tally.cpu_seconds, 6),
        "turns": dict(sorted(tally.lengths.items())),
        "endings": dict(sorted(tally.endings.items())),
    }
