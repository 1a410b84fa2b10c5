"""The cards that a search may choose from, and random changes to a deck that keep it legal."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache
from random import Random

from danbo_tui.core.cards import Card
from danbo_tui.deck_search.deck_building import Traits
from danbo_tui.deck_search.games import BUILDING
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.carried import overlaid
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.games import GAMES

Counts = Counter[str]
"""A deck, as the copies of each card's number."""

MOST_CARDS = 200
"""More cards than this can't be told apart in any time that a player would wait."""
TRIES = 20


class Choices:
    """For one deck: its own cards, and the installed ones that a bot can play. The copies in `keep` always stay."""

    def __init__(
        self, deck: DeckList, keep: Mapping[str, int], random: Random, among: Collection[str] | None = None
    ) -> None:
        """With `among`, no card of another number is added."""
        self.game, self.building, self.size = deck.game, BUILDING[deck.game], GAMES[deck.game].deck_size
        self.keep = Counter(keep)
        self.random = random
        pool = overlaid(load_pool(deck.game), deck.carried)
        offered = pool if among is None else {number: pool[number] for number in pool if number in among}
        self.cards = {card.id: card for card in self._shortlist(deck.held(pool), offered)}
        self.numbers = list(self.cards)
        self.partners = cache(self._partners)

    def _shortlist(self, held: list[Card], pool: Mapping[str, Card]) -> list[Card]:
        """Of a very large pool, first the cards that go with the deck's, then those of the same sets."""
        goes_with, sets = self.building.goes_with, {_set_of(card) for card in held}
        numbers = {card.id for card in held}
        others = [card for card in pool.values() if card.id not in numbers and not card.text]
        if len(held) + len(others) > MOST_CARDS:
            self.random.shuffle(others)
            others.sort(
                key=lambda card: (
                    not any(goes_with(card, each) or goes_with(each, card) for each in held),
                    _set_of(card) not in sets,
                )
            )
        return [*held, *others[: max(0, MOST_CARDS - len(held))]]

    def _partners(self, number: str) -> list[str]:
        card = self.cards[number]
        return [each.id for each in self.cards.values() if each is not card and self.building.goes_with(card, each)]

    def traits(self, deck: Counts) -> Traits:
        return self.building.traits([(self.cards[number], copies) for number, copies in deck.items()])

    def is_legal(self, deck: Counts) -> bool:
        return not any(GAMES[self.game].deck_faults(deck, self.cards))

    def filled(self, part: Counts, weights: list[float] | None = None) -> Counts | None:
        """A legal deck of `part` and random cards, if one turns up."""
        decks = (self._topped_up(part, weights) for _ in range(TRIES))
        return next(filter(self.is_legal, decks), None)

    def varied(self, deck: Counts, copies: int, weights: list[float] | None = None) -> Counts:
        """`deck` with about so many copies swapped at random. `weights` gives each card's chance to come in."""
        decks = (self.swapped(deck, copies, weights) for _ in range(TRIES))
        return next(filter(self.is_legal, decks), deck)

    def swapped(self, deck: Counts, copies: int, weights: list[float] | None = None) -> Counts:
        """A quick `varied`, which may break a rule other than the size of the deck and the copies of a number."""
        spare, part = deck - self.keep, deck.copy()
        for number in self.random.sample(list(spare), len(spare)):
            # Several copies at a time, because a larger change is easier to measure.
            taken = min(copies, spare[number], self._run_length())
            part[number] -= taken
            copies -= taken
        return self._topped_up(+part, weights)

    def _topped_up(self, part: Counts, weights: list[float] | None) -> Counts:
        deck, room = part.copy(), self.size - part.total()
        wanted: list[str] = []
        for _ in range(TRIES * room):
            number = wanted.pop() if wanted else self.random.choices(self.numbers, weights)[0]
            added = min(room, self.building.most_copies - deck[number], self._run_length())
            if added > 0:
                deck[number] += added
                room -= added
                partners = self.partners(number)
                if partners and not any(deck[each] for each in partners):
                    wanted.append(self.random.choice(partners))
            if not room:
                break
        return deck

    def _run_length(self) -> int:
        return min(self.building.most_copies, self.random.randint(1, self.building.most_copies + 1))


def _set_of(card: Card) -> str:
    return card.id.rpartition("-")[0]
