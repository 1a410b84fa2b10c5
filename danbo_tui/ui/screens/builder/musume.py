"""What the builder shows of Soukou Musume cards and decks."""

from collections.abc import Sequence
from fractions import Fraction

from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.musume.cards import MusumeCard, counts_as_unit
from danbo_tui.teach.musume import deck_stats as stats
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.charts import Bar, Chart, percent
from danbo_tui.ui.widgets.card_sheet import attribute_mark

FILTERS = {"kind": ("unit", "uniform", "strategy", "tactic"), "attribute": ATTRIBUTES}


def brief(card: MusumeCard, say: Translator) -> str:
    return say("builder.hp", hp=card.hp) if card.kind == "unit" else say(f"word.kind.{card.kind}")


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
