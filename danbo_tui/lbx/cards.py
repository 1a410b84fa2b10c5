"""LBX and support cards, as a card set writes them."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, ValidatorFunctionWrapHandler, field_validator, model_validator

from danbo_tui.core.cards import Card, text_for_effects
from danbo_tui.core.effects import within
from danbo_tui.core.fields import AttributeWord, Count, Model, Points, Several, Some, Word, invalid, tagged
from danbo_tui.core.names import Name, spellings_of
from danbo_tui.lbx.effects import (
    ActionTrigger,
    AnyEffect,
    AssistTrigger,
    Color,
    Costs,
    Filter,
    Gauge,
    Standing,
    Trigger,
)

Symbol = Literal["slash", "pierce", "impact", "any"]

LONGEST_COST = 8


class Action(Model):
    """What a card does when it is turned over from the deck (L9)."""

    attributes: Some[AttributeWord]
    ap: Points


class Function(Model):
    """An Attack Function (L7) and its cost (L8)."""

    name: Name
    cost: Several[Word[Symbol]] = ()
    name_cost: Several[Word[Symbol]] = ()
    ap: Points
    damage: Count
    effects: Several[AnyEffect] = ()

    @cached_property
    def price(self) -> int:
        """How many cards pay for it."""
        return len(self.cost) + len(self.name_cost)

    @cached_property
    def symbols(self) -> tuple[tuple[Symbol, bool], ...]:
        """Each symbol, with whether it is a name cost. Those with an attribute come before `any`."""
        every = [(symbol, True) for symbol in self.name_cost] + [(symbol, False) for symbol in self.cost]
        return tuple(sorted(every, key=lambda symbol: symbol[0] == "any"))

    @model_validator(mode="after")
    def _can_be_listed(self) -> Self:
        # Scenarios and the library list every way to pay, and their number grows very fast with the cost.
        if len(self.cost) + len(self.name_cost) > LONGEST_COST:
            raise invalid("cost_too_long", limit=LONGEST_COST)
        return self


class Ability(Model):
    """Effects that an LBX may use in the support step (L10)."""

    level: Count = 0
    pay: Costs = ()
    effects: Some[AnyEffect]


class Assist(Model):
    """What an LBX does while it lies in a gauge. Each copy has its bonuses and triggers, but they share one ability."""

    gauges: Some[Word[Gauge]] = Field(("chance",), alias="from")
    standing: Several[Standing] = ()
    triggers: Several[AssistTrigger] = ()
    ability: Ability | None = None


class Lbx(Card):
    game = "lbx"

    kind: Literal["lbx"]
    type: Name | None = None
    team: Several[Name] = ()
    attribute: AttributeWord
    color: Word[Color]
    ap: Annotated[dict[Count, Points], Field(min_length=1)]
    action: Action
    function: Function | None = None
    ability: Ability | None = None
    triggers: Several[Trigger] = ()
    standing: Several[Standing] = ()
    assist: Assist | None = None

    @field_validator("ap", mode="wrap")
    @classmethod
    def _levels_in_order(cls, written: dict[object, object], validate: ValidatorFunctionWrapHandler) -> dict[int, int]:
        levels = validate(written)
        if len(levels) < len(written):
            raise invalid("repeated_level")
        return dict(sorted(levels.items()))

    @cached_property
    def answers_to(self) -> frozenset[str]:
        """The names that a name cost or a machine-only support looks for: its own and its type's."""
        return spellings_of((self.name, self.type))

    @cached_property
    def pays_as(self) -> frozenset[str]:
        """The names under which it pays a name cost: its own and its teammates' (L8)."""
        return spellings_of((self.name, *self.team))

    @cached_property
    def lowest_level(self) -> int:
        return min(self.ap)

    def passives(self) -> frozenset[str]:
        return frozenset(key for key, printed in (("standing", self.standing), ("assist", self.assist)) if printed)

    def pays_name_cost_of(self, lbx: "Lbx") -> bool:
        return not self.pays_as.isdisjoint(lbx.answers_to)

    def level_at(self, level: int) -> int:
        """Its highest printed level that is not above `level` (L6); its lowest if they all are."""
        reached = self.lowest_level
        for printed in self.ap:
            if printed > level:
                break
            reached = printed
        return reached


class Support(Card):
    game = "lbx"

    kind: Literal["support"]
    color: Word[Color]
    level: Count = 0
    only: Several[Name] = ()
    action: Action
    pay: Costs = ()
    effects: Several[AnyEffect]
    triggers: Several[ActionTrigger] = ()

    _text_for_effects = model_validator(mode="before")(text_for_effects)

    @cached_property
    def machines(self) -> frozenset[str]:
        return spellings_of(self.only)


LbxCard = Lbx | Support
WrittenCard = Annotated[LbxCard, Field(discriminator="kind"), tagged("kind")]


def fits(card: LbxCard, wanted: Filter | None, declared: int | None = None) -> bool:
    """`declared` is the level at which an LBX in battle was played."""
    if wanted is None:
        return True
    if (wanted.kind and card.kind not in wanted.kind) or (wanted.color and card.color not in wanted.color):
        return False
    if wanted.attribute and (card.kind != "lbx" or card.attribute not in wanted.attribute):
        return False
    if (wanted.level or wanted.ap) and not _numbers_fit(card, wanted, declared):
        return False
    return not wanted.asks_for_names or wanted.allows_names(
        card.answers_to if card.kind == "lbx" else card.name.spellings
    )


def _numbers_fit(card: LbxCard, wanted: Filter, declared: int | None) -> bool:
    if card.kind == "support":
        return wanted.ap is None and within(wanted.level, card.level)
    level = card.lowest_level if declared is None else declared
    return within(wanted.level, level) and within(wanted.ap, card.ap[level])
