"""How much a skill deals (M11)."""

from functools import lru_cache

from danbo_tui.core.effects import within
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.sums import Sum, Term, add_up
from danbo_tui.musume.conditions import standing_effects
from danbo_tui.musume.state import MAIN, MusumeGame, Unit


def skill_damage(game: MusumeGame, seat: Seat, number: int, user: Unit, target: Unit) -> Sum | None:
    """Skill `number`'s damage as things stand, or None if it prints none or its uniform has been taken off."""
    skills = user.skills()
    printed = skills[number - 1].damage if number <= len(skills) else None
    if printed is None:
        return None
    damage = _as_printed(printed, user.skill_source(number))
    for uniform in user.uniforms:
        if uniform.damage:
            damage = damage.then(Term("uniform", uniform.damage, "M8", uniform.id))
    for card, _, amount in standing_effects(game, seat, user, "damage_bonus"):
        damage = damage.then(Term("effect", amount, "M11", card))
    for bonus in game.sides[seat].bonuses:
        damage = damage.then(Term("effect", bonus.amount, "M11", bonus.card))
    for boost in user.lasting:
        if boost.do == "boost" and boost.until == game.turn:
            damage = damage.then(Term("effect", boost.amount, "M11", boost.card))
    damage = damage.at_least_zero("M11")
    if user.card.has_advantage_over(target.card) and target is game.sides[other(seat)].units[MAIN]:
        damage = damage.then(Term("advantage", 2, "M11", user.card.id, times=True))
    return _guarded(game, other(seat), target, user, damage)


def _guarded(game: MusumeGame, owner: Seat, target: Unit, user: Unit, damage: Sum) -> Sum:
    applies, hit = (None, user.card.weapon), damage.total
    stoppers = []
    for card, effect, amount in standing_effects(game, owner, target, "guard"):
        if effect.against not in applies or not within(effect.hit, hit):
            continue
        if effect.amount == "all":
            stoppers.append(card)
        elif amount or not effect.blocks:
            damage = damage.then(Term("guard", -amount, "M11", card))
    for lasting in target.lasting:
        if lasting.against not in applies or not within(lasting.hit, hit):
            continue
        if lasting.do == "guard":
            damage = damage.then(Term("guard", -lasting.amount, "M11", lasting.card))
        elif lasting.do == "block":
            damage = damage.then(Term("guard", 0, "M11", lasting.card, times=True))
    for card in stoppers:
        damage = damage.then(Term("guard", 0, "M11", card, times=True))
    return damage.at_least_zero("M11")


@lru_cache(maxsize=1024)
def _as_printed(damage: int, card: str) -> Sum:
    return add_up(Term("skill", damage, "M11", card))
