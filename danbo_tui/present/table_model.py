"""All that the table's widgets may draw from. It holds views, never the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from danbo_tui.core.events import Event
from danbo_tui.core.game import CardT
from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.core.view import Offer, SideViewT, View
from danbo_tui.hotseat.log import Moment
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator

EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True)
class TableModel(Generic[CardT, SideViewT]):
    """A bare `TableModel` is that of either game, and offers only what both have."""

    view: View[SideViewT]
    narrator: Narrator[CardT]
    hands: tuple[tuple[str, ...] | None, tuple[str, ...] | None]
    """None where a hand is hidden."""
    moments: Sequence[Moment[SideViewT]] = ()
    """This turn so far."""
    decider: Seat | None = None
    offers: Sequence[Offer] = ()
    looking: bool = False
    """The decider has asked to see their hand."""
    two_people: bool = False
    """Neither seat is a bot's."""
    refusal: Callable[[Move], Refusal | None] = lambda move: None
    odds: Callable[[Move], str | None] = lambda move: None
    gain: Callable[[Move], int] = lambda move: 1
    """0 for a legal move that is wasteful, and more for a better one of its kind."""
    progress: float = 1.0
    """How far the last moment's animation has got, from 0 to 1."""
    art: bool = False
    ascii: bool = False

    @property
    def say(self) -> Translator:
        return self.narrator.say

    @property
    def question(self) -> Step:
        """The open question. There must be one."""
        assert self.view.question is not None
        return self.view.question

    def card(self, card_id: str) -> CardT:
        return self.narrator.cards[card_id]

    def latest(self, kind: type[Event]) -> Moment[SideViewT] | None:
        return next((moment for moment in reversed(self.moments) if isinstance(moment.event, kind)), None)

    def as_of(self, kind: type[Event]) -> View[SideViewT]:
        """The table just after this turn's latest event of a kind, or as it stands if there has been none."""
        moment = self.latest(kind)
        return moment.view if moment else self.view

    def animation(self, kind: type[EventT]) -> EventT | None:
        """The event whose animation is under way, if it is of this kind."""
        event = self.moments[-1].event if self.moments and self.progress < 1 else None
        return event if isinstance(event, kind) else None

    def at_rest(self) -> Self:
        return replace(self, progress=1.0)

    def a_moment_ago(self) -> Self:
        return replace(self, view=self.moments[-2].view, moments=self.moments[:-1], progress=1.0)

    def still_to_drain(self, amount: int) -> int:
        """The part of a loss that a bar has yet to show."""
        return round(amount * (1 - self.progress))

    def offered(self, *kinds: str, card_id: str | None = None) -> list[Offer]:
        """The offers of these kinds of move, or only those that start with one card."""
        offers = [offer for offer in self.offers if offer.move.kind in kinds]
        return offers if card_id is None else [offer for offer in offers if offer.move.args[:1] == (card_id,)]


ModelT = TypeVar("ModelT", bound=TableModel)
