"""What each game must tell the table."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from danbo_tui.core.adjust_cards import CardMover
from danbo_tui.core.events import Event
from danbo_tui.core.seats import Seat
from danbo_tui.hotseat.log import Moment
from danbo_tui.present.inspector import InspectorSection
from danbo_tui.present.performance import Performance
from danbo_tui.present.prompt import Face, Picture, Prompt
from danbo_tui.present.styled import Styled
from danbo_tui.present.table_model import ModelT


@dataclass(frozen=True, kw_only=True)
class GamePresenter(Generic[ModelT]):
    prompt: Callable[[ModelT], Prompt]
    """The open question."""
    face: Callable[[ModelT, Seat, str], Face]
    """A card of a seat's, as it lies in the hand."""
    fighter: Callable[[ModelT, Seat], Face | None]
    """The card that fights for a seat, if both players can see one."""
    card_kinds: Sequence[str]
    """In the order of a sorted hand."""
    strength: Callable[[ModelT, Seat, str], int]
    """The number by which a card of a seat's is sorted among the strongest."""
    picture: Callable[[ModelT], Picture | None]
    """The latest moment, if it is one to watch."""
    sections: Callable[[ModelT, Seat, Sequence[str]], list[InspectorSection]]
    """A side's places, for the inspector, given its deck list."""
    in_play: Callable[[ModelT, Seat], Sequence[str]]
    """A side's cards in play that may be worth reading."""
    when_turned: Callable[[ModelT, str], Styled]
    """What counts when a card is turned over from a deck."""
    adjustments: Collection[str]
    """The verbs of `adjust`, in the order of its menu."""
    card_mover: type[CardMover[Any]]
    cards_at: Callable[[ModelT, Seat, str], Sequence[str]]
    """The cards in sight in one of the game's own zones, as `adjust` names it."""
    damage_changes: Sequence[int]
    """The amounts on offer for changing the damage that is dealt."""
    unit_at: Callable[[ModelT, Seat, str], str] = lambda model, seat, place: ""
    """The unit at a place, in a few words."""
    performance: Callable[[Sequence[Moment[Any]], Seat], Performance]
    """How a player did, given every moment of a finished game as the table saw it."""
    animation_seconds: Mapping[type[Event], float]
    """The kinds of event that are animated, and for how long."""
    suspense: Mapping[type[Event], float]
    """How far into its animation, from 0 to 1, an event's result is kept secret."""
    routine: tuple[type[Event], ...] = ()
    """The kinds of event that a review leaves out of a turn's story."""
    outcome: Callable[[ModelT], Moment | None] = lambda model: None
    """The moment that has decided this turn, if it stays on the table until the turn is over."""

    def hand(self, model: ModelT, seat: Seat) -> list[Face]:
        """A seat's hand, or nothing if it is hidden."""
        return [self.face(model, seat, card_id) for card_id in model.hands[seat] or ()]

    def in_suspense(self, model: ModelT) -> bool:
        """A card is still turning over, or a number still counting up, so nothing else may tell how it ends."""
        return bool(model.moments) and model.progress < self.suspense.get(type(model.moments[-1].event), 0)

    def rule(self, model: ModelT) -> str | None:
        """The rule of the step that the table is at."""
        if model.view.question:
            return model.view.question.rule
        moment = self.outcome(model) or next(reversed(model.moments), None)
        return moment.event.rule if moment else None
