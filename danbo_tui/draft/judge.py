"""Whether some cards work as a deck, and how well."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import cast

from danbo_tui.core.cards import Card
from danbo_tui.core.words import GameName
from danbo_tui.deck_search.deck_building import Copies
from danbo_tui.deck_search.games import BUILDING
from danbo_tui.deck_search.model import fitted_weights
from danbo_tui.draft.game_drafting import Lack
from danbo_tui.draft.games import DRAFTING
from danbo_tui.games import GAMES

Counts = Counter[str]
"""Copies, by card id."""

GREATEST_ESTIMATE = 0.03


class DeckJudge:
    def __init__(self, game: GameName, cards: Mapping[str, Card]) -> None:
        self.cards = cards
        self.size = GAMES[game].deck_size
        self.drafting, self._building = DRAFTING[game], BUILDING[game]
        self.most_copies = self._building.most_copies
        self._weights = fitted_weights(game)
        self.worths = {card.id: self._weights.get(card.id, self.estimate(card)) for card in cards.values()}
        self.limit_groups = self._limit_groups()
        """The same for all the cards that share a limit on copies."""

    def estimate(self, card: Card) -> float:
        return max(-GREATEST_ESTIMATE, min(self.drafting.estimate(card), GREATEST_ESTIMATE))

    def _limit_groups(self) -> dict[str, str]:
        """Names match in either language, so one card can join two groups into one."""
        members: dict[Hashable, list[Card]] = {}
        for card in self.cards.values():
            for key in self.drafting.counted_as(card):
                members.setdefault(key, []).append(card)
        groups: dict[str, str] = {}
        for first in self.cards.values():
            waiting = [first]
            while waiting:
                card = waiting.pop()
                groups.setdefault(card.id, first.id)
                waiting += (each for key in self.drafting.counted_as(card) for each in members.pop(key, ()))
        return groups

    def held(self, counts: Counts) -> Copies[Card]:
        return [(self.cards[card_id], copies) for card_id, copies in counts.items() if copies]

    def are_partners(self, one: Card, other: Card) -> bool:
        return self._building.goes_with(one, other) or self._building.goes_with(other, one)

    def within_limits(self, counts: Counts) -> Counts:
        """Without the copies that no deck may hold. Of cards that share a limit, the better ones stay."""
        kept, taken = Counts(), Counts()
        for card_id in sorted(counts, key=lambda each: (-self.worths[each], each)):
            group = self.limit_groups[card_id]
            kept[card_id] = min(counts[card_id], self.most_copies - taken[group])
            taken[group] += kept[card_id]
        return +kept

    def unusable(self, counts: Counts) -> list[str]:
        return self.drafting.unusable(self.held(counts))

    def usable(self, counts: Counts) -> Counts:
        """Without the cards that lack a partner, and then without those that had only such partners."""
        while unusable := set(self.unusable(counts)):
            counts = Counts({card_id: copies for card_id, copies in counts.items() if card_id not in unusable})
        return counts

    def tallies(self, counts: Counts) -> list[Lack]:
        """One for each of the game's minimums, met or not."""
        held = self.held(counts)
        return [
            Lack(minimum.name, sum(copies for card, copies in held if minimum.counts(card)), minimum.least)
            for minimum in self.drafting.minimums
        ]

    def missing(self, counts: Counts) -> int:
        """By how much they miss the minimums, all told."""
        return sum(max(0, least - have) for _, have, least in self.tallies(counts))

    def score(self, counts: Counts) -> float:
        """How good a deck they make, or are on the way to. Compare only like numbers of cards."""
        share = counts.total() / self.size
        if not share:
            return 0
        # The traits are those of a full deck in the same proportions. Most are squares of a count, hence `share**2`.
        full = cast("Copies[Card]", [(card, copies / share) for card, copies in self.held(counts)])
        shape = sum(self._weights.get(name, 0) * value for name, value in self._building.traits(full).items())
        return sum(self.worths[card_id] * copies for card_id, copies in counts.items()) + shape * min(1, share) ** 2
