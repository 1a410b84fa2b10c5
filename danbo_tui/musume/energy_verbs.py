"""The verbs that give, take and move energy."""

from typing import Literal

from danbo_tui.core.events import AmountEvent, CardEvent, SecretEvent
from danbo_tui.core.fields import Count, CountOrAll, Word, how_many
from danbo_tui.core.steps import Step
from danbo_tui.musume.events import UnitEvent
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.state import MAIN, MusumeGame, Side


class Energized(UnitEvent, SecretEvent):
    @property
    def idle(self) -> bool:
        return not self.count


class Energize(UnitEffect):
    """Puts cards from the top of the deck face down on a unit, as energy."""

    do: Literal["energize"]
    amount: Count = 1
    changes = ("energy",)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        side.glimpsed += side.known_on_top(self.amount)
        energy = side.take_top(self.amount)
        side.units[place].energy += energy
        game.tell(Energized(step.rule, step.owner(), energy, len(energy), place, source=step.card))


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


class EnergyMoved(AmountEvent, UnitEvent):
    """`place` takes the energy."""

    giver: int


class MoveEnergy(UnitEffect):
    """Moves the newest energy from a chosen reserve unit to the main unit, or the other way."""

    do: Literal["move_energy"]
    unit: Word[Literal["reserve"]] = "reserve"
    amount: CountOrAll = 1
    to: Word[Literal["main", "reserve"]] = "main"
    changes = ("energy",)

    def touches(self, place: int) -> tuple[int, ...]:
        return MAIN, place

    def giver_and_taker(self, place: int) -> tuple[int, int]:
        return (place, MAIN) if self.to == "main" else (MAIN, place)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        giver, taker = self.giver_and_taker(place)
        moved = side.units[giver].take_energy(how_many(self.amount, len(side.units[giver].energy)))
        side.units[taker].energy += moved
        game.tell(EnergyMoved(step.rule, step.owner(), taker, len(moved), giver, source=step.card))
