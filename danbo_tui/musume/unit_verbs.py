"""The verbs that damage, heal, guard and switch units."""

from typing import Literal, Self

from pydantic import model_validator

from danbo_tui.core.effects import Range
from danbo_tui.core.events import AmountEvent
from danbo_tui.core.fields import Flag, Points, PointsOrAll, WhoseWord, Word, how_many, invalid
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.musume.conditions import multiplied
from danbo_tui.musume.effects import Per, State, Weapon
from danbo_tui.musume.events import PlacesSwapped, UnitEvent
from danbo_tui.musume.resolve import PairEffect, UnitEffect, opponents_next_turn
from danbo_tui.musume.state import MAIN, Lasting, MusumeGame, Side, Unit


class Healed(AmountEvent, UnitEvent):
    """`amount` is the damage that was really taken off."""


class Heal(UnitEffect):
    """Takes damage off a unit."""

    do: Literal["heal"]
    amount: PointsOrAll
    changes = ("hp", "damage")

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        healed = how_many(self.amount, side.units[place].damage)
        side.units[place].damage -= healed
        game.tell(Healed(step.rule, step.owner(), place, healed, source=step.card))


class Repaired(UnitEvent):
    was: State

    @property
    def idle(self) -> bool:
        return self.was == "normal"


class Repair(UnitEffect):
    """Returns a unit to the normal state."""

    do: Literal["repair"]
    changes = ("state",)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit = side.units[place]
        was, unit.state = unit.state, "normal"
        game.tell(Repaired("M12", step.owner(), place, was, source=step.card))


class Inflicted(UnitEvent):
    state: State


class Inflict(UnitEffect):
    """Puts a unit in the light or the medium state (M12)."""

    do: Literal["inflict"]
    target: WhoseWord = "opponent"
    state: Word[Literal["light", "medium"]]
    changes = ("state",)

    def state_after(self, unit: Unit) -> State:
        return self.state if unit.state == "normal" else "medium"

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit = side.units[place]
        unit.state = self.state_after(unit)
        game.tell(Inflicted("M12", step.owner(), place, unit.state, source=step.card))


class Hurt(AmountEvent, UnitEvent):
    """A unit takes an effect's damage."""


class Damage(UnitEffect):
    """Puts damage on a unit as printed: no bonus, advantage or reduction applies."""

    do: Literal["damage"]
    target: WhoseWord = "opponent"
    amount: Points
    per: Per | None = None
    changes = ("hp", "damage")

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        amount = multiplied(game, step.user, self.amount, self.per)
        side.units[place].damage += amount
        game.tell(Hurt(step.rule, step.owner(), place, amount, source=step.card))


class DamageMoved(AmountEvent, UnitEvent):
    """`place` takes the damage."""

    giver: int


class MoveDamage(PairEffect):
    """Moves damage from `unit` to another unit of the same player."""

    do: Literal["move_damage"]
    unit: Word[Literal["main", "reserve", "any", "this"]] = "any"
    amount: PointsOrAll
    to: Word[Literal["main", "reserve", "any", "this"]] = "any"
    """The unit that takes it."""
    safely: Flag = False
    """Never to a unit that it would wreck."""
    changes = ("hp", "damage")

    @model_validator(mode="after")
    def _has_two_units(self) -> Self:
        if self.unit == self.to and self.to in ("main", "this"):
            raise invalid("same_unit")
        if self.to == "this" and self.target != "you":
            raise invalid("unit_has_other_owner", unit="this", key="target")
        return self

    def partners(self, side: Side, first: int) -> list[int]:
        moved, units = how_many(self.amount, side.units[first].damage), side.units
        others = side.others_than(first, self.to) if moved else []
        return [place for place in others if not self.safely or units[place].damage + moved < units[place].hp()]

    def act_on_pair(self, game: MusumeGame, step: Step, side: Side, first: int, second: int) -> None:
        moved = how_many(self.amount, side.units[first].damage)
        side.units[first].damage -= moved
        side.units[second].damage += moved
        game.tell(DamageMoved(step.rule, step.owner(), second, moved, first, source=step.card))


class Guarded(UnitEvent):
    amount: int | Literal["all"]
    against: Weapon | None
    hit: Range | None = None


class Warded(UnitEvent):
    """Opposing skills' effects won't touch a unit for now."""


class Guard(UnitEffect):
    """Reduces the skill damage that a unit takes, until the end of the opponent's next turn."""

    do: Literal["guard"]
    amount: PointsOrAll
    against: Word[Weapon] | None = None
    hit: Range | None = None
    """Only against this much damage, counted after advantage and before any guard (our ruling)."""
    blocks_effects: Flag = False
    """The effects of opposing skills, of either weapon type, don't touch it either. Commands still do."""
    changes = ()

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit, until = side.units[place], opponents_next_turn(game, step.user)
        if self.amount == "all":
            unit.lasting += (Lasting("block", until, step.card, against=self.against, hit=self.hit),)
        else:
            unit.lasting += (Lasting("guard", until, step.card, self.amount, self.against, hit=self.hit),)
        if self.amount or not self.blocks_effects:
            game.tell(Guarded(step.rule, step.owner(), place, self.amount, self.against, self.hit, source=step.card))
        if self.blocks_effects:
            unit.lasting += (Lasting("ward", until, step.card),)
            game.tell(Warded(step.rule, step.owner(), place, source=step.card))


class Pinned(UnitEvent):
    """A unit can't retreat for now."""


class Pin(UnitEffect):
    """A unit can't retreat until the end of the opponent's next turn."""

    do: Literal["pin"]
    target: WhoseWord = "opponent"
    changes = ()

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        side.units[place].lasting += (Lasting("pin", opponents_next_turn(game, step.user), step.card),)
        game.tell(Pinned(step.rule, step.owner(), place, source=step.card))


class Switched(PlacesSwapped):
    """The main unit has gone to `place`."""


class Switch(UnitEffect):
    """The main unit changes places with a reserve unit, at no cost and in any state."""

    do: Literal["switch"]
    unit: Word[Literal["reserve"]] = "reserve"
    chooser: WhoseWord = "you"

    def touches(self, place: int) -> tuple[int, ...]:
        return MAIN, place

    def who_chooses(self, user: Seat) -> Seat:
        return user if self.chooser == "you" else other(user)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        side.swap(place)
        game.tell(Switched(step.rule, step.owner(), place, source=step.card))
