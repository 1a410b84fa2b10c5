"""The verbs that act on a unit: which units they reach, and what they do to one."""

from collections.abc import Callable
from typing import Any

from danbo_tui.core.events import Event
from danbo_tui.core.moves import PLACES
from danbo_tui.core.steps import Step
from danbo_tui.musume.conditions import times
from danbo_tui.musume.effects import (
    Damage,
    DiscardEnergy,
    Energize,
    Guard,
    Heal,
    Inflict,
    MoveEnergy,
    Pin,
    Repair,
    State,
    Switch,
    UnitEffect,
)
from danbo_tui.musume.state import MAIN, Lasting, MusumeGame, Side, Unit


def places_in_reach(side: Side, effect: UnitEffect) -> list[int]:
    if effect.unit == "main":
        return [MAIN]
    reserve = side.standing_reserve()
    return [MAIN, *reserve] if effect.unit in ("any", "each") else reserve


def state_after(unit: Unit, effect: Inflict) -> State:
    return effect.state if unit.state == "normal" else "medium"


def giver_and_taker(effect: MoveEnergy, place: int) -> tuple[int, int]:
    return (place, MAIN) if effect.to == "main" else (MAIN, place)


def _unit(game: MusumeGame, step: Step, place: int) -> Unit:
    return game.sides[step.owner()].units[place]


def _tell(game: MusumeGame, step: Step, kind: str, place: int, rule: str = "", **facts: Any) -> None:
    if game.frames is not None:
        game.tell(Event(kind, rule or step.rule, step.owner(), to=PLACES[place], source=step.card, **facts))


def _heal(game: MusumeGame, step: Step, effect: Heal, place: int) -> None:
    unit = _unit(game, step, place)
    healed = min(unit.damage, effect.amount)
    unit.damage -= healed
    _tell(game, step, "healed", place, amount=healed)


def _repair(game: MusumeGame, step: Step, effect: Repair, place: int) -> None:
    unit = _unit(game, step, place)
    was, unit.state = unit.state, "normal"
    _tell(game, step, "repaired", place, "M12", word=was)


def _inflict(game: MusumeGame, step: Step, effect: Inflict, place: int) -> None:
    unit = _unit(game, step, place)
    unit.state = state_after(unit, effect)
    _tell(game, step, "inflicted", place, "M12", word=unit.state)


def _damage(game: MusumeGame, step: Step, effect: Damage, place: int) -> None:
    amount = effect.amount * times(game, step.user, effect.per)
    _unit(game, step, place).damage += amount
    _tell(game, step, "hurt", place, amount=amount)


def _guard(game: MusumeGame, step: Step, effect: Guard, place: int) -> None:
    _unit(game, step, place).lasting += (Lasting("guard", game.turn + 1, step.card, effect.amount, effect.against),)
    _tell(game, step, "guarded", place, amount=effect.amount, word=effect.against or "")


def _pin(game: MusumeGame, step: Step, effect: Pin, place: int) -> None:
    _unit(game, step, place).lasting += (Lasting("pin", game.turn + 1, step.card),)
    _tell(game, step, "pinned", place)


def _energize(game: MusumeGame, step: Step, effect: Energize, place: int) -> None:
    side = game.sides[step.owner()]
    side.glimpsed += side.known_on_top(effect.amount)
    energy = side.take_top(effect.amount)
    side.units[place].energy += energy
    _tell(game, step, "energized", place, secret=energy, amount=len(energy), origin="deck")


def _discard_energy(game: MusumeGame, step: Step, effect: DiscardEnergy, place: int) -> None:
    discarded = game.sides[step.owner()].discard_energy(_unit(game, step, place), effect.amount)
    _tell(game, step, "drained", place, cards=discarded, amount=len(discarded), origin="hidden")


def _move_energy(game: MusumeGame, step: Step, effect: MoveEnergy, place: int) -> None:
    giver, taker = giver_and_taker(effect, place)
    moved = _unit(game, step, giver).take_energy(effect.amount)
    _unit(game, step, taker).energy += moved
    _tell(game, step, "energy_moved", taker, amount=len(moved), word=PLACES[giver])


def _switch(game: MusumeGame, step: Step, effect: Switch, place: int) -> None:
    game.sides[step.owner()].swap(place)
    _tell(game, step, "switched", place)


UNIT_RESOLVERS: dict[str, Callable[[MusumeGame, Step, Any, int], None]] = {
    "heal": _heal,
    "repair": _repair,
    "inflict": _inflict,
    "damage": _damage,
    "guard": _guard,
    "pin": _pin,
    "energize": _energize,
    "discard_energy": _discard_energy,
    "move_energy": _move_energy,
    "switch": _switch,
}
