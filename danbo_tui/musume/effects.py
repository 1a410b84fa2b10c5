"""What Soukou Musume effects can ask, count and wait for. What they can do is in `verbs.py`."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from danbo_tui.core import costs, effects
from danbo_tui.core.effects import CardFilter, Effect, Range, Vocabulary
from danbo_tui.core.fields import (
    AmountOrAll,
    AttributeWord,
    Count,
    Flag,
    Model,
    Several,
    Some,
    Word,
    invalid,
    models_in,
)
from danbo_tui.core.names import Name

Weapon = Literal["melee", "ranged"]
State = Literal["normal", "light", "medium", "wrecked"]
Zone = Literal["deck", "hand", "discard"]
Ailment = Literal["paralysis", "sleep", "confusion", "poison", "burn", "jam", "snare"]
Countable = Literal[
    "energy", "uniforms", "damage", "retreat", "ailments", "units", "reserve", "wrecks", "field_energy", "hand",
    "discard",
]  # fmt: skip
Moment = Literal[
    "deployed", "equipped", "charged", "advances", "retreats", "damaged", "main_falls", "wrecked", "wrecks",
    "turn_start", "turn_end",
]  # fmt: skip
Where = Literal["any", "main", "reserve"]
Reach = Literal["this", "yours", "opposing", "all"]
Aim = Literal["main", "reserve", "any", "each_reserve", "each", "this", "attacker", "chosen"]
"""Which of a player's units: the main one, a chosen one in reserve or anywhere, or all. Never a wreck.

`this` is the one that prints or wears the card, and `attacker` the opposing one whose skill is resolving.
`chosen` is the one that the last effect on a `reserve` or `any` unit of that side acted on.
"""
Subject = Literal["main", "this"]

VOCABULARY = Vocabulary()
AnyEffect = Annotated[Effect, VOCABULARY]


def aims_in(part: object) -> Iterator[object]:
    """Every word for a unit in a part of a card."""
    return (value for model in models_in(part) for key, value in model if key in ("unit", "source", "to"))


def verbs_in(part: object) -> Iterator[str]:
    return (model.do for model in models_in(part) if isinstance(model, Effect))


class Filter(CardFilter):
    """Which cards count. Every key that is given must fit, and of a list any one item will do."""

    kind: Several[Word[Literal["unit", "strategy", "tactic", "uniform"]]] = ()
    attribute: Several[AttributeWord] = ()
    weapon: Several[Word[Weapon]] = ()
    """A unit's weapon type."""
    hp: Range | None = None
    """A unit's printed HP."""
    retreat: Range | None = None
    """A unit's printed retreat cost."""


class AboutUnit(effects.AboutPlayer):
    unit: Word[Subject] = "main"
    """The player's main unit, or `this` one, which prints or wears the card, wherever it stands."""

    @model_validator(mode="after")
    def _is_ones_own(self) -> Self:
        if self.unit == "this" and self.who != "you":
            raise invalid("unit_has_other_owner", unit=self.unit, key="who")
        return self


class Cost(costs.Cost):
    """Cards that must be given up, in full, before a command or a skill has any effect.

    While they can't be, it can't be used. Its player chooses them, but from the `deck` they are the top cards, and
    `energy` is a unit's newest.
    """

    vocabulary = VOCABULARY
    waste = "discard"

    source: Word[Literal["hand", "deck", "discard", "energy"]] = Field(alias="from")
    card: Filter | None = None
    to: Word[Literal["discard", "deck", "hand"]] = "discard"
    unit: Word[Literal["main", "this", "any"]] = "main"
    """Whose `energy` pays: the main unit's, this unit's, or that of a chosen one that has enough."""

    def as_written(self) -> dict[str, object]:
        if self.source == "energy":
            enough = {"energy": {"min": self.amount}} if self.unit == "any" else None
            return {"do": "discard_energy", "amount": self.amount, "unit": self.unit, "only": enough}
        return super().as_written()

    @model_validator(mode="after")
    def _has_energy_if_a_unit(self) -> Self:
        if self.unit != "main" and self.source != "energy":
            raise invalid("unit_needs_energy")
        return self


Costs = Annotated[Several[Cost], costs.ONE_FOR_EACH_ZONE]


class Option(costs.Option):
    """One of the lists of effects that `choose_one` offers."""

    effects: Some[AnyEffect]


class UnitFilter(Model):
    """Which units an effect can reach. Every key that is given must fit."""

    name: Name | None = None
    attribute: AttributeWord | None = None
    weapon: Word[Weapon] | None = None
    state: Several[Word[Literal["normal", "light", "medium"]]] = ()
    """The unit is in one of these states."""
    hp: Range | None = None
    """The HP that it has left."""
    energy: Range | None = None
    uniforms: Range | None = None
    damage: Range | None = None
    """The damage that it has taken."""
    ailment: Several[Word[Literal[Ailment, "any"]]] = ()
    """The unit has one of these ailments."""


class Condition(UnitFilter, effects.Condition, AboutUnit):
    """Public facts about one player and one of their units. Every key that is given must hold."""

    retreat: Range | None = None
    """Its retreat cost as things stand."""
    discard: Range | None = None
    """How many cards are in it."""
    reserve: Range | None = None
    """Their reserve units that are not wrecked."""
    wrecks: Range | None = None
    more: Word[Countable] | None = None
    """They have more of this than the other player. `per` says what each word counts."""
    fewer: Word[Countable] | None = None
    as_many: Word[Countable] | None = None

    def comparisons(self) -> list[tuple[str, Countable]]:
        asked = {"more": self.more, "fewer": self.fewer, "as_many": self.as_many}
        return [(how, what) for how, what in asked.items() if what]

    def asks_retreat_cost(self) -> bool:
        return self.retreat is not None or "retreat" in (self.more, self.fewer, self.as_many)


