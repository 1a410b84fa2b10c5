"""Skills, abilities, triggers and standing effects in a few words."""

from functools import lru_cache

from danbo_tui.musume.cards import MusumeCard, Skill, Uniform, UnitCard
from danbo_tui.musume.effects import Ability, Standing
from danbo_tui.text.musume.cards import MusumeWording, SkillWording, standing_clause
from danbo_tui.text.translator import Translator, briefly
from danbo_tui.text.wording import Passage


@lru_cache(maxsize=1024)
def brief_skill(skill: Skill, say: Translator) -> str:
    """A skill's effects, without its name, cost and damage."""
    wording = MusumeWording if skill.damage is None else SkillWording
    parts = wording(briefly(say)).run_on(skill.effects, skill.pay), MusumeWording(briefly(say)).run_on(skill.after)
    return say("brief.between").join(filter(None, parts))


def brief_standing(effect: Standing, say: Translator) -> str:
    return standing_clause(effect, briefly(say), brief=True)


def brief_in_play(card: MusumeCard, say: Translator) -> str:
    clauses = (standing_clause(effect, briefly(say), on_unit=False, brief=True) for effect in card.standing)
    lent = (say("ability.lent_briefly", name=ability.name) for ability in card.abilities)
    return say("brief.between").join((*clauses, *lent))


@lru_cache(maxsize=256)
def brief_ability(ability: Ability, say: Translator) -> str:
    return MusumeWording(briefly(say)).ability(ability, brief=True).body


@lru_cache(maxsize=256)
def brief_triggers(card: UnitCard | Uniform, say: Translator) -> tuple[Passage, ...]:
    on_uniform = card.kind == "uniform"
    return tuple(MusumeWording(briefly(say)).trigger(trigger, on_uniform, brief=True) for trigger in card.triggers)
