"""What each game teaches the bots: its rules of thumb, and how to tell who is ahead."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from operator import itemgetter
from typing import ClassVar, Generic, NamedTuple

from typing_extensions import TypeVar

from danbo_tui.core.effects import Effect
from danbo_tui.core.fields import models_in
from danbo_tui.core.game import Game, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.view import View

GameT = TypeVar("GameT", bound=Game, contravariant=True, default=Game)
Rated = tuple[float, Move]


class Features(NamedTuple):
    """A position as numbers. Every position of a game has the same names, in the same order."""

    p1: dict[str, float]
    p2: dict[str, float]
    progress: float
    """From about 0 as the game starts, to about 1 when it can't last longer."""


class Policy(ABC, Generic[GameT]):
    """Rules of thumb for one matchup. A card is judged by what is printed on it, never by its name.

    A policy reads a whole game, because that is quick, but only ever one made from a view. Even there it reads no
    more than the deciding seat could know, so that no player in a playout sees the future.
    """

    forgettable: ClassVar[tuple[str, ...]]
    """The kinds of move that a beginner overlooks."""
    horizon: ClassVar[int]
    """How many turns a playout runs before the win chance judges it."""

    @abstractmethod
    def __init__(self, matchup: Matchup) -> None: ...

    @abstractmethod
    def options(self, game: GameT, legal: list[Move]) -> list[Move]:
        """The sensible answers among `legal`, the best first. Never empty.

        Given a shortlist, it may find a way to pay that is not on it.
        """

    @abstractmethod
    def reads_deck(self, view: View) -> bool:
        """Whether `options` may ask which cards the viewer's deck holds. Listing them is slow."""

    @abstractmethod
    def features(self, game: GameT) -> Features:
        """What the win chance is worked out from, at the start of a turn. Unlike `options`, it reads both hands."""


def searchers(matchup: Matchup) -> frozenset[str]:
    """The cards with an effect that takes from a deck or looks at it."""
    return frozenset(
        card.id
        for card in matchup.cards.values()
        for part in models_in(card)
        # Energy comes off the top, whatever the card.
        if isinstance(part, Effect) and part.do != "energize" and getattr(part, "source", None) == "deck"
    )


def near_best(rated: Iterable[Rated], tolerance: float) -> list[Move]:
    """The moves rated within `tolerance` of the best, in order. Of equals, the earlier comes first."""
    ranking = sorted(rated, key=itemgetter(0), reverse=True)
    floor = ranking[0][0] - tolerance
    return [move for rating, move in ranking if rating >= floor]
