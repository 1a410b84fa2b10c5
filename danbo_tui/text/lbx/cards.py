"""The text of LBX and support cards."""

from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from danbo_tui.core import effects
from danbo_tui.core.costs import Branching
from danbo_tui.core.effects import Range
from danbo_tui.lbx import verbs
from danbo_tui.lbx.cards import Action, Assist, Lbx, LbxCard, Support
from danbo_tui.lbx.effects import GAUGES, Condition, Filter, Holding, Per, Standing
from danbo_tui.lbx.transfers import Look
from danbo_tui.text.grammar import either, paragraph, sentence
from danbo_tui.text.translator import Translator
from danbo_tui.text.wording import Passage, Wording

_PILES = ("level", "deck", "hand", "chance", "trash")


class LbxWording(Wording):
    def clause(self, effect: effects.Effect) -> str:
        assert isinstance(effect, verbs.Verb)
        key = f"lbx_card.do.{effect.do}.{effect.target}"
        match effect:
            case verbs.MoveCards() | Look():
                return self.transfer(effect, effect.card, "lbx" if effect.to in GAUGES else "card")
            case verbs.ApBonus() | verbs.DamageBonus():
                clause = self._bonus(effect)
                return self.say("lbx_card.next_turn", clause=clause) if effect.turn == "next" else clause
            case Branching():
                return self.branching(effect)
            case verbs.SendLbx():
                return self._send(effect)
            case verbs.Seal():
                return self.say(key, what=self.say(f"lbx_card.sealable.{effect.what}"))
            case verbs.Draw() | verbs.DrawUntil() | verbs.Mill() | verbs.SureAction():
                return self.say(key, **dict(effect))
        assert_never(effect)

    def _send(self, effect: verbs.SendLbx) -> str:
        say = self.say
        zone = say(f"card.zone.{'same' if effect.target == 'you' else 'their'}", zone=say(f"word.zone.{effect.to}"))
        to = say("lbx_card.send.bottom", zone=zone) if effect.to == "deck" else zone
        return say(f"lbx_card.send.{'now' if effect.at_once else 'later'}", whose=self.whose(effect.target), to=to)

    def _bonus(self, effect: verbs.Bonus | Standing) -> str:
        sign = "less" if effect.amount < 0 else "more"
        clause = self.say(f"lbx_card.do.{effect.do}.{effect.target}.{sign}", amount=abs(effect.amount))
        return self.scaled(clause, self._each(effect.per), effect.amount, effect.per.max) if effect.per else clause

    def _each(self, per: Per) -> str:
        if per.count == "lbx_level":
            return self.say("lbx_card.each_level", whose=self.whose(per.who))
        zone = self.say(f"word.zone.{per.count}")
        return self.say("lbx_card.each", noun=self.noun(per.card), whose=self.whose(per.who), zone=zone)

    def standing(self, bonus: Standing) -> str:
        facts, clause = self.facts_text(bonus.conditions), self._bonus(bonus)
        return self.say("lbx_card.while", facts=facts, clause=clause) if facts else clause

    def facts(self, condition: effects.Condition) -> Iterator[str]:
        assert isinstance(condition, Condition)
        say, who, whose = self.say, condition.who, self.whose(condition.who)
        if condition.lbx is not None:
            yield from self._has_lbx(condition.lbx, whose)
        if condition.has_lbx is not None:
            yield say(f"lbx_card.if.{'has_lbx' if condition.has_lbx else 'no_lbx'}", whose=whose)
        if condition.support is not None:
            yield say(f"lbx_card.if.support.{who}", noun=self.noun(condition.support, kind="support"))
        if condition.first is not None:
            yield say("lbx_card.if.first" if condition.first == (who == "you") else "lbx_card.if.second")
        if condition.behind is not None:
            yield say(f"lbx_card.if.{'behind' if condition.behind else 'not_behind'}.{who}")
        if condition.function is not None:
            yield say(f"lbx_card.if.{'function' if condition.function else 'no_function'}.{who}")
        if condition.action is not None:
            yield say(f"lbx_card.if.action.{condition.action}.{who}")
        if condition.action_card is not None:
            yield say(f"lbx_card.if.action_card.{who}", noun=self.noun(condition.action_card))
        for pile in _PILES:
            if (limits := getattr(condition, pile)) is not None:
                yield self._holds(pile, limits, whose)
        for how, zone in condition.comparisons():
            rival = self.whose("opponent" if who == "you" else "you")
            yield say(f"lbx_card.if.{how}", whose=whose, zone=say(f"word.zone.{zone}"), rival=rival)

    def _holds(self, pile: str, limits: Range, whose: str) -> str:
        say, zone = self.say, self.say(f"word.zone.{pile}")
        if isinstance(limits, Holding) and limits.card is not None:
            noun = self.noun(limits.card, limits.min or 0 if limits.max is None else limits.max)
            return say("lbx_card.if.holds", whose=whose, zone=zone, noun=noun, span=self.span(limits, "fitting"))
        if pile == "level":
            return say("lbx_card.if.level", whose=whose, span=self.span(limits, "bare"))
        return say("card.pile_has", whose=whose, zone=zone, span=self.span(limits, "cards"))

    def _has_lbx(self, wanted: Filter, whose: str) -> Iterator[str]:
        say, limits = self.say, list(self.limits(wanted))
        if wanted.kind == ("support",):
            yield say("lbx_card.if.lbx_is", whose=whose, qualities=self.noun(wanted))
            return
        if qualities := self.qualities(wanted):
            yield say("lbx_card.if.lbx_is", whose=whose, qualities=say("lbx_card.if.both").join(qualities))
        elif not limits:
            yield say("lbx_card.if.has_lbx", whose=whose)
        for key, value in limits:
            yield say(f"filter.has.{key}", card=say("lbx_card.whose_lbx", whose=whose), value=value)


