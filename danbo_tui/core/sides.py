"""A deck and a hand, and what each player knows of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, Self, TypeVar, dataclass_transform

from danbo_tui.core.costs import Cost
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat, Viewer

T = TypeVar("T")

UNKNOWN = ""
"""Stands for a hidden card. It is no card's id, so whoever looks it up fails."""

Knower = Literal["nobody", "owner", "opponent", "both"]
"""Who knows which card lies at some place in a deck."""


def knower(viewer: Viewer, owner: Seat) -> Knower:
    """What a viewer is to a deck. The table knows only what both do."""
    if viewer is None:
        return "both"
    return "owner" if viewer == owner else "opponent"


@dataclass(slots=True)
class Side:
    """Piles hold card ids. A deck's top card comes first."""

    deck: list[str]
    hand: list[str]
    bottom: int = 0
    """How many cards at the deck's bottom went there in the open."""
    shown: tuple[str, ...] = ()
    """Cards that the opponent knows to be in the hand."""
    known_to: tuple[Knower, ...] = field(default=(), kw_only=True)
    """Who knows each card of the deck, from the top. It stops short of `bottom`, and of cards that nobody knows."""

    def clone(self) -> Self:
        raise NotImplementedError

    def pile(self, zone: str) -> list[str]:
        pile: list[str] = getattr(self, zone)
        return pile

    def stock(self, cost: Cost, place: int | None) -> Sequence[str]:
        """The cards that a cost draws on."""
        return self.pile(cost.source)

    def known_on_top(self, count: int) -> tuple[str, ...]:
        """Those of the top `count` cards that the opponent knows."""
        known = tuple(self.deck[len(self.deck) - self.bottom : count])
        if not self.known_to:
            return known
        above = zip(self.deck[:count], self.known_to, strict=False)
        return (*(card for card, who in above if who in ("opponent", "both")), *known)

    def knowers(self) -> list[Knower]:
        """Who knows each card of the whole deck."""
        knowers: list[Knower] = ["nobody"] * len(self.deck)
        knowers[: len(self.known_to)] = self.known_to
        knowers[len(self.deck) - self.bottom :] = ["both"] * self.bottom
        return knowers

    def set_knowers(self, knowers: Sequence[Knower]) -> None:
        end = len(knowers)
        while end and knowers[end - 1] == "both":
            end -= 1
        self.bottom = len(knowers) - end
        while end and knowers[end - 1] == "nobody":
            end -= 1
        self.known_to = tuple(knowers[:end])

    def unknown_places(self, who: Knower | None = None) -> list[int]:
        """The places in the deck whose cards `who` doesn't know, or by default that nobody knows."""
        if who is None:
            return [place for place, each in enumerate(self.knowers()) if each == "nobody"]
        return [place for place, each in enumerate(self.knowers()) if each not in (who, "both")]

    def possible_tops(self) -> list[str]:
        """The cards that could be on top of the deck, for all that its owner knows."""
        if not self.known_to:
            return self.deck[: len(self.deck) - self.bottom] or self.deck[:1]
        places = self.unknown_places("owner")
        return [self.deck[place] for place in places] if 0 in places else self.deck[:1]

    def forget_deck(self) -> None:
        """Nobody knows the deck's order any more."""
        self.bottom, self.known_to = 0, ()

    def take_top(self, count: int) -> tuple[str, ...]:
        """Takes `count` cards off the deck, or as many as there are."""
        deck = self.deck
        taken = tuple(deck[:count])
        del deck[:count]
        if self.known_to:
            self.known_to = self.known_to[count:]
        if self.bottom > len(deck):
            self.bottom = len(deck)
        return taken

    def draw(self, count: int) -> tuple[str, ...]:
        if self.bottom or self.known_to:
            self.shown += self.known_on_top(count)
        drawn = self.take_top(count)
        self.hand += drawn
        return drawn

    def reveal(self, card: str) -> None:
        """Takes a card from the hand, face up."""
        self.hand.remove(card)
        if card in self.shown:
            self.shown = without(self.shown, card)

    def conceal(self, card: str) -> None:
        """Takes a card from the hand, face down. It could be any that the opponent knew of."""
        self.hand.remove(card)
        self.shown = one_fewer_of_each(self.shown)

    def show_hand(self) -> None:
        hand = self.hand[:]
        for card in hand:
            self.reveal(card)
        # Sorted, since a hand's order tells when each card was drawn.
        self.hand[:], self.shown = hand, tuple(sorted(hand))

    def put(self, card: str, zone: str) -> None:
        """Adds a card that both players have seen to a zone; in a deck, to the bottom."""
        self.pile(zone).append(card)
        if zone == "deck":
            self.bottom += 1
        elif zone == "hand":
            self.shown += (card,)

    def known_bottom(self) -> tuple[str, ...]:
        return tuple(self.deck[-self.bottom :]) if self.bottom else ()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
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
    known_to: tuple[Knower, ...] = field(default=(), kw_only=True)
    top: tuple[str, ...] = field(default=(), kw_only=True)
    """A card for each of `known_to`: UNKNOWN, unless the viewer knows it."""

    def with_top(self, side: Side, who: Knower) -> Self:
        """This view, with what `who` knows of the deck above its known bottom."""
        cards = zip(side.deck, side.known_to, strict=False)
        top = tuple(card if each in (who, "both") else UNKNOWN for card, each in cards)
        return replace(self, known_to=side.known_to, top=top)

    def deck(self) -> list[str]:
        """From the top, with UNKNOWN for each card that the viewer doesn't know."""
        unknown = [UNKNOWN] * (self.deck_size - len(self.top) - len(self.bottom))
        return [*self.top, *unknown, *self.bottom] if self.top or self.bottom else unknown

    def in_sight(self) -> tuple[str, ...]:
        """Every card of this side that the viewer knows not to be among the unknown ones."""
        seen = self.bottom + (self.shown if self.hand is None else self.hand)
        return (*filter(None, self.top), *seen) if self.top else seen

    def unseen(self, deck_list: Iterable[str]) -> list[str]:
        """The rest of `deck_list`: for its owner, the cards of the deck whose places they don't know."""
        left = _copies_in(tuple(deck_list)).copy()
        for card in self.in_sight():
            if card in left:
                left[card] -= 1
        unseen: list[str] = []
        for card, copies in left.items():
            if copies > 0:
                unseen += (card,) * copies
        return unseen

    def possible_tops(self, deck_list: Iterable[str]) -> list[str]:
        """The cards that could be on top of the deck, for all that the viewer knows."""
        top = self.deck()[:1]
        return self.unseen(deck_list) if top == [UNKNOWN] else top

    def deal(self, unseen: list[str], rng: Rng) -> tuple[list[str], list[str]]:
        """A deck and a hand that fit this view, made of all of `unseen`."""
        rng.shuffle(unseen)
        deck, rest = self._fill_deck(unseen)
        return deck, [*self.shown, *rest] if self.hand is None else list(self.hand)

    def outline(self) -> tuple[list[str], list[str]]:
        """A deck and a hand with nothing dealt: each card that the viewer doesn't know is UNKNOWN."""
        if self.hand is not None:
            return self.deck(), list(self.hand)
        return self.deck(), [*self.shown] + [UNKNOWN] * (self.hand_size - len(self.shown))

    def sorted_deck(self, deck_list: Iterable[str]) -> list[str]:
        """For its owner: the deck, with the unseen cards in order of id."""
        return self._fill_deck(self.unseen(deck_list))[0]

    def _fill_deck(self, cards: list[str]) -> tuple[list[str], list[str]]:
        """The deck with the first of `cards` in its unknown places, and the cards that are left over."""
        if not self.top:
            above = self.deck_size - len(self.bottom)
            return [*cards[:above], *self.bottom], cards[above:]
        rest = iter(cards)
        return [card or next(rest, UNKNOWN) for card in self.deck()], list(rest)


@lru_cache(maxsize=16)
def _copies_in(deck_list: tuple[str, ...]) -> dict[str, int]:
    """In order of id."""
    return dict(Counter(sorted(deck_list)))


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """`cards` less one copy of `card`."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def one_fewer_of_each(cards: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(card for index, card in enumerate(cards) if card in cards[:index])
