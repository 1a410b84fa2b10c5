"""What a game is played with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, Self

from typing_extensions import TypeVar

from danbo_tui.core.cards import Card

CardT = TypeVar("CardT", bound=Card, covariant=True, default=Card)


@dataclass(frozen=True, slots=True)
class Matchup(Generic[CardT]):
    """The cards in play and both deck lists: what is in each deck, never where."""

    cards: Mapping[str, CardT]
    decks: tuple[tuple[str, ...], tuple[str, ...]]
    passives: frozenset[str] = field(init=False, repr=False, compare=False)
    """Those of all the cards, so that the rules needn't look for what no card has."""
    standing_verbs: frozenset[str] = field(init=False, repr=False, compare=False)
    """Likewise."""
    by_hand: bool = field(init=False, repr=False, compare=False)
    """Some card has `text`, so the table may be adjusted."""

    def __post_init__(self) -> None:
        cards = self.cards.values()
        object.__setattr__(self, "by_hand", any(card.text for card in cards))
        object.__setattr__(self, "passives", frozenset().union(*(card.passives() for card in cards)))
        object.__setattr__(self, "standing_verbs", frozenset().union(*(card.standing_verbs() for card in cards)))

    @classmethod
    def of(
        cls, pool: Mapping[str, CardT], deck1: Iterable[str], deck2: Iterable[str], also: Iterable[str] = ()
    ) -> Self:
        # Sorted, so that a seed deals the same game however a list was written.
        decks = tuple(sorted(deck1)), tuple(sorted(deck2))
        return cls({card: pool[card] for card in sorted((*decks[0], *decks[1], *also))}, decks)
