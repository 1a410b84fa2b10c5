"""The text of units, commands and uniforms."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from danbo_tui.core import effects
from danbo_tui.core.costs import Branching, Cost
from danbo_tui.core.effects import Effect
from danbo_tui.core.moves import PLACES
from danbo_tui.core.words import Whose
from danbo_tui.musume import choice_verbs, field_verbs, verbs
from danbo_tui.musume.cards import MusumeCard, Skill, Uniform, UnitCard
from danbo_tui.musume.effects import Ability, AboutUnit, Condition, Standing, Trigger
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.transfers import Look
from danbo_tui.text.grammar import either, one_after_another, paragraph, sentence
from danbo_tui.text.musume.units import UnitWording, ailment_names, skills_text
from danbo_tui.text.translator import Translator
from danbo_tui.text.wording import Passage


class MusumeWording(UnitWording):
    def clause(self, effect: Effect) -> str:
        assert isinstance(effect, verbs.Verb)
        if not (isinstance(effect, UnitEffect) and effect.unit == "main"):
            self._just_named = None
        match effect:
            case verbs.DrawUntil():
                return self.say(f"musume_card.do.draw_until.{effect.target}", hand=effect.hand)
            case verbs.MoveCards() | Look():
                return self.transfer(effect, effect.card)
            case verbs.DamageBonus(turn="next"):
                key = f"musume_card.do.damage_bonus.next.{effect.target}"
                return self.changed(key, effect, unit=self.main_unit(effect.target))
            case verbs.DamageBonus():
                return self.changed(self.bonus_key(effect.target), effect)
            case verbs.Draw():
                return self.say(f"musume_card.do.draw.{effect.target}", amount=effect.amount)
            case choice_verbs.May():
                return self.say("musume_card.do.may", clause=self.option(effect.effects))
            case choice_verbs.CopySkill():
                return _copied(effect.chosen, self.say)
            case Branching():
                return self.branching(effect)
            case verbs.Mill():
                return self.say("cost.top", amount=effect.amount, whose=self.whose(effect.target))
            case verbs.Judge():
                return self._judge(effect)
            case field_verbs.Deploy():
                return self.say("musume_card.do.deploy", **self._picked(effect, effect.card, "unit"))
            case verbs.EndTurn() | verbs.DiscardInPlay():
                return self.say(f"musume_card.do.{effect.do}")
            case UnitEffect():
                return self._unit_clause(effect)
        assert_never(effect)

    def _judge(self, effect: verbs.Judge) -> str:
        if effect.times == 1:
            return self.say("musume_card.do.judge")
        repeat = "until_failure" if effect.until_failure else "several"
        clause = self.say(f"musume_card.do.judge.{repeat}", times=effect.times)
        return self.say("musume_card.needed", clause=clause, count=effect.needed) if effect.needed else clause

    def part_of_payment(self, cost: Cost) -> str:
        """It goes without saying that a unit must have the energy that it pays."""
        if isinstance(cost.effect, UnitEffect):
            return self.clause(cost.effect.model_copy(update={"only": None}))
        return super().part_of_payment(cost)

    def answer(self, effect: Branching, index: int) -> str:
        return super().answer(effect, index) or sentence(self.say("musume_card.do.may.decline"), self.say)

    def option(self, effects: Sequence[Effect]) -> str:
        clause, self._just_named = super().option(effects), None
        return clause

    def bonus_key(self, target: Whose) -> str:
        return f"musume_card.do.damage_bonus.{target}"

    def _subject(self, about: AboutUnit) -> str:
        if about.unit == "main":
            return self.refer_to(about.who)
        self._just_named = None
        return self.say("musume_card.this_unit")

    def changed(self, key: str, effect: verbs.DamageBonus | Standing, **facts: str) -> str:
        if effect.amount == "all":
            return self.say(f"{key}.all", **facts)
        clause = self.say(f"{key}.{'less' if effect.amount < 0 else 'more'}", amount=abs(effect.amount), **facts)
        return self._per(clause, effect.amount, effect.per)

    def facts(self, condition: effects.Condition) -> Iterator[str]:
        assert isinstance(condition, Condition)
        say, whose = self.say, self.whose(condition.who)
        for key, value in self._unit_facts(condition):
            yield say(f"musume_card.if.{key}", unit=self._subject(condition), value=value)
        if condition.retreat:
            cost = self.span(condition.retreat, "bare")
            yield say("musume_card.if.retreat", unit=self._subject(condition), value=cost)
        if condition.hand or condition.discard or condition.reserve or condition.wrecks or condition.comparisons():
            self._just_named = None
        for zone in ("hand", "discard"):
            if (limits := getattr(condition, zone)) is not None:
                yield say("card.pile_has", whose=whose, zone=say(f"word.zone.{zone}"), span=self.span(limits, "cards"))
        for key in ("reserve", "wrecks"):
            if (limits := getattr(condition, key)) is not None:
                yield say(f"musume_card.if.{key}", whose=whose, span=self.span(limits, key))
        for how, what in condition.comparisons():
            rival: Whose = "opponent" if condition.who == "you" else "you"
            unit = say("musume_card.this_unit") if condition.unit == "this" else self.main_unit(condition.who)
            own = say(f"musume_card.number_of.{what}", unit=unit, whose=whose)
            opposing = say(f"musume_card.number_of.{what}", unit=self.main_unit(rival), whose=self.whose(rival))
            yield say(f"musume_card.if.{how}", own=own, opposing=opposing)

    def trigger(self, trigger: effects.Trigger, on_uniform: bool = False, brief: bool = False) -> Passage:
        assert isinstance(trigger, Trigger)
        when = "worn" if on_uniform and trigger.when == "equipped" else trigger.when
        body = self._gated("may" if trigger.optional else "must", trigger, brief)
        return Passage(self.say(f"card.when.{when}"), body)

    def ability(self, ability: Ability, brief: bool = False) -> Passage:
        often = self.say(f"ability.{'repeatable' if ability.repeatable else 'once'}")
        return Passage(self.say("ability.heading", name=ability.name), self._gated("usable", ability, brief, often))

    def _gated(self, key: str, part: Trigger | Ability, brief: bool, often: str = "") -> str:
        facts = self.requirements(part)
        self._just_named = None
        text = (self.run_on if brief else self.text)(part.effects, part.pay if isinstance(part, Ability) else ())
        text = self.say(f"ability.{key}_if" if facts else f"ability.{key}", facts=facts, text=text, often=often)
        for condition in part.unless:
            self._just_named = None
            text = self.say("ability.unless", text=text, facts=self.facts_text([condition]))
        return text

    def reached(self, effect: Standing) -> str:
        return self._only(self.say(f"ability.reach.{effect.reach}"), effect.only)

    def requirements(self, part: Trigger | Ability | Standing) -> str:
        """Where the unit must stand, and what else must hold."""
        where = "" if part.where == "any" else self.say(f"ability.where.{part.where}")
        return self.say("card.also").join(filter(None, (where, self.facts_text(part.conditions))))

    def sequels(self, effect: Effect) -> list[tuple[str, Sequence[Effect]]]:
        if isinstance(effect, verbs.Judge):
            how = ".each" if effect.times > 1 and not effect.needed else ""
            return [(f"musume_card.on_success{how}", effect.win), (f"musume_card.on_failure{how}", effect.lose)]
        return super().sequels(effect)


class SkillWording(MusumeWording):
    def bonus_key(self, target: Whose) -> str:
        return "musume_card.do.damage_bonus.skill" if target == "you" else super().bonus_key(target)


class _StandingWording(MusumeWording):
    def main_unit(self, who: Whose) -> str:
        return self.say("musume_card.this_unit") if who == "you" else super().main_unit(who)

    def pronoun(self, who: Whose) -> str:
        return self.say("musume_card.this_unit_again") if who == "you" else super().pronoun(who)


def _copied(skill: Skill | None, say: Translator) -> str:
    if skill is None:
        return say("musume_card.do.copy_skill")
    damage = [] if skill.damage is None else [say("musume_card.do.copy_skill.damage", count=skill.damage)]
    effects = [*SkillWording(say).clauses(skill.effects), *MusumeWording(say).clauses(skill.after)]
    return say("card.passage", heading=skill_name(skill, say), body=say("brief.between").join(damage + effects))


def standing_text(effect: Standing, say: Translator, on_unit: bool = True) -> str:
    return sentence(standing_clause(effect, say, on_unit), say)


def standing_clause(effect: Standing, say: Translator, on_unit: bool = True, brief: bool = False) -> str:
    wording = _StandingWording(say) if on_unit else MusumeWording(say)
    facts = wording.requirements(effect)
    unit = wording.refer_to("you") if effect.reach == "this" else wording.reached(effect)
    parts: list[str] = []

    def named() -> str:
        return wording.pronoun("you") if parts and effect.reach == "this" else unit

    if effect.amount or not (effect.blocks or effect.blocks_retreat):
        skills = skills_text(effect.against, say, effect.hit)
        parts.append(wording.changed(f"musume_card.standing.{effect.do}", effect, unit=unit, skills=skills))
    if effect.blocks_retreat:
        parts.append(say("musume_card.standing.blocks_retreat", unit=named()))
    if effect.blocks_effects:
        parts.append(say("musume_card.standing.blocks_effects", unit=named()))
    if effect.blocks_ailments:
        ailments = ailment_names(effect.blocks_ailments, say, "none_of")
        parts.append(say("musume_card.standing.blocks_ailments", unit=named(), ailments=ailments))
    clause = say("brief.between").join(parts) if brief else one_after_another(parts, say)
    if brief and effect.reach != "this":
        # The short forms name no unit.
        clause = say("ability.for", units=unit, clause=clause)
    return say("musume_card.while", facts=facts, clause=clause) if facts else clause


def skill_text(skill: Skill, say: Translator) -> str:
    """A skill's effects, without its name, cost and damage."""
    if skill.damage is None:
        return MusumeWording(say).text(skill.effects + skill.after, skill.pay)
    after = list(MusumeWording(say).clauses(skill.after))
    if after:
        after[0] = say("musume_card.after", clause=after[0])
    return paragraph(
        (SkillWording(say).text(skill.effects, skill.pay), *(sentence(clause, say) for clause in after)), say
    )


