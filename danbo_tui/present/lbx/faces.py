"""An LBX or support card as a tile shows it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import Lbx, LbxCard, Support
from danbo_tui.lbx.costs import shortfall
from danbo_tui.present.card_text import by_hand_facts
from danbo_tui.present.lbx.table_model import LbxTableModel, in_battle, present_total
from danbo_tui.present.marks import attribute_word
from danbo_tui.present.prompt import Face, Fact
from danbo_tui.present.styled import assemble
from danbo_tui.text.brief import brief_effects, brief_trigger
from danbo_tui.text.grammar import either
from danbo_tui.text.lbx.cards import LbxWording, action_text, assist_heading, assist_parts, cost_text, machines_text
from danbo_tui.text.translator import Translator, briefly

_CLAUSE_END = re.compile(r"[,;:、。：（]| \(|(?<= if) ")
_WORD_END = re.compile(r" |(?<=[のをがる])")


def face(model: LbxTableModel, seat: Seat, card_id: str) -> Face:
    """A card as it would be if it were played now."""
    say, card, side = model.say, model.card(card_id), model.view.sides[seat]
    if card.kind == "support":
        facts = _facts(card, say)
        if total := present_total(model, seat, card.effects):
            facts = _in_words(say("table.lbx.now", total=total, rate=facts[0].text), f"{total}…"), *facts[1:]
        return Face(card, say("table.lbx.level", level=card.level), say("word.kind.support"), facts=facts)
    level = card.level_at(len(side.level))
    line = assemble(attribute_word(card.attribute, say), " ", (str(card.ap[level]), "bold"))
    can_pay = card.function is not None and not shortfall(card, side.chance, model.narrator.cards)
    return Face(card, say("table.lbx.level", level=level), line, facts=_facts(card, say, level, can_pay))


def fighter(model: LbxTableModel, seat: Seat) -> Face | None:
    card_id = in_battle(model, seat).battle
    return Face(model.card(card_id)) if card_id else None


@lru_cache(maxsize=512)
def _facts(card: LbxCard, say: Translator, level: int = 0, can_pay: bool = False) -> tuple[Fact, ...]:
    if card.kind == "lbx":
        facts = [*by_hand_facts(card, say), *_lbx_facts(card, say, level, can_pay)]
    else:
        facts = support_facts(card, say)
    heading = say("lbx_card.heading.action")
    action = say("card.passage", heading=heading, body=action_text(card.action, say))
    bonus = f"+{card.action.ap}"
    return *facts, Fact(action, heading, bonus, (heading + bonus, f"{heading}…"))


def support_facts(card: Support, say: Translator) -> list[Fact]:
    effects = brief_effects(card.effects, say, card.pay)
    facts = [*([_in_words(effects)] if effects else ()), *by_hand_facts(card, say)]
    facts = facts or [_in_words(say("card.no_effect"))]
    if card.only:
        facts.append(_in_words(say("lbx_card.only", names=machines_text(card, say))))
    return [*facts, *_triggers(card, say)]


def _in_words(text: str, label: str = "") -> Fact:
    return Fact(text, label, shorter=tuple(_beginnings(label or text)))


def _beginnings(text: str) -> Iterator[str]:
    """Whole clauses while they fit, and then whole words, so that no number loses a digit."""
    starts = [text, *_cut_at(_CLAUSE_END, text)]
    for start in starts:
        yield from (start, start.replace(" AP", "AP"))
    yield starts[-1].replace(" AP", "").replace("AP", "")
    yield from _cut_at(_WORD_END, starts[-1])


def _cut_at(ends: re.Pattern[str], text: str) -> list[str]:
    """The longest first."""
    return [f"{text[: end.start()]}…" for end in ends.finditer(text)][::-1]


def _triggers(card: LbxCard, say: Translator) -> Iterator[Fact]:
    return (_in_words(say("card.passage", **brief_trigger(each, say)._asdict())) for each in card.triggers)


def _lbx_facts(lbx: Lbx, say: Translator, level: int, can_pay: bool) -> Iterator[Fact]:
    if function := lbx.function:
        label, tick = say("word.step.function"), "✓" if can_pay else ""
        numbers = say("table.lbx.function_numbers", ap=function.ap, damage=function.damage)
        parts = numbers, say("table.lbx.cost") + cost_text(lbx, say), brief_effects(function.effects, say)
        body = say("brief.between").join(filter(None, parts))
        number = f"{function.ap}{tick}"
        yield Fact(say("card.passage", heading=label + tick, body=body), label, number, (f"★ {number}",))
    yield from beside_function(lbx, say)
    if others := [say("lbx_card.ap_at", level=at, ap=ap) for at, ap in lbx.ap.items() if at > level]:
        yield Fact(say("word.comma").join(others), others[0])
    yield from team_facts(lbx, say)


def beside_function(lbx: Lbx, say: Translator) -> Iterator[Fact]:
    if ability := lbx.ability:
        heading = briefly(say)(f"lbx_card.heading.{'ability_from' if ability.level else 'ability'}", **dict(ability))
        effects = brief_effects(ability.effects, say, ability.pay)
        yield _in_words(say("card.passage", heading=heading, body=effects), effects)
    yield from _triggers(lbx, say)
    yield from (_in_words(LbxWording(briefly(say)).standing(bonus)) for bonus in lbx.standing)
    if assist := lbx.assist:
        heading = assist_heading(assist, briefly(say))
        for part in assist_parts(assist, briefly(say)):
            yield _in_words(say("card.passage", heading=heading, body=part))


def team_facts(lbx: Lbx, say: Translator) -> Iterator[Fact]:
    if lbx.team:
        names = either((name.in_language(say.language) for name in lbx.team), say)
        yield _in_words(say("card.passage", heading=say("lbx_card.heading.team"), body=names))
