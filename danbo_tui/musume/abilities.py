"""Abilities: what a unit or its uniform lets its player do in the main phase, without ending the turn (M4)."""

from collections.abc import Iterator

from danbo_tui.core.moves import PLACES, Move, Refusal, move_of
from danbo_tui.core.payments import pay, why_not_pay
from danbo_tui.core.seats import Seat
from danbo_tui.musume.cards import Command
from danbo_tui.musume.conditions import holds
from danbo_tui.musume.effects import Ability
from danbo_tui.musume.events import Activated
from danbo_tui.musume.state import MAIN, MusumeGame, Printed, Side, Unit

MOST_USES = 99


def at(game: MusumeGame, seat: Seat, place: int) -> list[tuple[Printed, Ability]]:
    """A unit's abilities. The main unit's end with those of the command in play, whoever used it."""
    found = game.sides[seat].units[place].abilities()
    for side in game.sides:
        if side.in_play and place == MAIN:
            lent = game.cards[side.in_play].abilities
            found += [(Printed(side.in_play, 0, number), ability) for number, ability in enumerate(lent)]
    return found


def candidates(game: MusumeGame, seat: Seat) -> Iterator[Move]:
    for place, unit in enumerate(game.sides[seat].units):
        if unit.state != "wrecked":
            for number in range(1, len(at(game, seat, place)) + 1):
                yield move_of("activate", PLACES[place], str(number))


def named_by(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> tuple[Unit, Printed, Ability]:
    """What `activate PLACE N` stands for."""
    place = PLACES.index(args[0])
    return game.sides[seat].units[place], *at(game, seat, place)[int(args[1]) - 1]


def _users(game: MusumeGame, side: Side, unit: Unit, printed: Printed) -> list[Unit]:
    """For whom a use counts: that of a command's ability counts for all, whichever unit comes to the front."""
    return side.units if isinstance(game.cards[printed.card], Command) else [unit]


def why_not(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> Refusal | None:
    side, place, number = game.sides[seat], PLACES.index(args[0]), int(args[1])
    if place >= len(side.units):
        return Refusal("M4", "empty_place")
    unit = side.units[place]
    if unit.state == "wrecked":
        return Refusal("M4", "wrecked", unit.card.id)
    listed = at(game, seat, place)
    if not 1 <= number <= len(listed):
        return Refusal("M4", "no_such_ability", unit.card.id, number, len(listed))
    printed, ability = listed[number - 1]
    if ability.where == "main" and place != MAIN:
        return Refusal("M4", "ability_needs_main", unit.card.id)
    if ability.where == "reserve" and place == MAIN:
        return Refusal("M4", "ability_needs_reserve", unit.card.id)
    uses = max(each.activity.used.count(printed) for each in _users(game, side, unit, printed))
    if uses and not ability.repeatable:
        return Refusal("M4", "once_a_turn", printed.card)
    if uses >= MOST_USES:
        return Refusal("M4", "too_many_uses", need=MOST_USES)
    with side.imagining_actor(unit):
        if not all(holds(game, seat, condition) for condition in ability.conditions):
            return Refusal("M4", "ability_unmet", printed.card)
        if any(holds(game, seat, condition) for condition in ability.unless):
            return Refusal("M4", "ability_stopped", printed.card)
    return why_not_pay(game, seat, ability.pay, "M4", printed.card, place=place)


def activate(game: MusumeGame, seat: Seat, args: tuple[str, ...]) -> None:
    side = game.sides[seat]
    unit, printed, ability = named_by(game, seat, args)
    for each in _users(game, side, unit, printed):
        each.activity = each.activity._replace(used=(*each.activity.used, printed))
    side.act_with(unit)
    game.tell(Activated("M4", seat, PLACES.index(args[0]), ability.name, source=printed.card))
    game.queue(ability.effects, seat, printed.card, "M4")
    pay(game, seat, ability.pay, "M4", printed.card)