def place_name(place: str | int, say: Translator) -> str:
    """`main` or `r1` in words. A place's index will do too."""
    index = place if isinstance(place, int) else PLACES.index(place)
    return say("musume_card.reserve_place", number=index) if index else say("word.zone.main")


def wearers_text(uniform: Uniform, say: Translator) -> str:
    if uniform.fits_any:
        return say("musume_card.any_unit")
    return either((name.in_language(say.language) for name in uniform.fits or (uniform.name,)), say)


def traits(card: MusumeCard, say: Translator) -> Iterator[str]:
    yield say(f"word.attribute.{card.attribute}")
    if card.kind == "unit":
        yield say("musume_card.hp", hp=card.hp)
        yield say(f"word.weapon.{card.weapon}")
    elif card.kind == "uniform":
        if card.hp:
            yield say("musume_card.hp_bonus", hp=card.hp)
        if card.damage:
            yield say("musume_card.damage_bonus", damage=card.damage)


def passages(card: MusumeCard, say: Translator) -> Iterator[Passage]:
    if card.kind == "unit":
        yield from _abilities(card, say)
        for flag in ("decoy", "leaves_no_wreck", "equips_at_once"):
            if getattr(card, flag):
                yield Passage(say("musume_card.heading.standing"), say(f"musume_card.{flag}"))
        if card.advantage:
            attribute = say(f"word.attribute.{card.advantage}")
            yield Passage(say("musume_card.heading.advantage"), say("musume_card.advantage", attribute=attribute))
        cost = say("musume_card.retreat" if card.retreat else "musume_card.free_retreat", cost=card.retreat)
        yield Passage(say("musume_card.heading.retreat"), cost)
    elif card.kind == "uniform":
        yield Passage(say("musume_card.heading.fits"), wearers_text(card, say))
        yield from _abilities(card, say)
    else:
        if card.effects or card.pay or not (card.stays or card.text):
            yield Passage(say("card.effect"), MusumeWording(say).text(card.effects, card.pay) or say("card.no_effect"))
        if card.stays:
            yield Passage(
                say("ability.stays.heading"), paragraph((in_play_text(card, say), say("ability.stays.body")), say)
            )


def in_play_text(card: MusumeCard, say: Translator) -> str:
    standing = (standing_text(effect, say, on_unit=False) for effect in card.standing)
    lent = (say("ability.lent", name=each.name, text=MusumeWording(say).ability(each).body) for each in card.abilities)
    return paragraph((*standing, *lent), say)


def _abilities(card: UnitCard | Uniform, say: Translator) -> Iterator[Passage]:
    for skill in card.skills:
        key = "musume_card.skill_cost" if skill.damage is None else "musume_card.skill_numbers"
        numbers = say(key, cost=skill.cost or say("card.range.none"), damage=skill.damage)
        yield Passage(skill_name(skill, say), paragraph((numbers, skill_text(skill, say)), say))
    for effect in card.standing:
        yield Passage(say("musume_card.heading.standing"), standing_text(effect, say))
    yield from (MusumeWording(say).ability(ability) for ability in card.abilities)
    yield from (MusumeWording(say).trigger(trigger, card.kind == "uniform") for trigger in card.triggers)


def skill_name(skill: Skill, say: Translator) -> str:
    return say("musume_card.ex", name=skill.name) if skill.ex else skill.name.in_language(say.language)
