"""A unit, command or uniform as a tile shows it."""

from collections.abc import Iterator
from functools import lru_cache

from danbo_tui.core.seats import Seat
from danbo_tui.musume.cards import Command, MusumeCard, Skill, Uniform, UnitCard
from danbo_tui.musume.state import MAIN
from danbo_tui.present.card_text import by_hand_facts
from danbo_tui.present.marks import attribute_label
from danbo_tui.present.musume.table_model import MusumeTableModel
from danbo_tui.present.prompt import Face, Fact
from danbo_tui.text.brief import brief_effects
from danbo_tui.text.musume.brief import brief_ability, brief_in_play, brief_skill, brief_standing, brief_triggers
from danbo_tui.text.musume.cards import skill_name, wearers_text
from danbo_tui.text.translator import Translator


def face(model: MusumeTableModel, seat: Seat, card_id: str) -> Face:
    say, card = model.say, model.card(card_id)
    hp = ""
    if card.kind == "unit":
        hp = f"HP{card.hp}"
    elif card.kind == "uniform" and card.hp:
        hp = f"HP+{card.hp}"
    return Face(card, hp, attribute_label(card.attribute, say), say(f"word.kind.{card.kind}"), facts=_facts(card, say))


def fighter(model: MusumeTableModel, seat: Seat) -> Face | None:
    units = model.view.sides[seat].units
    return Face(model.card(units[MAIN].card), state=units[MAIN].state) if units else None


@lru_cache(maxsize=512)
def _facts(card: MusumeCard, say: Translator) -> tuple[Fact, ...]:
    if card.kind == "unit":
        return (*by_hand_facts(card, say), *_unit_facts(card, say))
    if card.kind == "uniform":
        return (*by_hand_facts(card, say), *_uniform_facts(card, say))
    return command_facts(card, say)


def command_facts(card: Command, say: Translator) -> tuple[Fact, ...]:
    effects = [Fact(brief_effects(card.effects, say, card.pay))] if card.effects or card.pay else []
    effects += by_hand_facts(card, say)
    if card.stays:
        return (*effects, Fact(brief_in_play(card, say)), Fact(say("ability.stays.heading")))
    return tuple(effects) or (Fact(say("card.no_effect")),)


def _unit_facts(unit: UnitCard, say: Translator) -> Iterator[Fact]:
    yield from (_skill(skill, say) for skill in unit.skills)
    yield from (Fact(say(f"musume_card.{flag}")) for flag in ("decoy", "leaves_no_wreck") if getattr(unit, flag))
    yield from beside_skills(unit, say)
    if unit.advantage:
        yield Fact(say("table.musume.advantage") + say(f"word.attribute.{unit.advantage}"))
    yield Fact(say("table.musume.retreat_cost", cost=unit.retreat))
    yield Fact(say(f"word.weapon.{unit.weapon}"))


def _uniform_facts(uniform: Uniform, say: Translator) -> Iterator[Fact]:
    if uniform.damage:
        yield Fact(say("musume_card.damage_bonus", damage=uniform.damage))
    yield from (_skill(skill, say) for skill in uniform.skills)
    yield from beside_skills(uniform, say)
    yield Fact(say("card.passage", heading=say("musume_card.heading.fits"), body=wearers_text(uniform, say)))


def beside_skills(card: UnitCard | Uniform, say: Translator) -> Iterator[Fact]:
    yield from (Fact(brief_standing(effect, say)) for effect in card.standing)
    for ability in card.abilities:
        name = ability.name.in_language(say.language)
        yield Fact(say("card.passage", heading=name, body=brief_ability(ability, say)), name)
    yield from (Fact(say("card.passage", **each._asdict())) for each in brief_triggers(card, say))


def _skill(skill: Skill, say: Translator) -> Fact:
    name, damage = skill_name(skill, say), "" if skill.damage is None else str(skill.damage)
    parts = say("table.musume.needs", cost=skill.cost), damage and say("table.musume.deals", sum=damage)
    body = say("word.comma").join(filter(None, (*parts, brief_skill(skill, say))))
    return Fact(say("card.passage", heading=name, body=body), name, damage)
