"""Facts about a Soukou Musume move."""

from collections.abc import Callable, Iterable, Iterator

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import SEAT_NAMES, other
from danbo_tui.musume.cards import Skill
from danbo_tui.musume.events import Promoted
from danbo_tui.musume.resolve import MusumeEffect, UnitEffect
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.verbs import Judge, Switched
from danbo_tui.musume.view import SideView, UnitView
from danbo_tui.teach.advice import musume_odds
from danbo_tui.teach.advice.musume_skills import best_blow, blow_after, threat
from danbo_tui.teach.advice.plan import Plan


def facts(plan: Plan) -> Iterator[str]:
    after = plan.preview.view
    if after.ending == "deck":
        yield plan.say("musume.decked." + ("opponent" if after.winner == SEAT_NAMES[plan.seat] else "you"))
    yield from _MOVES[plan.move.kind](plan)


def _name(plan: Plan, unit: UnitView) -> str:
    return plan.narrator.card(unit.card)


def _unit_at(side: SideView, place: str) -> UnitView:
    return side.units[PLACES.index(place)]


def _skills(plan: Plan, unit: UnitView) -> list[Skill]:
    return [skill for card in (unit.card, *unit.uniforms) for skill in plan.matchup.cards[card].skills]


def _has_reserve(side: SideView) -> bool:
    return any(unit.state != "wrecked" for unit in side.units[1:])


def _condition(plan: Plan, unit: UnitView) -> str:
    return plan.say("musume.condition", unit=_name(plan, unit), hp=unit.hp_left, energy=unit.energy_count)


def _advantage(plan: Plan, number: str) -> Iterator[str]:
    card, target = plan.matchup.cards[number], plan.matchup.cards[plan.theirs.units[MAIN].card]
    if card.advantage == target.attribute and plan.theirs.units[MAIN].hp_left:
        yield plan.say("musume.advantage", unit=card.name, target=target.name)


def _effect_texts(plan: Plan, effects: Iterable[MusumeEffect]) -> Iterator[str]:
    """A judgement's whole text is too long for a hint, so only its prize is told."""
    for effect in effects:
        if isinstance(effect, Judge):
            yield from (plan.say("musume.if_won", text=text) for text in plan.effect_texts(effect.win))
        else:
            yield from plan.effect_texts([effect])


def _better_blow(plan: Plan) -> Iterator[str]:
    """Said if the move lets the player strike harder this turn."""
    before, after = best_blow(plan.imagine()), blow_after(plan)
    target = plan.preview.view.sides[other(plan.seat)].units[MAIN]
    if after > before and after >= target.hp_left:
        yield plan.say("musume.blow.wrecks", after=after, target=_name(plan, target))
    elif after > before and plan.question.name == "main":
        yield plan.say("musume.blow", before=before, after=after)


def _lead(plan: Plan) -> Iterator[str]:
    yield plan.say("musume.lead", unit=plan.card.name, hp=plan.card.hp, retreat=plan.card.retreat)
    if len(plan.view.legal) == 1:
        yield plan.say("musume.only_unit")
    elif plan.card.skills:
        skill = min(plan.card.skills, key=lambda skill: skill.cost)
        yield plan.say("musume.cheapest", skill=skill.name, cost=skill.cost)


def _extra(plan: Plan) -> Iterator[str]:
    count = int(plan.move.args[0])
    key = "musume.extra" if count else "musume.no_extra"
    yield plan.say(key, hand=plan.mine.hand_size + count, deck=plan.mine.deck_size - count)


def _deploy(plan: Plan) -> Iterator[str]:
    if not _has_reserve(plan.mine):
        yield plan.say("musume.no_reserve", unit=_name(plan, plan.mine.units[MAIN]))
    yield plan.say("musume.deploy", unit=plan.card.name, hp=plan.card.hp)
    yield from _advantage(plan, plan.card.id)
    yield from _better_blow(plan)


def _charge(plan: Plan) -> Iterator[str]:
    unit = _unit_at(plan.mine, plan.move.args[1])
    energy = unit.energy_count + 1
    if out_of_reach := [skill for skill in _skills(plan, unit) if skill.cost >= energy]:
        skill = min(out_of_reach, key=lambda skill: skill.cost)
        key = "musume.unlocks" if skill.cost == energy else "musume.nearer"
        yield plan.say(key, unit=_name(plan, unit), energy=energy, skill=skill.name, cost=skill.cost)
    else:
        yield plan.say("musume.energy", unit=_name(plan, unit), energy=energy, retreat=unit.retreat)
    yield from _better_blow(plan)
    if plan.mine.deck_size:
        yield plan.say("musume.charge_draws")


def _equip(plan: Plan) -> Iterator[str]:
    uniform, unit = plan.card, _unit_at(plan.mine, plan.move.args[1])
    name = _name(plan, unit)
    yield from _better_blow(plan)
    if uniform.hp:
        yield plan.say("musume.hp", unit=name, before=unit.hp_left, after=unit.hp_left + uniform.hp)
    for skill in uniform.skills[:1]:
        yield plan.say("musume.lends", unit=name, skill=skill.name, cost=skill.cost)
    if uniform.damage > 0:
        yield plan.say("musume.adds_damage", unit=name, damage=uniform.damage)
    yield plan.say("musume.uniform_is_free")


