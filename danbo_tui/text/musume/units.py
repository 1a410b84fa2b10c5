"""The words for verbs that act on units, and for what lasts on a unit."""

from collections.abc import Iterator, Sequence
from typing import Literal, assert_never

from danbo_tui.core.effects import Range
from danbo_tui.core.fields import ALL
from danbo_tui.core.words import Whose
from danbo_tui.musume import ailments, energy_verbs, field_verbs, unit_verbs, verbs
from danbo_tui.musume.effects import Filter, Per, UnitFilter, Weapon
from danbo_tui.musume.picks import PickingEffect
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.state import AILMENTS, Lasting
from danbo_tui.text.grammar import either, listed
from danbo_tui.text.translator import Translator
from danbo_tui.text.wording import Wording, span_text


class UnitWording(Wording):
    _just_named: Whose | None = None
    """Whose main unit the text has just spoken of, and may call `it`. So phrases must be made in reading order."""

    def _unit_clause(self, effect: UnitEffect) -> str:
        assert isinstance(effect, verbs.Verb)
        match effect:
            case ailments.Afflict():
                return self._afflict(effect)
            case ailments.Cure():
                return self._on_units(effect, ailments=ailment_names(effect.ailment, self.say))
            case unit_verbs.Switch():
                return self._only(self._on_units(effect, f".{effect.target}.{effect.chooser}"), effect.only)
            case energy_verbs.MoveEnergy():
                route = effect.to if effect.to in ("main", "reserve") else "other"
                return self._on_units(effect, f".{route}", taker=self._taker(effect.target, effect.to))
            case unit_verbs.MoveDamage():
                clause = self._on_units(effect, taker=self._taker(effect.target, effect.to))
                return self.say("musume_card.safely", clause=clause) if effect.safely else clause
            case field_verbs.Equip():
                return self._on_units(effect, "", **self._picked(effect, effect.card, "uniform"))
            case energy_verbs.Energize() if effect.source != "deck":
                return self._on_units(effect, ".picked", **self._picked(effect, None, "card"))
            case field_verbs.Unequip():
                return self._on_units(effect, f".{effect.to}")
            case field_verbs.Recall():
                cards = "with_cards" if effect.with_cards else "alone"
                return self._on_units(effect, ".discard" if effect.to == "discard" else f".{effect.to}.{cards}")
            case unit_verbs.Damage():
                return self._per(self._on_units(effect), effect.amount, effect.per)
            case unit_verbs.Guard():
                return self._guard(effect)
            case unit_verbs.Inflict():
                return self._on_units(effect, state=self.say(f"word.state.{effect.state}"))
            case (
                unit_verbs.Heal()
                | unit_verbs.Repair()
                | unit_verbs.Pin()
                | energy_verbs.Energize()
                | energy_verbs.DiscardEnergy()
                | energy_verbs.ReturnEnergy()
            ):
                return self._on_units(effect)
        assert_never(effect)

    def _on_units(self, effect: UnitEffect, variant: str = "", **more: str) -> str:
        aimed_at = self._aim(effect.target, effect.unit)
        unit = self.refer_to(effect.target) if effect.unit == "main" else aimed_at
        amount = getattr(effect, "amount", None)
        facts = {
            "unit": self._only(unit, effect.only),
            "count": self.counted("musume_card.how_many", amount or 0),
            "main": self.main_unit(effect.target),
            "whose": self.whose(effect.target),
        }
        key = f"musume_card.do.{effect.do}{variant}"
        if amount == ALL:
            key = self.say.first_known(f"{key}.all", key)
        return self.say(key, **dict(effect) | facts | more)

    def _only(self, unit: str, wanted: UnitFilter | None) -> str:
        say, facts = self.say, self._unit_facts(wanted) if wanted else ()
        it = say("musume_card.candidate")
        only = say("card.also").join(say(f"musume_card.if.{key}", unit=it, value=value) for key, value in facts)
        return say("musume_card.only", unit=unit, facts=only) if only else unit

    def _taker(self, whose: Whose, aim: str) -> str:
        return self.say("musume_card.another") if aim == "any" else self._aim(whose, aim)

    def _aim(self, whose: Whose, aim: str) -> str:
        return self.say(self.say.first_known(f"musume_card.aim.{aim}", f"musume_card.aim.{whose}.{aim}"))

    def _picked(self, effect: PickingEffect, wanted: Filter | None, kind: str) -> dict[str, str]:
        """The words for the cards that a verb puts on the field, and for where they come from."""
        say, amount = self.say, effect.amount
        noun = self.noun(wanted, 2 if amount == "all" else amount, kind)
        key = f"musume_card.picked.{'up_to' if effect.optional else 'exactly'}"
        source = say(f"card.zone.{effect.target}", zone=say(f"word.zone.{effect.source}"))
        return {"cards": self.counted(key, amount, noun=noun), "source": source, "whose": self.whose(effect.target)}

    def _guard(self, effect: unit_verbs.Guard) -> str:
        skills = skills_text(effect.against, self.say, effect.hit)
        if not effect.blocks_effects:
            return self._on_units(effect, skills=skills)
        return self._on_units(effect, ".and_effects" if effect.amount else ".effects", skills=skills)

    def _afflict(self, effect: ailments.Afflict) -> str:
        ailment = effect.as_lasting()
        return self._on_units(
            effect,
            name=ailment_names([effect.ailment], self.say),
            does=ailment_effect(ailment, self.say),
            ends=self.say(f"ailment.ends.{ailment.ends}"),
        )

    def main_unit(self, who: Whose) -> str:
        return self.say(f"musume_card.aim.{who}.main")

    def refer_to(self, who: Whose) -> str:
        again, self._just_named = self._just_named == who, who
        return self.pronoun(who) if again else self.main_unit(who)

    def pronoun(self, who: Whose) -> str:
        return self.say("musume_card.it", unit=self.main_unit(who))

    def _per(self, clause: str, amount: int, per: Per | None) -> str:
        if per is None:
            return clause
        self._just_named = None
        unit = self.say("musume_card.this_unit") if per.unit == "this" else self.main_unit(per.who)
        noun = self.noun(per.card, kind="card" if per.count == "discard" else "unit")
        counted = "reserve_of" if per.card and per.count == "reserve" else per.count
        each = self.say(f"musume_card.each.{counted}", unit=unit, whose=self.whose(per.who), noun=noun)
        if per.beyond:
            each = self.say("musume_card.beyond", each=each, count=per.beyond)
        return self.scaled(clause, each, amount, per.max)

    def _unit_facts(self, condition: UnitFilter) -> Iterator[tuple[str, str]]:
        say = self.say
        if condition.name:
            yield "is", say("card.quality.name", value=condition.name)
        if condition.attribute:
            yield "is", say("card.quality.attribute", value=say(f"word.attribute.{condition.attribute}"))
        if condition.weapon:
            yield "weapon", say(f"word.weapon.{condition.weapon}")
        if condition.state:
            yield "state", either((say(f"word.state.{state}") for state in condition.state), say)
        if condition.ailment:
            yield "ailment", ailment_names(condition.ailment, say, "one_of")
        for key in ("hp", "damage", "energy", "uniforms"):
            if (limits := getattr(condition, key)) is not None:
                yield key, self.span(limits, key)


