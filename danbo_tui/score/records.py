"""Each person's record, added up from the games that count."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from danbo_tui.core.seats import SEATS, Seat, other
from danbo_tui.core.words import BotLevel, GameName, fold
from danbo_tui.score.deck_titles import deck_title
from danbo_tui.score.error_rates import ErrorRates
from danbo_tui.score.history import CountedGame, History, Identity, Outcome
from danbo_tui.text.translator import Translator

Tally = Counter[Outcome]


class Reviewed(NamedTuple):
    started: datetime
    game: GameName
    error_rate: float


@dataclass
class PlayerRecord:
    identity: Identity
    name: str
    outcomes: list[Outcome] = field(default_factory=list)
    """The earliest first, as are the reviews."""
    reviews: list[Reviewed] = field(default_factory=list)
    games: dict[GameName, Tally] = field(default_factory=lambda: defaultdict(Tally))
    decks: dict[tuple[GameName, str], Tally] = field(default_factory=lambda: defaultdict(Tally))
    opponents: dict[Identity, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """People and rivals."""
    bots: dict[BotLevel, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """Rivals too, under their levels."""

    @property
    def total(self) -> Tally:
        return Tally(self.outcomes)

    @property
    def streak(self) -> int:
        """How many of the latest games ended as the last one did."""
        return len(list(takewhile(self.outcomes[-1].__eq__, reversed(self.outcomes))))

    @property
    def most_wins_in_a_row(self) -> int:
        most = run = 0
        for outcome in self.outcomes:
            run = run + 1 if outcome == "win" else 0
            most = max(most, run)
        return most

    def add(self, counted: CountedGame, seat: Seat, deck: str, error_rate: float | None) -> None:
        saved, outcome, opponent = counted.saved, counted.outcome(seat), counted.players[other(seat)]
        self.outcomes.append(outcome)
        self.games[saved.game][outcome] += 1
        self.decks[saved.game, deck][outcome] += 1
        if opponent.kind != "bot":
            self.opponents[opponent][outcome] += 1
        if level := saved.players[other(seat)].bot:
            self.bots[level][outcome] += 1
        if error_rate is not None:
            self.reviews.append(Reviewed(saved.started, saved.game, error_rate))


def player_records(
    history: History, rates: ErrorRates, say: Translator, game: GameName | None = None
) -> list[PlayerRecord]:
    """Of everybody who has a game that counts, the most recent first."""
    records: dict[Identity, PlayerRecord] = {}
    titles: dict[str, str] = {}
    for counted in history.games(game):
        saved = counted.saved
        for seat in reversed(SEATS):
            if (who := counted.players[seat]).kind == "person":
                records[who] = record = records.pop(who, None) or PlayerRecord(who, history.name(who, say))
                title = deck_title(saved.game, saved.players[seat].deck, say.language)
                rate = rates[saved.path][seat] if saved.path in rates else None
                record.add(counted, seat, titles.setdefault(fold(title), title), rate)
    return list(reversed(records.values()))