def traits(card: LbxCard, say: Translator) -> Iterator[str]:
    if card.kind == "lbx":
        yield say(f"word.attribute.{card.attribute}")
    yield say(f"word.color.{card.color}")
    if card.kind == "lbx" and card.type:
        yield say("lbx_card.type", name=card.type)
    if card.kind == "support" and card.level:
        yield say("lbx_card.level", level=card.level)


def passages(card: LbxCard, say: Translator) -> Iterator[Passage]:
    if card.kind == "lbx":
        yield from _lbx_passages(card, say)
    else:
        if card.only:
            yield Passage(say("lbx_card.heading.only"), say("lbx_card.only", names=machines_text(card, say)))
        if card.effects or card.pay or not card.text:
            yield Passage(say("card.effect"), LbxWording(say).text(card.effects, card.pay) or say("card.no_effect"))
        yield from map(LbxWording(say).trigger, card.triggers)
    yield Passage(say("lbx_card.heading.action"), action_text(card.action, say))


def _lbx_passages(lbx: Lbx, say: Translator) -> Iterator[Passage]:
    rows = (say("lbx_card.ap_at", level=level, ap=ap) for level, ap in lbx.ap.items())
    yield Passage(say("lbx_card.heading.ap"), say("card.divider").join(rows))
    if lbx.function:
        yield function_passage(lbx, say)
    if ability := lbx.ability:
        heading = say("lbx_card.heading.ability_from" if ability.level else "lbx_card.heading.ability", **dict(ability))
        yield Passage(heading, LbxWording(say).text(ability.effects, ability.pay))
    yield from map(LbxWording(say).trigger, lbx.triggers)
    for bonus in lbx.standing:
        yield Passage(say("lbx_card.heading.standing"), standing_text(bonus, say))
    if lbx.assist:
        heading = assist_heading(lbx.assist, say)
        yield from (Passage(heading, sentence(part, say)) for part in assist_parts(lbx.assist, say))
    if lbx.team:
        names = either((name.in_language(say.language) for name in lbx.team), say)
        yield Passage(say("lbx_card.heading.team"), say("lbx_card.team", names=names))


def standing_text(bonus: Standing, say: Translator) -> str:
    return sentence(LbxWording(say).standing(bonus), say)


def assist_heading(assist: Assist, say: Translator) -> str:
    return say("lbx_card.heading.assist", gauges=either((say(f"word.zone.{each}") for each in assist.gauges), say))


def assist_parts(assist: Assist, say: Translator) -> Iterator[str]:
    """Each thing that a card does from a gauge, as a clause."""
    wording = LbxWording(say)
    yield from map(wording.standing, assist.standing)
    for trigger in assist.triggers:
        yield say(f"lbx_card.assist.{trigger.when}", clause=wording.run_on(trigger.effects))
    if ability := assist.ability:
        key = "lbx_card.assist.ability_from" if ability.level else "lbx_card.assist.ability"
        yield say(key, level=ability.level, clause=wording.run_on(ability.effects, ability.pay))


def machines_text(card: Support, say: Translator) -> str:
    """The machines that a support card is for."""
    return either((name.in_language(say.language) for name in card.only), say)


def action_text(action: Action, say: Translator) -> str:
    attributes = "/".join(say(f"word.attribute.{attribute}") for attribute in action.attributes)
    return say("lbx_card.action", attributes=attributes, ap=action.ap)


def cost_text(lbx: Lbx, say: Translator) -> str:
    """`Pierce (Achilles) + any x2`. A name cost shows in brackets the names that pay it (L8)."""
    assert lbx.function is not None
    names = "/".join(dict.fromkeys(name.in_language(say.language) for name in (lbx.name, lbx.type) if name))
    parts = []
    for (symbol, named), count in Counter(lbx.function.symbols).items():
        part = say(f"word.attribute.{symbol}")
        if named:
            part = say("lbx_card.name_cost", symbol=part, names=names)
        parts.append(part if count == 1 else say("card.copies", what=part, count=count))
    return " + ".join(parts) or say("lbx_card.free")


def function_passage(lbx: Lbx, say: Translator) -> Passage:
    """An Attack Function: its name, then its cost, numbers and effects."""
    function = lbx.function
    assert function is not None
    numbers = say("lbx_card.function", cost=cost_text(lbx, say), ap=function.ap, damage=function.damage)
    body = paragraph((numbers, LbxWording(say).text(function.effects)), say)
    return Passage(function.name.in_language(say.language), body)
