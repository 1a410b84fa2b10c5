"""Costs that must be paid in full, and the verbs that offer a choice between lists of effects, as cards write them."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Annotated, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, TypeAdapter, model_validator

from danbo_tui.core.effects import CardFilter, Effect, Transfer, Vocabulary
from danbo_tui.core.fields import Model, PositiveCount, invalid


class Cost(Model):
    """Cards to give up. They are paid by one of the game's own verbs, which then can't be cut short."""

    vocabulary: ClassVar[Vocabulary]
    waste: ClassVar[str]
    """Where the game's spent cards go."""

    source: str = Field(alias="from")
    amount: PositiveCount = 1
    card: CardFilter | None = None
    to: str

    def as_written(self) -> dict[str, object]:
        """The effect that pays it, as a card would write it."""
        if self.source == "deck":
            return {"do": "mill", "amount": self.amount}
        return {"do": "move", "from": self.source, "to": self.to, "amount": self.amount, "card": self.card}

    @cached_property
    def effect(self) -> Effect:
        return _reader(self.vocabulary).validate_python(self.as_written())

    @cached_property
    def is_secret(self) -> bool:
        """Whether only the hand's owner can tell if it can be paid."""
        return self.source == "hand" and isinstance(self.effect, Transfer) and self.effect.is_picky()

    @model_validator(mode="after")
    def _can_be_paid(self) -> Self:
        if self.source in ("deck", "energy") and (self.card is not None or self.to != self.waste):
            raise invalid("face_down_cost", source=self.source)
        if self.source == self.to:
            raise invalid("bad_route", source=self.source, to=self.to)
        return self


@cache
def _reader(vocabulary: Vocabulary) -> TypeAdapter[Effect]:
    return TypeAdapter(Annotated[Effect, vocabulary])


CostT = TypeVar("CostT", bound=Cost)


def _one_for_each_zone(costs: tuple[CostT, ...]) -> tuple[CostT, ...]:
    """Otherwise a card that paid one part could leave another unpaid."""
    sources = [cost.source for cost in costs]
    for source in sources:
        if sources.count(source) > 1:
            raise invalid("repeated_cost", source=source)
    return costs


ONE_FOR_EACH_ZONE = AfterValidator(_one_for_each_zone)


def paid_for(costs: Sequence[Cost], effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """All that happens when a card is used: the payment, then its effects."""
    return (*(cost.effect for cost in costs), *effects) if costs else effects


class Option(Model):
    effects: tuple[Effect, ...]


class Branching(Effect):
    """A verb that asks which of several lists of effects happens. Its `target` answers."""

    @abstractmethod
    def branches(self) -> list[tuple[Sequence[Cost], tuple[Effect, ...]]]:
        """What each answer costs and does, in the order of their numbers. One at least costs nothing."""

    def outcomes(self) -> list[tuple[Effect, ...]]:
        return [paid_for(costs, effects) for costs, effects in self.branches()]


class ChooseOne(Branching):
    do: Literal["choose_one"]
    options: tuple[Option, ...]

    def branches(self) -> list[tuple[Sequence[Cost], tuple[Effect, ...]]]:
        return [((), option.effects) for option in self.options]


class MayPay(Branching):
    do: Literal["may_pay"]
    pay: tuple[Cost, ...]
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()

    def branches(self) -> list[tuple[Sequence[Cost], tuple[Effect, ...]]]:
        return [(self.pay, self.then), ((), self.otherwise)]
