"""What every card has, and the parts that effects are made of in both games."""

from typing import Literal, Self

from pydantic import Field, model_validator

from danbo_tui.core.fields import CardId, Flag, Model, Points, PositiveCount, Text, WhoseWord, invalid
from danbo_tui.core.names import Bilingual, Name


class Card(Model):
    id: CardId
    kind: str
    name: Name
    rarity: Text | None = None
    flavor: Bilingual | None = None
    art: Text | None = None
    """The picture to draw. Without one, a picture is picked to suit the card."""

    def __hash__(self) -> int:
        # By number alone, so that what is worked out from a card can be cached cheaply.
        return hash(self.id)


class Range(Model):
    """`{min: 2}`, `{max: 10}` or both, ends included."""

    min: Points | None = None
    max: Points | None = None

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        if self.max is None and self.min is None:
            raise invalid("empty_range")
        if self.max is not None and self.min is not None and self.min > self.max:
            raise invalid("empty_range")
        return self

    def __contains__(self, number: int) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


def within(limits: Range | None, number: int) -> bool:
    """Whether `number` meets a condition that a card may have left out."""
    return limits is None or number in limits


class Effect(Model):
    """One verb. Each game adds `if`, its own conditions, which are tested when the effect's turn comes."""

    do: str
    target: WhoseWord = "you"


class CardFilter(Model):
    """Which cards an effect may take. Every key that is given must fit."""

    name: Name | None = None


class Transfer(Effect):
    """The `move` verb of both games: cards are chosen one at a time, and shown as they go."""

    do: Literal["move"]
    source: str = Field(alias="from")
    to: str
    amount: PositiveCount = 1
    then: tuple[Effect, ...] = ()
    optional: Flag = False
    """The player may stop early. So they may whenever `card` picks among hidden cards: nobody could check."""

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        # What lies at a deck's bottom is public, and a hand is not.
        if self.source == self.to or (self.source, self.to) == ("hand", "deck"):
            raise invalid("bad_route", source=self.source, to=self.to)
        return self
