"""A move that a player asks about, and how far its outcome can be foreseen."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Generic, NamedTuple

from danbo_tui.core.effects import Effect
from danbo_tui.core.events import CardEvent, Event, HandRevealed, PickedAtRandom, SecretEvent
from danbo_tui.core.game import CardT, Game, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.sides import Side
from danbo_tui.core.steps import Step
from danbo_tui.core.view import SideViewT, View
from danbo_tui.text.cards import effects_text
from danbo_tui.text.narrator import Narrator


class Fact(NamedTuple):
    """One sentence about a move."""

    key: str
    """The message that it was made from, less any `hint.`."""
    text: str
    against: bool = False
    """A drawback of the move, which has no place in a hint."""
    counts_on: str | None = None
    """The card in the player's hand that it needs."""


class Previewer(NamedTuple, Generic[CardT, SideViewT]):
    """The engine that plays a move out, and the events at which a preview stops."""

    engine: type[Game[CardT, Side, SideViewT]]
    gamble: type[Event]
    """Past this, what happens depends on cards that nobody has seen."""
    next_step: type[Event]
    """This belongs to what comes after the move."""


class Preview(NamedTuple, Generic[SideViewT]):
    """What a move is sure to do."""

    events: list[Event]
    view: View[SideViewT]
    """The table after the last of them."""
    whole: bool
    """No choice or chance is left between there and the end of its effects."""


@dataclass(frozen=True)
class Proposal(Generic[CardT, SideViewT]):
    """A move, with only its player's view and the deck lists, so that no advice can rest on a hidden card."""

    view: View[SideViewT]
    move: Move
    matchup: Matchup[CardT]
    narrator: Narrator
    previewer: Previewer[CardT, SideViewT]

    @property
    def question(self) -> Step:
        assert self.view.question is not None
        return self.view.question

    @property
    def seat(self) -> Seat:
        return self.question.seat

    @property
    def mine(self) -> SideViewT:
        return self.view.sides[self.seat]

    @property
    def theirs(self) -> SideViewT:
        return self.view.sides[other(self.seat)]

    @property
    def card(self) -> CardT:
        """The card that the move names."""
        return self.matchup.cards[self.move.args[0]]

    def say(self, key: str, /, **facts: object) -> str:
        return self.narrator.say(f"hint.{key}", **facts)

    def fact(self, key: str, /, against: bool = False, **details: object) -> Fact:
        return Fact(key, self.say(key, **details), against)

    def counting_on(self, card_id: str, key: str, /, **details: object) -> Fact:
        """A fact that holds if a card in the hand is used later in the turn."""
        return Fact(key, self.say(key, card=self.narrator.card(card_id), **details), counts_on=card_id)

    def effect_facts(self, effects: Iterable[Effect], backfires: Callable[[Effect], bool]) -> Iterator[Fact]:
        """The card's own words, an effect at a time."""
        return (Fact("effect", effects_text([effect], self.narrator.say), backfires(effect)) for effect in effects)

    def imagine(self) -> Game[CardT, Side, SideViewT]:
        """The game before the move, with made-up hidden cards. Only its public facts mean anything."""
        return self.previewer.engine.sample(self.view, Rng(0), self.matchup)

    @cached_property
    def preview(self) -> Preview[SideViewT]:
        game, view = self.imagine(), self.view
        events: list[Event] = []
        for frame in game.play(self.seat, self.move):
            event = frame.event(None)
            if isinstance(event, self.previewer.next_step):
                return Preview(events, view, whole=True)
            events.append(event)
            view = frame.view(None)
            if isinstance(event, self.previewer.gamble):
                return Preview(events, view, whole=False)
            if turns_up_cards(event):
                return Preview(events, view, whole=not any(step.effect for step in view.agenda))
        return Preview(events, view, whole=not (game.question and game.question.effect))

    def chance(self, odds: Fraction) -> str:
        """`60% (3/5)`, or `47.4%` where the fraction is too long to mean anything. Only certainty is 0% or 100%."""
        if odds.denominator == 1:
            return f"{100 * odds}%"
        if odds.denominator > 100:
            return f"{min(999, max(1, round(1000 * odds))) / 10}%"
        return self.narrator.say("odds.chance", percent=int(100 * odds + Fraction(1, 2)), fraction=str(odds))


def turns_up_cards(event: Event) -> bool:
    """Whether cards come face up off a deck or out of a hand, where a later effect could count them."""
    if isinstance(event, HandRevealed | PickedAtRandom):
        return True
    return isinstance(event, CardEvent) and not isinstance(event, SecretEvent) and event.seen_before_by == "nobody"