class Per(effects.Per, AboutUnit):
    """Multiplies an amount by something that a player or their unit has.

    Of the unit: `energy`, `uniforms`, each full 10 `damage`, its `retreat` cost, `ailments`. Of the player: unwrecked
    `units`, those in `reserve`, `wrecks`, the energy on all their units (`field_energy`), the cards in `hand` or in the
    `discard` pile.
    """

    count: Word[Countable]
    card: Filter | None = None
    """For `units`, `reserve` and `discard`: which cards count."""
    beyond: Count = 0
    """The first so many don't count."""

    @model_validator(mode="after")
    def _filters_public_cards(self) -> Self:
        if self.card is not None and self.count not in ("units", "reserve", "discard"):
            raise invalid("card_needs_discard")
        return self


class Standing(Model):
    """An effect that holds for as long as a unit stands or wears the uniform. In its `if`, `you` is that unit.

    It changes the damage that a unit's skills deal, the skill damage that it takes, or its retreat cost.
    A strategy or a tactic that has one stays in play until either player uses another such card (our ruling).
    """

    do: Word[Literal["damage_bonus", "guard", "retreat_cost"]]
    amount: AmountOrAll
    """`all`: a guard stops all the damage, and a retreat costs nothing, whatever else would raise it."""
    per: Per | None = None
    conditions: Several[Condition] = Field((), alias="if")
    against: Word[Weapon] | None = None
    """For a guard: only against this weapon type."""
    hit: Range | None = None
    """For a guard: only against this much damage, counted after advantage and before any guard (our ruling)."""
    blocks_effects: Flag = False
    """For a guard, whose `amount` may then be 0: the effects of opposing skills don't touch the unit."""
    blocks_ailments: Several[Word[Literal[Ailment, "any"]]] = ()
    """For a guard: nothing can give the unit these ailments. Those that it has already stay."""
    blocks_retreat: Flag = False
    """For a retreat cost, whose `amount` may then be 0: the unit can't retreat. An effect can still switch it."""
    reach: Word[Reach] = "this"
    """Whom it affects: this unit, all of yours, all opposing ones, or all on both sides."""
    only: UnitFilter | None = None
    """Which of the units within its reach it affects."""
    where: Word[Where] = "any"
    """Where this unit must stand."""

    @property
    def number(self) -> int:
        """What it adds to a sum, as `all` does not."""
        return 0 if self.amount == "all" else self.amount

    @property
    def depends_on_hit(self) -> bool:
        """Whether it is a guard that doesn't take the same off every hit."""
        return self.do == "guard" and (self.amount == "all" or self.hit is not None)

    @property
    def blocks(self) -> bool:
        return self.blocks_effects or bool(self.blocks_ailments)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.against and self.do != "guard":
            raise invalid("against_needs_guard")
        if self.hit and self.do != "guard":
            raise invalid("hit_needs_guard")
        if self.amount == "all" and (self.do == "damage_bonus" or self.per):
            raise invalid("all_needs_no_sum")
        if self.blocks and self.do != "guard":
            raise invalid("blocking_needs_guard")
        if self.blocks_retreat and self.do != "retreat_cost":
            raise invalid("blocking_needs_retreat")
        counted = self.per is not None and self.per.count == "retreat"
        if self.do == "retreat_cost" and (counted or any(each.asks_retreat_cost() for each in self.conditions)):
            raise invalid("circular_retreat_cost")
        if self.only and self.reach == "this":
            raise invalid("only_needs_reach")
        return self


class Trigger(effects.Trigger):
    """Effects of a unit, or of a uniform on it, that happen by themselves once the card or skill has finished.

    By our ruling (M4) the turn's player's come first, then by place and in printed order. A move sets each off once.
    All come before wrecks are cleared, but for `wrecked` and `wrecks`, which wait until each main field has a unit.
    Those two don't happen if the wreck has ended the game.
    """

    when: Word[Moment]
    """`advances`: it comes to the main field. `damaged`: by a skill's own damage. `main_falls`: your main unit is \
about to be wrecked, and still has its energy. `wrecks`: its skill wrecks a unit. `turn_start` follows your draw."""
    effects: Some[AnyEffect]
    where: Word[Where] = "any"
    """Where this unit must stand at that moment."""
    conditions: Several[Condition] = Field((), alias="if")
    unless: Several[Condition] = ()
    """It doesn't happen if any of these holds."""
    optional: Flag = False
    """Its player is asked whether to use it."""


class Ability(Model):
    """Effects of a unit, or of a uniform on it, that its player may use in their main phase. The turn goes on."""

    name: Name
    pay: Costs = ()
    effects: Some[AnyEffect]
    where: Word[Where] = "any"
    """Where this unit must stand."""
    conditions: Several[Condition] = Field((), alias="if")
    """It can be used only if every condition holds."""
    unless: Several[Condition] = ()
    """It can't be used while any of these holds."""
    repeatable: Flag = False
    """It can be used as often as the player likes, and not just once a turn."""
