"""All that the table's widgets may draw from. It holds views, never the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from danbo_tui.core.events import Event
from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.core.view import Offer, SideViewT, View
from danbo_tui.hotseat.log import Moment
from danbo_tui.lbx.events import ActionTaken, BattleDecided
from danbo_tui.musume.events import JudgementRound
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator

SEAT_COLORS = ("$p1", "$p2")
EventT = TypeVar("EventT", bound=Event)

SUSPENSE: dict[type[Event], float] = {ActionTaken: 0.5, JudgementRound: 0.5, BattleDecided: 0.8}
"""How far into its beat an event is kept secret."""


@dataclass(frozen=True)
class TableModel(Generic[SideViewT]):
    view: View[SideViewT]
    narrator: Narrator
    hands: tuple[tuple[str, ...] | None, tuple[str, ...] | None]
    """None where a hand is hidden."""
    moments: Sequence[Moment] = ()
    """This turn so far."""
    decider: Seat | None = None
    offers: Sequence[Offer] = ()
    looking: bool = False
    """The decider has asked to see their hand."""
    refusal: Callable[[Move], Refusal | None] = lambda move: None
    odds: Callable[[Move], str | None] = lambda move: None
    progress: float = 1.0
    """How far the last moment's beat has got, from 0 to 1."""
    art: bool = False
    ascii: bool = False

    @property
    def say(self) -> Translator:
        return self.narrator.say

    @property
    def question(self) -> Step:
        """For a table model in which one is open."""
        assert self.view.question is not None
        return self.view.question

    @property
    def rule(self) -> str | None:
        """The rule of the step that the table is at."""
        if self.view.question:
            return self.view.question.rule
        moment = self.latest(BattleDecided) or next(reversed(self.moments), None)
        return moment.event.rule if moment else None

    @property
    def in_suspense(self) -> bool:
        """A card is still turning over, or AP still counting up, so nothing else may tell how it ends."""
        return bool(self.moments) and self.progress < SUSPENSE.get(type(self.moments[-1].event), 0)

    def card(self, number: str) -> Any:
        return self.narrator.cards[number]

    def latest(self, kind: type[Event]) -> Moment | None:
        return next((moment for moment in reversed(self.moments) if isinstance(moment.event, kind)), None)

    def animation(self, kind: type[EventT]) -> EventT | None:
        """The event whose beat is under way, if it is of this kind."""
        event = self.moments[-1].event if self.moments and self.progress < 1 else None
        return event if isinstance(event, kind) else None

    def at_rest(self) -> Self:
        return replace(self, progress=1.0)

    def a_moment_ago(self) -> Self:
        return replace(self, view=self.moments[-2].view, moments=self.moments[:-1], progress=1.0)

    def still_to_drain(self, amount: int) -> int:
        """The part of a loss that a bar has yet to show."""
        return round(amount * (1 - self.progress))

    def offered(self, *verbs: str, card: str | None = None) -> list[Offer]:
        offers = [offer for offer in self.offers if offer.move.kind in verbs]
        return offers if card is None else [offer for offer in offers if offer.move.args[:1] == (card,)]
