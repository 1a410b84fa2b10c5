"""What each game tells the draft about its cards."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from danbo_tui.core.game import CardT
from danbo_tui.deck_search.deck_building import Copies


@dataclass(frozen=True)
class Minimum(Generic[CardT]):
    """A deck works only with `least` cards of some sort."""

    name: str
    """A key among the `draft.sort` messages."""
    least: int
    counts: Callable[[CardT], bool]


class Lack(NamedTuple):
    """How many there are of a sort of card, and how many there must be."""

    name: str
    have: int
    least: int


@dataclass(frozen=True)
class GameDrafting(Generic[CardT]):
    copies: tuple[int, int]
    """Of a bundle's first card, and of its second."""
    kinds: Sequence[tuple[str, str]]
    """The kinds of the two cards in each bundle of a round, as far as the pool and their partners allow."""
    minimums: Sequence[Minimum[CardT]]
    needs_partner: Callable[[CardT], bool]
    unusable: Callable[[Copies[CardT]], list[str]]
    """The ids of a deck's cards that its other cards can't pay for, use or wear."""
    counted_as: Callable[[CardT], Iterable[Hashable]]
    """Cards that have one of these in common share a limit on copies (L1, M1)."""
    estimate: Callable[[CardT], float]
    """What a copy is worth by its printed numbers alone, on the scale of the fitted weights."""
