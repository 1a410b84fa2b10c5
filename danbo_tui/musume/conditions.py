"""What a card can ask about the table. Only public facts are read, so a forecast gives nothing away."""

from danbo_tui.core.effects import within
from danbo_tui.core.seats import Seat, other
from danbo_tui.musume.cards import MusumeCard, fits
from danbo_tui.musume.effects import AboutUnit, Ailment, Condition, Countable, Per, Standing, UnitFilter
from danbo_tui.musume.state import MAIN, MusumeGame, Unit

DAMAGE_STEP = 10
"""Damage is counted in tens, as its markers are."""


def holds(game: MusumeGame, user: Seat, condition: Condition, you: Unit | None = None) -> bool:
    seat = condition.seat(user)
    side, unit = game.sides[seat], _unit_of(game, seat, condition, user, you)
    return (
        unit_fits(unit, condition)
        and within(condition.hand, len(side.hand))
        and (condition.discard is None or len(side.discard) in condition.discard)
        and (condition.retreat is None or retreat_cost(game, seat, unit) in condition.retreat)
        and (condition.reserve is None or _count(game, seat, unit, "reserve") in condition.reserve)
        and (condition.wrecks is None or _count(game, seat, unit, "wrecks") in condition.wrecks)
        and (condition.more is None or _lead(game, condition, user, you, condition.more) > 0)
        and (condition.fewer is None or _lead(game, condition, user, you, condition.fewer) < 0)
        and (condition.as_many is None or _lead(game, condition, user, you, condition.as_many) == 0)
    )


def unit_fits(unit: Unit, wanted: UnitFilter) -> bool:
    return (
        (wanted.name is None or wanted.name.matches(unit.card.name))
        and wanted.attribute in (None, unit.card.attribute)
        and wanted.weapon in (None, unit.card.weapon)
        and (not wanted.state or unit.state in wanted.state)
        and (wanted.hp is None or max(0, unit.hp() - unit.damage) in wanted.hp)
        and (wanted.damage is None or unit.damage in wanted.damage)
        and (wanted.energy is None or len(unit.energy) in wanted.energy)
        and (wanted.uniforms is None or len(unit.uniforms) in wanted.uniforms)
        and (not wanted.ailment or bool(unit.ailments(wanted.ailment)))
    )


def multiplied(game: MusumeGame, user: Seat, amount: int, per: Per | None, you: Unit | None = None) -> int:
    if per is None:
        return amount
    seat = per.seat(user)
    if per.card is None:
        counted = _count(game, seat, _unit_of(game, seat, per, user, you), per.count)
    else:
        counted = sum(fits(card, per.card, fielded=per.count != "discard") for card in _face_up(game, seat, per.count))
    return per.multiply(amount, max(0, counted - per.beyond))


def _face_up(game: MusumeGame, seat: Seat, what: Countable) -> list[MusumeCard]:
    side = game.sides[seat]
    if what == "discard":
        return [game.cards[card] for card in side.discard]
    units = side.units[MAIN + 1 :] if what == "reserve" else side.units
    return [unit.card for unit in units if unit.state != "wrecked"]


def standing_effects(game: MusumeGame, seat: Seat, unit: Unit, verb: str) -> list[tuple[str, Standing, int]]:
    """The standing effects of one verb that apply to a unit now, each with its card and amount."""
    if verb not in game.matchup.standing_verbs:
        return []
    reaching = reaching_effects(game, seat, unit, verb) if "reach" in game.matchup.passives else []
    if not unit.has_standing():
        return reaching
    return [
        (card.id, effect, multiplied(game, seat, effect.number, effect.per, unit))
        for card in unit.with_uniforms()
        for effect in card.standing
        if effect.do == verb and effect.reach == "this" and _is_in_force(game, seat, effect, unit)
    ] + reaching


def reaching_effects(game: MusumeGame, seat: Seat, unit: Unit, verb: str) -> list[tuple[str, Standing, int]]:
    """Those of them that reach a whole side, from any unit or from the command in play."""
    found = []
    for owner, side in enumerate(game.sides):
        reaches = ("all", "yours" if owner == seat else "opposing")
        sources: list[tuple[MusumeCard, Unit | None]] = [
            (card, each) for each in side.units if each.state != "wrecked" for card in each.with_uniforms()
        ]
        if side.in_play:
            sources.append((game.cards[side.in_play], None))
        found += [
            (card.id, effect, multiplied(game, owner, effect.number, effect.per, source))
            for card, source in sources
            for effect in card.standing
            if effect.do == verb
            and effect.reach in reaches
            and (effect.only is None or unit_fits(unit, effect.only))
            and _is_in_force(game, owner, effect, source)
        ]
    return found


def _is_in_force(game: MusumeGame, seat: Seat, effect: Standing, source: Unit | None) -> bool:
    if effect.where != "any" and (source is game.sides[seat].units[MAIN]) != (effect.where == "main"):
        return False
    return all(holds(game, seat, condition, source) for condition in effect.conditions)


def blocks_effects(game: MusumeGame, seat: Seat, unit: Unit) -> bool:
    """Whether a guard, lasting or standing, keeps the effects of opposing skills from a unit."""
    return unit.is_warded() or any(each.blocks_effects for _, each, _ in standing_effects(game, seat, unit, "guard"))


def blocks_ailment(game: MusumeGame, seat: Seat, unit: Unit, ailment: Ailment) -> bool:
    guards = standing_effects(game, seat, unit, "guard")
    return any(blocked in (ailment, "any") for _, each, _ in guards for blocked in each.blocks_ailments)


def blocks_retreat(game: MusumeGame, seat: Seat, unit: Unit) -> bool:
    return any(each.blocks_retreat for _, each, _ in standing_effects(game, seat, unit, "retreat_cost"))


def retreat_cost(game: MusumeGame, seat: Seat, unit: Unit) -> int:
    cost = unit.card.retreat
    if "retreat_cost" in game.matchup.standing_verbs and (unit.has_standing() or "reach" in game.matchup.passives):
        for _, effect, amount in standing_effects(game, seat, unit, "retreat_cost"):
            if effect.amount == "all":
                return 0
            cost += amount
    return cost if cost > 0 else 0


def _unit_of(game: MusumeGame, seat: Seat, about: AboutUnit, user: Seat, you: Unit | None) -> Unit:
    side = game.sides[seat]
    if seat != user:
        return side.units[MAIN]
    return you or side.units[side.this_place() if about.unit == "this" else MAIN]


def _lead(game: MusumeGame, about: AboutUnit, user: Seat, you: Unit | None, what: Countable) -> int:
    """How much more of something a player has than the other. Damage is compared to the point."""
    seat = about.seat(user)
    own, opposing = (_unit_of(game, each, about, user, you) for each in (seat, other(seat)))
    if what == "damage":
        return own.damage - opposing.damage
    return _count(game, seat, own, what) - _count(game, other(seat), opposing, what)


def _count(game: MusumeGame, seat: Seat, unit: Unit, what: Countable) -> int:
    side = game.sides[seat]
    match what:
        case "energy":
            return len(unit.energy)
        case "uniforms":
            return len(unit.uniforms)
        case "units":
            return sum(each.state != "wrecked" for each in side.units)
        case "reserve":
            return len(side.standing_reserve())
        case "wrecks":
            return sum(each.state == "wrecked" for each in side.units)
        case "damage":
            return unit.damage // DAMAGE_STEP
        case "retreat":
            return retreat_cost(game, seat, unit)
        case "ailments":
            return len(unit.ailments())
        case "field_energy":
            return sum(len(each.energy) for each in side.units)
        case "hand" | "discard":
            return len(side.pile(what))
