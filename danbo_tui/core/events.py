"""What happened, as data. The log, the animations and the lessons are all drawn from these.

These are the events of both games. Each game has more in its `events.py`, and beside its verbs.
"""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, Self, dataclass_transform

from danbo_tui.core.seats import Seat, Viewer

Witnesses = Literal["both", "owner", "nobody"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Frozen:
    """Makes every subclass a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Event(_Frozen):
    rule: str
    seat: Seat | None
    """Whom it happened to, or who won. None in a draw."""
    source: str | None = field(default=None, kw_only=True)
    """The card that caused it."""

    @property
    def idle(self) -> bool:
        """Nothing came of it, as when a unit with no damage is healed."""
        return False

    @property
    def shown(self) -> tuple[str, ...]:
        """The cards that both players see in it."""
        return ()

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def teaches(self, viewer: Seat) -> int:
        """How many cards `viewer` sees here for the first time."""
        return 0


class PlayerEvent(Event):
    """An event that always happens to one of the players."""

    seat: Seat


class CardEvent(PlayerEvent):
    """An event in which both players see some cards."""

    cards: tuple[str, ...]
    seen_before_by: ClassVar[Witnesses] = "owner"

    @property
    def shown(self) -> tuple[str, ...]:
        return self.cards

    def teaches(self, viewer: Seat) -> int:
        known = self.seen_before_by == "both" or (self.seen_before_by == "owner" and viewer == self.seat)
        return 0 if known else len(self.seen_by(viewer).cards)


class SecretEvent(CardEvent):
    """An event whose `cards` only its player sees. For anyone else they are empty."""

    count: int
    seen_before_by: ClassVar[Witnesses] = "nobody"

    @property
    def shown(self) -> tuple[str, ...]:
        return ()

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer == self.seat else replace(self, cards=())


class AmountEvent(PlayerEvent):
    """An effect that does nothing when its amount is 0."""

    amount: int

    @property
    def idle(self) -> bool:
        return not self.amount


class Dealt(SecretEvent):
    """An opening hand."""


class FirstPlayerChosen(PlayerEvent):
    tossed: bool


class TurnStarted(PlayerEvent):
    turn: int


class Drew(SecretEvent):
    """A draw, at the start of a turn or by an effect."""


class HandFull(PlayerEvent):
    """The player was to draw up to a number of cards, and holds that many."""

    idle = True


class DamageChanged(AmountEvent):
    turn: Literal["this", "next"]


class ConditionUnmet(PlayerEvent):
    """An effect of a card that the player chose to use is skipped."""

    idle = True


class CardMoved(CardEvent):
    from_zone: str
    to_zone: str
    where: str = "bottom"
    """In a deck."""

    @property
    def idle(self) -> bool:
        return not self.cards

    def teaches(self, viewer: Seat) -> int:
        # A player knows what their own deck holds, so a search teaches only the opponent.
        return super().teaches(viewer) if self.from_zone in ("deck", "hand") else 0


class MovedFaceDown(SecretEvent):
    """`seat` is the one player who knows the cards."""

    owner: Seat
    from_zone: str
    to_zone: str
    where: str
    seen_before_by = "owner"

    @property
    def idle(self) -> bool:
        return not self.count


class PickedAtRandom(AmountEvent):
    """Chance picks the cards that move next."""

    def teaches(self, viewer: Seat) -> int:
        return self.amount if viewer == self.seat else 0


class LookedAtDeck(SecretEvent):
    """`seat` looks at the top of `owner`'s deck."""

    owner: Seat

    @property
    def idle(self) -> bool:
        return not self.count


class LookedAtHand(SecretEvent):
    """`seat` looks at the opponent's hand."""

    seen_before_by = "owner"

    @property
    def idle(self) -> bool:
        return not self.count

    def teaches(self, viewer: Seat) -> int:
        return self.count if viewer == self.seat else 0


class TopRevealed(CardEvent):
    seen_before_by = "nobody"

    @property
    def idle(self) -> bool:
        return not self.cards


class HandRevealed(CardEvent):
    @property
    def idle(self) -> bool:
        return not self.cards


class PickedToAttach(SecretEvent):
    """Cards that `seat` has looked at are about to go on a unit."""

    seen_before_by = "owner"


class PutBack(SecretEvent):
    """A card that `seat` has looked at is given its place in the deck."""

    place: int
    """From the top, which is 1."""
    seen_before_by = "owner"


class ChoiceEnded(PlayerEvent):
    """The player chooses no more cards."""

    stage: str = "choose"


class Shuffled(PlayerEvent):
    """A deck is shuffled."""


class OptionChosen(PlayerEvent):
    """The effects that it stands for follow."""

    number: int
    idle = True


class CostDecided(PlayerEvent):
    """An optional cost is about to be paid, or is not."""

    paid: bool
    forced: bool
    """Anyone could see that it couldn't be paid."""
    idle = True


class Passed(PlayerEvent):
    step: str


class Adjusted(PlayerEvent):
    """The player adjusts the table by hand. The events that follow say how."""


class _MovedByHand(CardEvent):
    from_zone: str
    to_zone: str


class MovedOpenly(_MovedByHand):
    """A card that its owner knew is moved by hand, and both see it."""

    def teaches(self, viewer: Seat) -> int:
        was_hidden = self.from_zone in ("deck", "hand", "random") or self.from_zone.endswith(".energy")
        return super().teaches(viewer) if was_hidden else 0


class TurnedUp(_MovedByHand):
    """A card at one end of a deck is moved by hand, and both see it."""

    seen_before_by = "nobody"


class MovedInSecret(SecretEvent):
    """A card is moved by hand between two hidden zones. Within a deck, even its owner doesn't see it."""

    from_zone: str
    to_zone: str

    def teaches(self, viewer: Seat) -> int:
        return super().teaches(viewer) if self.from_zone in ("top", "bottom", "random") else 0


ByHandEvent = Adjusted | MovedOpenly | TurnedUp | MovedInSecret


class GameOver(Event):
    ending: str


PileEvent = (
    CardMoved | MovedFaceDown | PickedAtRandom | LookedAtDeck | LookedAtHand | TopRevealed | HandRevealed
    | PickedToAttach | PutBack | ChoiceEnded | Shuffled
)  # fmt: skip
"""What `move` and `look` tell of."""
SharedEvent = (
    Dealt | FirstPlayerChosen | TurnStarted | Drew | HandFull | DamageChanged | ConditionUnmet | PileEvent
    | Passed | GameOver | OptionChosen | CostDecided
)  # fmt: skip
