"""What the builder shows of Soukou Musume cards and decks."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from textual.content import Content

from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.musume.cards import Command, MusumeCard, Skill, Uniform, UnitCard, counts_as_unit
from danbo_tui.present.card_text import by_hand_facts
from danbo_tui.present.marks import SIGNS
from danbo_tui.present.musume.faces import beside_skills, command_facts
from danbo_tui.teach.musume import deck_stats as stats
from danbo_tui.text.musume.brief import brief_skill
from danbo_tui.text.musume.cards import wearers_text
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.charts import Bar, Chart, percent
from danbo_tui.ui.screens.builder.columns import Column, with_facts
from danbo_tui.ui.widgets.card_sheet import attribute_mark

KINDS = ("unit", "uniform", "strategy", "tactic")
FILTERS = {"kind": KINDS, "attribute": ATTRIBUTES}
OFTEN_REDRAWN, OFTEN_IDLE = Fraction(1, 3), Fraction(1, 2)


def _skills(card: MusumeCard) -> Sequence[Skill]:
    return card.skills if isinstance(card, UnitCard | Uniform) else ()


def _kind(card: MusumeCard, say: Translator) -> Content:
    """A unit has its HP here, and the attribute that it deals double damage to."""
    if card.kind != "unit":
        return Content.styled(say(f"word.kind.{card.kind}"), "$muted")
    advantage = (f"×2{SIGNS[card.advantage]}", f"${card.advantage}") if card.advantage else ""
    return Content.assemble(f"HP{card.hp:<3} ", advantage)


def _skills_and_rules(card: MusumeCard, say: Translator) -> Content:
    if isinstance(card, Command):
        return with_facts("", (fact.text for fact in command_facts(card, say)), say)
    skills = " ".join(f"{skill.cost}→{'-' if skill.damage is None else skill.damage}" for skill in card.skills)
    rules = [fact.text for fact in (*by_hand_facts(card, say), *beside_skills(card, say))]
    rules += (brief_skill(skill, say) for skill in card.skills)
    if card.kind == "unit":
        return with_facts(skills, rules, say)
    wearers = say("builder.any_wearer") if card.fits_any else wearers_text(card, say)
    bonuses = (
        f"HP+{card.hp}" if card.hp else "",
        say("musume_card.damage_bonus", damage=card.damage) * bool(card.damage),
    )
    return with_facts(wearers, (*bonuses, skills, *rules), say)


COLUMNS: tuple[Column[MusumeCard], ...] = (
    Column("kind", 9, _kind, "hp"),
    Column("skills", 15, _skills_and_rules, "damage"),
)
ORDERS: dict[str, Callable[[MusumeCard], tuple[int, ...]]] = {
    "hp": lambda card: (KINDS.index(card.kind), -getattr(card, "hp", 0)),
    "damage": lambda card: (-max((skill.damage or 0 for skill in _skills(card)), default=-1),),
    "energy": lambda card: (not _skills(card), *sorted(skill.cost for skill in _skills(card))),
    "attribute": lambda card: (ATTRIBUTES.index(card.attribute), KINDS.index(card.kind)),
}


def start_warning(deck: Sequence[MusumeCard], say: Translator) -> str:
    if (chance := stats.redraw_chance(deck)) > OFTEN_REDRAWN:
        return say("builder.start.redraw", chance=percent(chance))
    chance = stats.idle_start_chance(deck)
    return say("builder.start.musume", chance=percent(chance)) if chance > OFTEN_IDLE else ""


def charts(deck: Sequence[MusumeCard], say: Translator) -> list[Chart]:
    return [_redraw_chart(deck, say), _cost_chart(deck, say), _uniform_chart(deck, say), _judgement_chart(deck, say)]


def hand_verdict(hand: Sequence[MusumeCard], say: Translator) -> str:
    units = _units(hand)
    return say("builder.hand.musume" if units else "builder.hand.redraw", count=units)


def _units(cards: Sequence[MusumeCard]) -> int:
    return sum(map(counts_as_unit, cards))


def _redraw_chart(deck: Sequence[MusumeCard], say: Translator) -> Chart:
    chance = stats.redraw_chance(deck)
    bar = Bar(say("builder.chart.units", count=_units(deck)), chance, percent(chance), "$warning")
    return Chart(say("builder.chart.redraw"), [bar], say("builder.chart.redraw_note"))


def _cost_chart(deck: Sequence[MusumeCard], say: Translator) -> Chart:
    costs = stats.skill_costs(deck)
    bars = [
        Bar(say("builder.chart.energy", cost=cost), Fraction(count, max(costs.values())), str(count))
        for cost, count in costs.items()
    ]
    return Chart(say("builder.chart.skills"), bars, "" if bars else say("builder.chart.no_skills"))


def _uniform_chart(deck: Sequence[MusumeCard], say: Translator) -> Chart:
    uniforms = stats.wearers(deck)
    bars = [
        Bar(
            uniform.name.in_language(say.language),
            Fraction(count, _units(deck) or 1),
            str(count) if count else say("builder.chart.nobody"),
            "$success",
        )
        for uniform, count in uniforms
    ]
    unworn = sum(not count for _, count in uniforms)
    note = "unworn" if unworn else "all_worn"
    if not uniforms:
        note = "no_uniforms"
    return Chart(say("builder.chart.uniforms"), bars, say(f"builder.chart.{note}", count=unworn))


def _judgement_chart(deck: Sequence[MusumeCard], say: Translator) -> Chart:
    bars = [
        Bar(attribute_mark(attribute, say), share, percent(share), f"${attribute}")
        for attribute, share in stats.judgement_shares(deck).items()
    ]
    return Chart(say("builder.chart.judgement"), bars, say("builder.chart.judgement_note"))
