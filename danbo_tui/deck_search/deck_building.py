"""What each game tells the search about its decks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from typing_extensions import TypeVar

from danbo_tui.core.game import CardT
from danbo_tui.core.sides import Side

SideT = TypeVar("SideT", bound=Side, default=Side)

Copies = Sequence[tuple[CardT, int]]
"""A deck, as each of its cards with its number of copies."""
Traits = dict[str, float]
"""What a deck is like as a whole. A step of 1 in a trait should matter about as much as one copy of one card."""

UNUSABLE = "unusable"
"""The trait that counts the cards with nobody to use them."""


@dataclass(frozen=True)
class DeckBuilding(Generic[CardT, SideT]):
    most_copies: int
    goes_with: Callable[[CardT, CardT], bool]
    """Whether the first card is better, or only of use, in a deck with the second."""
    traits: Callable[[Copies[CardT]], Traits]
    """Every deck of a game has the same names, in the same order."""
    margin: Callable[[SideT], float]
    """How much the winner had to spare, from 0 to 1."""
