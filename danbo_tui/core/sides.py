"""A deck and a hand, and what the opponent knows of them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self, TypeVar, dataclass_transform

from danbo_tui.core.costs import Cost
from danbo_tui.core.rng import Rng

T = TypeVar("T")

UNKNOWN = ""
"""Stands for a hidden card. It is no card's id, so whoever looks it up fails."""


@dataclass(slots=True)
class Side:
    """Piles hold card ids. A deck's top card comes first."""

    deck: list[str]
    hand: list[str]
    bottom: int = 0
    """How many cards at the deck's bottom went there in the open."""
    shown: tuple[str, ...] = ()
    """Cards that the opponent knows to be in the hand."""

    def clone(self) -> Self:
        raise NotImplementedError

    def pile(self, zone: str) -> list[str]:
        pile: list[str] = getattr(self, zone)
        return pile

    def stock(self, cost: Cost, place: int | None) -> Sequence[str]:
        """The cards that a cost draws on."""
        return self.pile(cost.source)

    def known_on_top(self, count: int) -> tuple[str, ...]:
        """Those of the top `count` cards that both players know, once the deck has run down to them."""
        return tuple(self.deck[len(self.deck) - self.bottom : count])

    def take_top(self, count: int) -> tuple[str, ...]:
        """Takes `count` cards off the deck, or as many as there are."""
        deck = self.deck
        taken = tuple(deck[:count])
        del deck[:count]
        if self.bottom > len(deck):
            self.bottom = len(deck)
        return taken

    def draw(self, count: int) -> tuple[str, ...]:
        if self.bottom:
            self.shown += self.known_on_top(count)
        drawn = self.take_top(count)
        self.hand += drawn
        return drawn

    def reveal(self, card: str) -> None:
        """Takes a card from the hand, face up."""
        self.hand.remove(card)
        if card in self.shown:
            self.shown = without(self.shown, card)

    def put(self, card: str, zone: str) -> None:
        """Adds a card that both players have seen to a zone; in a deck, to the bottom."""
        self.pile(zone).append(card)
        if zone == "deck":
            self.bottom += 1
        elif zone == "hand":
            self.shown += (card,)

    def known_bottom(self) -> tuple[str, ...]:
        return tuple(self.deck[len(self.deck) - self.bottom :])


@dataclass_transform(frozen_default=True)
def read_only(cls: type[T]) -> type[T]:
    """A dataclass that is frozen for mypy alone. A truly frozen one takes several times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


@read_only
class SideView:
    deck_size: int
    hand_size: int
    hand: tuple[str, ...] | None
    """None for everyone but its owner."""
    bottom: tuple[str, ...]
    """The cards that both know to lie at the deck's bottom, the lowest last."""
    shown: tuple[str, ...]

    def in_sight(self) -> tuple[str, ...]:
        """Every card of this side that the viewer knows not to be among the unknown ones."""
        return self.bottom + (self.shown if self.hand is None else self.hand)

    def unseen(self, deck_list: Iterable[str]) -> list[str]:
        """The rest of `deck_list`: for its owner, what the deck holds above the known bottom."""
        return list(_rest_of(tuple(deck_list), tuple(sorted(self.in_sight()))))

    def deal(self, unseen: list[str], rng: Rng) -> tuple[list[str], list[str]]:
        """A deck and a hand that fit this view, made of all of `unseen`."""
        rng.shuffle(unseen)
        above = self.deck_size - len(self.bottom)
        hand = [*self.shown, *unseen[above:]] if self.hand is None else list(self.hand)
        return [*unseen[:above], *self.bottom], hand

    def outline(self, deck_list: Iterable[str]) -> tuple[list[str], list[str]]:
        """A deck and a hand with nothing dealt: the owner's deck is in order of id, and the rest is UNKNOWN."""
        above = self.deck_size - len(self.bottom)
        if self.hand is not None:
            return [*self.unseen(deck_list)[:above], *self.bottom], list(self.hand)
        return [UNKNOWN] * above + [*self.bottom], [*self.shown] + [UNKNOWN] * (self.hand_size - len(self.shown))


@lru_cache(maxsize=16)
def _rest_of(deck_list: tuple[str, ...], seen: tuple[str, ...]) -> tuple[str, ...]:
    """Cached, since most moves bring no new card into sight."""
    rest = sorted(deck_list)
    for card in seen:
        index = bisect_left(rest, card)
        if index < len(rest) and rest[index] == card:
            del rest[index]
    return tuple(rest)


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """`cards` less one copy of `card`."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
