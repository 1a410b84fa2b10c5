"""Skills and standing effects in a few words."""

from functools import lru_cache

from danbo_tui.musume.cards import Skill
from danbo_tui.musume.effects import Standing
from danbo_tui.text.musume.cards import MusumeWording, SkillWording, standing_clause
from danbo_tui.text.translator import Translator, briefly


@lru_cache(maxsize=1024)
def brief_skill(skill: Skill, say: Translator) -> str:
    """A skill's effects, without its name, cost and damage."""
    wording = MusumeWording if skill.damage is None else SkillWording
    parts = wording(briefly(say)).run_on(skill.effects, skill.pay), MusumeWording(briefly(say)).run_on(skill.after)
    return say("brief.between").join(filter(None, parts))


def brief_standing(effect: Standing, say: Translator) -> str:
    return standing_clause(effect, briefly(say))
