"""The vocabulary of Soukou Musume card effects. `resolve.py` carries them out."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from danbo_tui.core.cards import CardFilter, Effect, Range, Transfer
from danbo_tui.core.fields import (
    Amount,
    AttributeWord,
    Count,
    Model,
    Points,
    Several,
    WhoseWord,
    Word,
    invalid,
    tagged,
)
from danbo_tui.core.names import Name

Weapon = Literal["melee", "ranged"]
State = Literal["normal", "light", "medium", "wrecked"]
Zone = Literal["deck", "hand", "discard"]
Aim = Literal["main", "reserve", "any", "each_reserve", "each"]
"""Which of a player's units: the main one, a chosen one in reserve or anywhere, or all. Never a wreck."""


class Filter(CardFilter):
    """Which cards count."""

    kind: Word[Literal["unit", "strategy", "tactic", "uniform"]] | None = None
    attribute: AttributeWord | None = None


class Condition(Model):
    """Public facts about one player and their main unit. Every key that is given must hold."""

    who: WhoseWord = "you"
    name: Name | None = None
    attribute: AttributeWord | None = None
    weapon: Word[Weapon] | None = None
    state: Several[Word[Literal["normal", "light", "medium"]]] = ()
    """The unit is in one of these states."""
    hp: Range | None = None
    """The HP that it has left."""
    energy: Range | None = None
    uniforms: Range | None = None
    hand: Range | None = None
    reserve: Range | None = None
    """Their reserve units that are not wrecked."""
    wrecks: Range | None = None


class Per(Model):
    """Multiplies an amount by a main unit's energy or uniforms, or by a player's reserve units or wrecks."""

    count: Word[Literal["energy", "uniforms", "reserve", "wrecks"]]
    who: WhoseWord = "you"
    max: Count | None = None


class MusumeEffect(Effect):
    conditions: Several[Condition] = Field((), alias="if")


class Draw(MusumeEffect):
    """Draws cards. A player who can't draw them all loses (M15)."""

    do: Literal["draw"]
    amount: Count


class DamageBonus(MusumeEffect):
    """Changes the damage of your skill this turn, or of the opponent's in their next turn."""

    do: Literal["damage_bonus"]
    amount: Amount
    per: Per | None = None


class Judge(MusumeEffect):
    """Makes a judgement (M14). `lose` follows any failure."""

    do: Literal["judge"]
    target: Word[Literal["you"]] = "you"
    win: "Several[AnyEffect]" = ()
    lose: "Several[AnyEffect]" = ()


class MoveCards(Transfer, MusumeEffect):
    """Moves chosen cards between one player's deck, hand and discard pile.

    A deck is shuffled after a search, and cards return to its bottom. A hand's owner chooses from it.
    `then` follows only if the whole amount moved.
    """

    source: Word[Zone] = Field(alias="from")
    to: Word[Zone]
    card: Filter | None = None
    then: "Several[AnyEffect]" = ()


class UnitEffect(MusumeEffect):
    """An effect on units: `target` says whose, and `unit` which."""

    unit: Word[Aim] = "main"


class Heal(UnitEffect):
    """Takes damage off a unit."""

    do: Literal["heal"]
    amount: Points


class Repair(UnitEffect):
    """Returns a unit to the normal state."""

    do: Literal["repair"]


class Inflict(UnitEffect):
    """Puts a unit in the light or the medium state (M12)."""

    do: Literal["inflict"]
    target: WhoseWord = "opponent"
    state: Word[Literal["light", "medium"]]


class Damage(UnitEffect):
    """Puts damage on a unit as printed: no bonus, advantage or reduction applies."""

    do: Literal["damage"]
    target: WhoseWord = "opponent"
    amount: Points
    per: Per | None = None


class Guard(UnitEffect):
    """Reduces the skill damage that a unit takes, until the end of the opponent's next turn."""

    do: Literal["guard"]
    amount: Points
    against: Word[Weapon] | None = None


class Pin(UnitEffect):
    """A unit can't retreat until the end of the opponent's next turn."""

    do: Literal["pin"]
    target: WhoseWord = "opponent"


class Energize(UnitEffect):
    """Puts cards from the top of the deck face down on a unit, as energy."""

    do: Literal["energize"]
    amount: Count = 1


class DiscardEnergy(UnitEffect):
    """Discards a unit's newest energy."""

    do: Literal["discard_energy"]
    amount: Count = 1


class ReserveEffect(UnitEffect):
    """An effect between the main unit and a chosen reserve unit."""

    unit: Word[Literal["reserve"]] = "reserve"


class MoveEnergy(ReserveEffect):
    """Moves the newest energy from a chosen reserve unit to the main unit, or the other way."""

    do: Literal["move_energy"]
    amount: Count = 1
    to: Word[Literal["main", "reserve"]] = "main"


class Switch(ReserveEffect):
    """The main unit changes places with a reserve unit, at no cost and in any state."""

    do: Literal["switch"]
    chooser: WhoseWord = "you"


AnyEffect = Annotated[
    Draw | DamageBonus | Judge | MoveCards | Heal | Repair | Inflict | Damage | Guard | Pin
    | Energize | DiscardEnergy | MoveEnergy | Switch,
    Field(discriminator="do"),
    tagged("do"),
]  # fmt: skip


class Standing(Model):
    """An effect that holds for as long as a unit stands or wears the uniform. In its `if`, `you` is that unit.

    It changes the damage that the unit's skills deal, the skill damage that it takes, or its retreat cost.
    """

    do: Word[Literal["damage_bonus", "guard", "retreat_cost"]]
    amount: Amount
    per: Per | None = None
    conditions: Several[Condition] = Field((), alias="if")
    against: Word[Weapon] | None = None
    """For a guard: only against this weapon type."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.against and self.do != "guard":
            raise invalid("against_needs_guard")
        return self
