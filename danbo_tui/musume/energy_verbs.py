"""The verbs that give, take and move energy."""

from typing import Literal, Self

from pydantic import model_validator

from danbo_tui.core.events import AmountEvent, CardEvent, SecretEvent
from danbo_tui.core.fields import ALL, CountOrAll, Word, how_many, invalid
from danbo_tui.core.steps import Step
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.events import Charged, UnitChosen, UnitEvent
from danbo_tui.musume.picks import PickingEffect
from danbo_tui.musume.resolve import PairEffect, UnitEffect
from danbo_tui.musume.state import MAIN, MusumeGame, Side


class Energized(UnitEvent, SecretEvent):
    @property
    def idle(self) -> bool:
        return not self.count


class EnergyRecovered(UnitEvent, CardEvent):
    """A card of the discard pile becomes energy."""

    seen_before_by = "both"


class Energize(PickingEffect, UnitEffect):
    """Puts cards face down on a unit, as energy: the top ones of the deck, or chosen ones from elsewhere.

    It isn't the turn's charge, and draws no card.
    """

    do: Literal["energize"]
    changes = ("energy",)

    @model_validator(mode="after")
    def _leaves_a_choice(self) -> Self:
        if self.source == "deck" and (self.optional or self.amount == ALL):
            raise invalid("top_needs_number")
        if self.source != "deck" and self.unit in ("each", "each_reserve"):
            raise invalid("pick_needs_one_unit")
        return self

    def keeps_its_conditions(self) -> bool:
        return self.source == "deck" and super().keeps_its_conditions()

    def is_picky(self) -> bool:
        return False

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        if self.source != "deck":
            if self.unit != "main":
                game.tell(UnitChosen(step.rule, step.owner(), place, source=step.card))
            self.start_picking(game, step, place)
            return
        count = how_many(self.amount, len(side.deck))
        side.glimpsed += side.known_on_top(count)
        energy = side.take_top(count)
        side.units[place].energy += energy
        game.tell(Energized(step.rule, step.owner(), energy, len(energy), place, source=step.card))

    def put(self, game: MusumeGame, step: Step, card: MusumeCard, place: int) -> None:
        side = game.sides[step.owner()]
        if self.source == "hand":
            side.charge(card.id, side.units[place])
            game.tell(Charged(step.rule, step.owner(), (card.id,), 1, place, source=step.card))
            return
        side.discard.remove(card.id)
        side.units[place].energy += (card.id,)
        side.glimpsed += (card.id,)
        game.tell(EnergyRecovered(step.rule, step.owner(), (card.id,), place, source=step.card))


class EnergyDiscarded(UnitEvent, CardEvent):
    @property
    def idle(self) -> bool:
        return not self.cards


class DiscardEnergy(UnitEffect):
    """Discards a unit's newest energy."""

    do: Literal["discard_energy"]
    amount: CountOrAll = 1
    changes = ("energy",)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit = side.units[place]
        discarded = side.discard_energy(unit, how_many(self.amount, len(unit.energy)))
        game.tell(EnergyDiscarded(step.rule, step.owner(), discarded, place, source=step.card))


class EnergyReturned(UnitEvent, SecretEvent):
    seen_before_by = "owner"

    @property
    def idle(self) -> bool:
        return not self.count


class ReturnEnergy(UnitEffect):
    """Returns a unit's newest energy to its owner's hand, unseen by the other player."""

    do: Literal["return_energy"]
    amount: CountOrAll = 1
    changes = ("energy", "hand")

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit = side.units[place]
        energy = unit.take_energy(how_many(self.amount, len(unit.energy)))
        side.hand += energy
        game.tell(EnergyReturned(step.rule, step.owner(), energy, len(energy), place, source=step.card))


class EnergyMoved(AmountEvent, UnitEvent):
    """`place` takes the energy."""

    giver: int


class MoveEnergy(PairEffect):
    """Moves the newest energy from a chosen reserve unit to the main unit, or the other way.

    With `to: any` or `to: this`, it goes from `unit`, which may then be any one, to another.
    """

    do: Literal["move_energy"]
    unit: Word[Literal["main", "reserve", "any", "this"]] = "reserve"
    amount: CountOrAll = 1
    to: Word[Literal["main", "reserve", "any", "this"]] = "main"
    """The unit that takes it."""
    changes = ("energy",)

    @model_validator(mode="after")
    def _has_two_units(self) -> Self:
        if (self.unit != "reserve" and self.to in ("main", "reserve")) or self.unit == self.to == "this":
            raise invalid("energy_route")
        if self.to == "this" and self.target != "you":
            raise invalid("unit_has_other_owner", unit="this", key="target")
        return self

    def partners(self, side: Side, first: int) -> list[int]:
        if self.to in ("main", "reserve"):
            return [MAIN]
        return side.others_than(first, self.to) if side.units[first].energy else []

    def giver_and_taker(self, first: int, second: int) -> tuple[int, int]:
        return (second, first) if self.to == "reserve" else (first, second)

    def act_on_pair(self, game: MusumeGame, step: Step, side: Side, first: int, second: int) -> None:
        giver, taker = self.giver_and_taker(first, second)
        moved = side.units[giver].take_energy(how_many(self.amount, len(side.units[giver].energy)))
        side.units[taker].energy += moved
        game.tell(EnergyMoved(step.rule, step.owner(), taker, len(moved), giver, source=step.card))
