"""The start of a turn, as a scenario or a save writes it, and the faults that keep one from being played."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import LARGEST_SIDE, NUMBER, ONE_OR_MORE, Model, Pile, Reached, Word
from danbo_tui.core.seats import SEAT_NAMES, SeatName
from danbo_tui.core.sides import Knower

Path = tuple[str | int, ...]


class Fault(NamedTuple):
    """What is wrong with a deck or a position."""

    problem: str
    """A key among the `problem` messages."""
    facts: Mapping[str, object]
    path: Path = ()
    """The keys that lead to it within a position."""


class SidePosition(Model):
    deck: Pile = ()
    hand: Pile = ()
    bottom: Reached = 0
    """How many cards at the deck's bottom both players know."""
    shown: Pile = ()
    """Cards in the hand that the opponent knows of."""
    known_to: Annotated[tuple[Word[Knower], ...], ONE_OR_MORE] = ()
    """Who has seen each card of the deck, from the top."""

    def piles(self) -> Iterator[tuple[Path, tuple[str, ...]]]:
        """Every pile, with the keys that lead to it. Together they hold each of the side's cards once."""
        yield ("deck",), self.deck
        yield ("hand",), self.hand

    def mentions(self) -> Iterator[tuple[Path, tuple[str, ...]]]:
        """Every card id that is written here, the sources of lasting effects included."""
        return self.piles()

    def deck_list(self) -> list[str]:
        return [card for _, pile in self.piles() for card in pile]

    def faults(self, cards: Mapping[str, Any]) -> Iterator[Fault]:
        """The zones' own rules that are broken, given that every card is known."""
        if len(self.deck_list()) > LARGEST_SIDE:
            yield Fault("pile_too_large", {"limit": LARGEST_SIDE})
        if self.bottom > len(self.deck):
            yield Fault("bottom_too_deep", {"count": len(self.deck)}, ("bottom",))
        elif len(self.known_to) > (above := len(self.deck) - self.bottom):
            yield Fault("known_too_deep", {"count": above}, ("known_to",))
        for card in Counter(self.shown) - Counter(self.hand):
            yield Fault("not_held", {"card": card}, ("shown",))


class Position(Model):
    turn: Annotated[int, Field(ge=1), NUMBER] = 1
    first: Word[SeatName] = "p1"
    p1: SidePosition
    p2: SidePosition

    def card_ids(self) -> list[str]:
        return [card for side in (self.p1, self.p2) for _, pile in side.mentions() for card in pile]

    def faults(self, cards: Mapping[str, Card]) -> list[Fault]:
        """Everything that keeps this position from being played with `cards`."""
        sides = list(zip(SEAT_NAMES, (self.p1, self.p2), strict=True))
        unknown = [
            Fault("unknown_card", {"card": card}, (seat, *path))
            for seat, side in sides
            for path, pile in side.mentions()
            for card in dict.fromkeys(pile)
            if card not in cards
        ]
        return unknown or [
            fault._replace(path=(seat, *fault.path)) for seat, side in sides for fault in side.faults(cards)
        ]
