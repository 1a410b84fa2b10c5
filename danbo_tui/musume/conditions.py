"""What a card can ask about the table. Only public facts are read, so a forecast gives nothing away."""

from danbo_tui.core.effects import within
from danbo_tui.core.seats import Seat
from danbo_tui.musume.effects import AboutUnit, Condition, Countable, Per, Standing
from danbo_tui.musume.state import MAIN, MusumeGame, Side, Unit


def holds(game: MusumeGame, user: Seat, condition: Condition, you: Unit | None = None) -> bool:
    side, unit = _subject(game, user, condition, you)
    return (
        (condition.name is None or condition.name.matches(unit.card.name))
        and condition.attribute in (None, unit.card.attribute)
        and condition.weapon in (None, unit.card.weapon)
        and (not condition.state or unit.state in condition.state)
        and within(condition.hp, max(0, unit.hp() - unit.damage))
        and within(condition.hand, len(side.hand))
        and within(condition.energy, len(unit.energy))
        and within(condition.uniforms, len(unit.uniforms))
        and within(condition.reserve, _count(side, unit, "reserve"))
        and within(condition.wrecks, _count(side, unit, "wrecks"))
    )


def multiplied(game: MusumeGame, user: Seat, amount: int, per: Per | None, you: Unit | None = None) -> int:
    return amount if per is None else per.multiply(amount, _count(*_subject(game, user, per, you), per.count))


def standing_effects(game: MusumeGame, seat: Seat, unit: Unit, verb: str) -> list[tuple[str, Standing, int]]:
    """The unit's and its uniforms' standing effects of one verb that apply now, each with its card and amount."""
    if not unit.has_standing():
        return []
    return [
        (card.id, effect, multiplied(game, seat, effect.amount, effect.per, unit))
        for card in unit.with_uniforms()
        for effect in card.standing
        if effect.do == verb and all(holds(game, seat, condition, unit) for condition in effect.conditions)
    ]


def retreat_cost(game: MusumeGame, seat: Seat, unit: Unit) -> int:
    cost = unit.card.retreat
    if unit.has_standing():
        for _, _, amount in standing_effects(game, seat, unit, "retreat_cost"):
            cost += amount
    return cost if cost > 0 else 0


def _subject(game: MusumeGame, user: Seat, about: AboutUnit, you: Unit | None) -> tuple[Side, Unit]:
    side = game.sides[about.seat(user)]
    if you and about.who == "you":
        return side, you
    return side, side.units[side.this_place() if about.unit == "this" else MAIN]


def _count(side: Side, unit: Unit, what: Countable) -> int:
    match what:
        case "energy":
            return len(unit.energy)
        case "uniforms":
            return len(unit.uniforms)
        case "reserve":
            return len(side.standing_reserve())
        case "wrecks":
            return sum(each.state == "wrecked" for each in side.units)
