"""What follows a finished game: the score, who may be first, and the decks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, get_args

from danbo_tui.core.names import Bilingual
from danbo_tui.core.seats import P1, P2, SEAT_NAMES, SEATS, Seat, other
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, list_decks
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.hotseat.record import Player, Record, fresh_seed
from danbo_tui.text.translator import Translator

DeckChange = Literal["same", "swap", "choose", "secret", "random"]
DeckPair = tuple[DeckList, DeckList]


@dataclass(frozen=True)
class NextGame:
    last: Record

    @classmethod
    def awaited_by(cls, record: Record) -> "NextGame | None":
        """The choices that were left open, if the record is a `placeholder`. Its first player lost the last game."""
        if not record.waiting or record.moves:
            return None
        winner = None if record.first is None else other(record.first)
        score = record.score[P1] - (winner == P1), record.score[P2] - (winner == P2)
        return cls(replace(record, score=score, winner="draw" if winner is None else SEAT_NAMES[winner]))

    @property
    def winner(self) -> Seat | None:
        return {"p1": P1, "p2": P2}.get(self.last.winner or "")

    @property
    def score(self) -> tuple[int, int]:
        """With the last game counted."""
        return self.last.score[P1] + (self.winner == P1), self.last.score[P2] + (self.winner == P2)

    @property
    def match_goes_on(self) -> bool:
        return self.last.options.best_of > 1 and max(self.score) <= self.last.options.best_of // 2

    def headline(self, say: Translator) -> str:
        if self.winner is None:
            return say("result.draw")
        won_match = self.last.options.best_of > 1 and not self.match_goes_on
        return say("result.wins_match" if won_match else "result.wins", player=self.last.names[self.winner])

    @property
    def firsts(self) -> list[Seat | None]:
        """The loser chooses, and a bot chooses itself. After a draw a coin is tossed."""
        if self.last.position or self.winner is None:
            return [None]
        loser = other(self.winner)
        return [loser] if self.last.players[loser].bot else [loser, self.winner]

    def who_chooses(self, say: Translator) -> str:
        if self.last.position:
            return ""
        if self.winner is None:
            return say("result.first.toss")
        loser = self.last.players[other(self.winner)]
        return say("result.first.bot" if loser.bot else "result.first.loser", player=loser.name)

    def label(self, first: Seat | None, say: Translator) -> str:
        game = say("result.next_game" if self.match_goes_on else "result.rematch")
        return game if first is None else say("result.first.choice", game=game, player=self.last.names[first])

    @property
    def deck_changes(self) -> list[DeckChange]:
        """A position has no decks to change, and a bot has no deck to keep secret."""
        if self.last.position:
            return []
        has_bot = any(player.bot for player in self.last.players)
        return [change for change in get_args(DeckChange) if not (has_bot and change == "secret")]

    @property
    def decks(self) -> DeckPair:
        """The last game's. They carry their cards, since they may be drafted, or edited since."""
        return self._deck(P1), self._deck(P2)

    def _deck(self, seat: Seat) -> DeckList:
        last, counts = self.last, dict(Counter(self.last.matchup.decks[seat]))
        name = Bilingual.plain(last.players[seat].deck or last.names[seat])
        return DeckList(name, last.game, counts, carried={number: last.matchup.cards[number] for number in counts})

    def decks_to_choose_from(self) -> tuple[list[DeckList], DeckPair]:
        """The installed decks, then any of the last game's that is not among them. And which each seat had."""
        listed = list_decks(self.last.game)
        one, two = (next(filter(deck.plays_as, listed), deck) for deck in self.decks)
        for deck in (one, two):
            listed += [] if deck in listed else [deck]
        return listed, (one, two)

    def decks_after(self, change: DeckChange) -> DeckPair | None:
        """For a change that nobody has to pick. None keeps the last game's."""
        if change == "swap":
            one, two = self.decks
            return two, one
        return random_decks(*self.decks_to_choose_from()) if change == "random" else None

    def record(self, first: Seat | None, say: Translator, decks: DeckPair | None = None) -> Record:
        """With the last game's decks, unless given others."""
        last = self.last
        score = self.score if self.match_goes_on or last.options.best_of == 1 else (0, 0)
        players = with_deck_titles(last.players, decks, say) if decks else last.players
        matchup = matchup_of(load_pool(last.game), *decks) if decks else last.matchup
        return Record(last.game, matchup, players, fresh_seed(), first, last.position, last.options, score)

    def placeholder(self, say: Translator) -> Record:
        """Saved at once, so that leaving between games doesn't lose the match. The chosen game replaces it."""
        return replace(self.record(self.firsts[0], say), waiting=True)


def with_deck_titles(players: tuple[Player, Player], decks: DeckPair, say: Translator) -> tuple[Player, Player]:
    one, two = (replace(players[seat], deck=decks[seat].name.in_language(say.language)) for seat in SEATS)
    return one, two


def random_decks(decks: Sequence[DeckList], before: Sequence[DeckList] = ()) -> DeckPair:
    """Two legal decks, new to both players where there are enough. A tournament deck meets only another."""
    rng = Random(fresh_seed())
    legal = [deck for deck in decks if not deck.problems]
    pairs = [
        (one, two)
        for one in legal
        for two in legal
        if one is not two and (one.tier == "tournament") == (two.tier == "tournament")
    ]
    return rng.choice([pair for pair in pairs if not any(deck in before for deck in pair)] or pairs)