def _use(plan: Plan) -> Iterator[str]:
    changes = list(_changes(plan))
    yield from changes
    if odds := musume_odds.sentence(plan):
        yield odds
    if not changes:
        yield from _effect_texts(plan, plan.card.effects)
    yield plan.say(f"musume.{plan.card.kind}_is_free")


def _changes(plan: Plan) -> Iterator[str]:
    """What the move's effects are sure to do to the units' HP and states, and to the player's skills."""
    if not plan.preview.whole or any(isinstance(event, Switched | Promoted) for event in plan.preview.events):
        return
    for seat in (other(plan.seat), plan.seat):
        for old, new in zip(plan.view.sides[seat].units, plan.preview.view.sides[seat].units, strict=True):
            unit = plan.say("musume.unit." + ("you" if seat == plan.seat else "opponent"), unit=_name(plan, old))
            if old.hp_left != new.hp_left:
                yield plan.say("musume.takes_hp", unit=unit, before=old.hp_left, after=new.hp_left)
            elif old.state != new.state and new.state != "wrecked":
                yield plan.say(f"musume.state.{new.state}", unit=unit)
    yield from _better_blow(plan)


def _retreat(plan: Plan) -> Iterator[str]:
    main = plan.mine.units[MAIN]
    if (damage := threat(plan)) >= main.hp_left:
        yield plan.say("musume.threat", unit=_name(plan, main), hp=main.hp_left, damage=damage)
    yield from _better_blow(plan)
    yield from _promote(plan)


def _promote(plan: Plan) -> Iterator[str]:
    unit = _unit_at(plan.mine, plan.move.args[0])
    yield _condition(plan, unit)
    yield from _advantage(plan, unit.card)
    if unit.hp_left > max((each.hp_left for each in plan.mine.units if each is not unit), default=0):
        yield plan.say("musume.most_hp", unit=_name(plan, unit))


def _skill(plan: Plan) -> Iterator[str]:
    skill, target = _skills(plan, plan.mine.units[MAIN])[int(plan.move.args[0]) - 1], plan.theirs.units[MAIN]
    forecast = plan.imagine().forecast(plan.move)
    least, most = sorted(each.total for each in forecast) if forecast else (0, 0)
    if forecast:
        key = "musume.deals" + (".range" if least < most else "")
        yield plan.say(key, skill=skill.name, least=least, most=most, target=_name(plan, target), hp=target.hp_left)
    if least >= target.hp_left:
        yield plan.say("musume.wrecks" if _has_reserve(plan.theirs) else "musume.wrecks.last")
    if odds := musume_odds.sentence(plan):
        yield odds
    # The skill's own bonuses are in the forecast already.
    others = [effect for effect in skill.effects if not (effect.do == "damage_bonus" and effect.target == "you")]
    yield from _effect_texts(plan, [*others, *skill.after])
    if forecast and any(term.label == "advantage" for term in forecast.sure.terms):
        yield plan.say("musume.doubled")
    if sum(move.kind == "skill" for move in plan.view.legal) == 1:
        yield plan.say("musume.only_skill")
    elif least == best_blow(plan.imagine()):
        yield plan.say("musume.strongest")
    elif not forecast:
        yield _condition(plan, plan.mine.units[MAIN])


def _end(plan: Plan) -> Iterator[str]:
    if not plan.theirs.deck_size:
        yield plan.say("musume.cannot_draw")
    skills = [offer for offer in plan.imagine().offers(plan.seat) if offer.move.kind == "skill"]
    refusals = [offer.refusal for offer in skills if offer.refusal]
    if refusals and len(refusals) == len(skills):
        yield plan.narrator.reason(min(refusals, key=lambda refusal: refusal.need))
    if len(plan.view.legal) == 1:
        yield plan.say("musume.nothing_left")
    elif plan.mine.hand_size:
        yield plan.say("musume.keep_hand", count=plan.mine.hand_size)
    else:
        yield _condition(plan, plan.mine.units[MAIN])


def _choose(plan: Plan) -> Iterator[str]:
    changes = list(_changes(plan))
    yield from changes
    if isinstance(plan.question.effect, UnitEffect) and not changes:
        yield _condition(plan, _unit_at(plan.view.sides[plan.question.owner()], plan.move.args[0]))
    if odds := musume_odds.sentence(plan):
        yield odds


_MOVES: dict[str, Callable[[Plan], Iterator[str]]] = {
    "lead": _lead, "extra": _extra, "deploy": _deploy, "charge": _charge, "equip": _equip, "use": _use,
    "retreat": _retreat, "promote": _promote, "skill": _skill, "end": _end, "choose": _choose, "done": _choose,
}  # fmt: skip