def skills_text(against: Weapon | None, say: Translator, hit: Range | None = None) -> str:
    """The skills that a reduction works against."""
    skills = say(f"musume_card.skills.{against or 'any'}")
    return say("musume_card.skills.hit", skills=skills, span=span_text(hit, "bare", say)) if hit else skills


def lasting_text(lasting: Lasting, say: Translator) -> str:
    """A few words for an effect that is in force."""
    if lasting.do in AILMENTS:
        return say("card.aside", clause=ailment_names([lasting.do], say), aside=ailment_effect(lasting, say))
    key = f"musume_card.lasting.{lasting.do}"
    text = say(f"{key}.{lasting.against}" if lasting.against else key, amount=lasting.amount, turn=lasting.until)
    return say("musume_card.lasting.hit", text=text, span=span_text(lasting.hit, "bare", say)) if lasting.hit else text


def ailment_names(names: Sequence[str], say: Translator, how: Literal["all_of", "one_of", "none_of"] = "all_of") -> str:
    """With no names, all ailments."""
    *earlier, last = (say(f"ailment.name.{name}") for name in names or ["all"])
    return say(f"musume_card.ailments.{how}", earlier=listed(earlier, say), last=last) if earlier else last


def ailment_effect(ailment: Lasting, say: Translator) -> str:
    key = f"ailment.does.{ailment.do}"
    return say(key if ailment.amount else say.first_known(f"{key}.harmless", key), amount=ailment.amount)
