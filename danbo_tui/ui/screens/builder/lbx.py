"""What the builder shows of LBX cards and decks."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from textual.content import Content

from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.lbx.cards import Lbx, LbxCard
from danbo_tui.present.card_text import by_hand_facts
from danbo_tui.present.lbx.faces import beside_function, support_facts, team_facts
from danbo_tui.present.marks import SIGNS
from danbo_tui.teach.lbx import deck_stats as stats
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.charts import Bar, Chart, percent
from danbo_tui.ui.screens.builder.columns import Column, with_facts
from danbo_tui.ui.widgets.card_sheet import attribute_mark

FunctionList = dict[str, dict[str, list[Lbx]]]

FILTERS = {"kind": ("lbx", "support"), "attribute": ATTRIBUTES, "color": ("blue", "red")}
OFTEN_IDLE = Fraction(1, 10)


def _level(card: LbxCard) -> int:
    return card.lowest_level if card.kind == "lbx" else card.level


def _price(card: LbxCard) -> int | None:
    return card.function.price if card.kind == "lbx" and card.function else None


def _action(card: LbxCard, say: Translator) -> Content:
    """Each attribute's sign keeps its own place, so that a column of them can be read downwards."""
    signs = ((SIGNS[each], f"${each}") if each in card.action.attributes else " " for each in ATTRIBUTES)
    return Content.assemble(*signs, str(card.action.ap))


def _cost(card: LbxCard, say: Translator) -> str:
    return "" if (price := _price(card)) is None else f"★{price}"


def _ap_and_rules(card: LbxCard, say: Translator) -> Content:
    if card.kind == "support":
        return with_facts("", (fact.text for fact in support_facts(card, say)), say)
    low, high = min(card.ap.values()), max(card.ap.values())
    facts = (*by_hand_facts(card, say), *beside_function(card, say), *team_facts(card, say))
    return with_facts(f"{low}-{high}" if low < high else str(low), (fact.label or fact.text for fact in facts), say)


COLUMNS: tuple[Column[LbxCard], ...] = (
    Column("level", 2, lambda card, _: f"{_level(card):2}", "level"),
    Column("action", 7, _action, "action"),
    Column("cost", 2, _cost, "cost"),
    Column("ap", 9, _ap_and_rules, "ap"),
)
ORDERS: dict[str, Callable[[LbxCard], tuple[int, ...]]] = {
    "level": lambda card: (card.kind != "lbx", _level(card)),
    "ap": lambda card: (-max(card.ap.values()), -min(card.ap.values())) if card.kind == "lbx" else (1,),
    "action": lambda card: (-card.action.ap, -len(card.action.attributes)),
    "cost": lambda card: (_price(card) is None, _price(card) or 0),
}


def start_warning(deck: Sequence[LbxCard], say: Translator) -> str:
    chance = stats.idle_start_chance(deck)
    return say("builder.start.lbx", chance=percent(chance)) if chance > OFTEN_IDLE else ""


def charts(deck: Sequence[LbxCard], say: Translator) -> list[Chart]:
    return [_ap_chart(deck, say), _action_chart(deck, say), _cost_chart(deck, say)]


def hand_verdict(hand: Sequence[LbxCard], say: Translator) -> str:
    ready = sum(lbx.lowest_level == 0 for lbx in stats.machines(hand))
    return say("builder.hand.lbx", count=ready)


def function_list(cards: Iterable[LbxCard], say: Translator) -> FunctionList:
    """L1's reference cards: for each machine, each of its Attack Functions and the cards that carry it."""
    machines: FunctionList = {}
    for lbx in stats.machines(list(cards)):
        if lbx.function:
            functions = machines.setdefault(lbx.name.in_language(say.language), {})
            functions.setdefault(lbx.function.name.in_language(say.language), []).append(lbx)
    return machines


def _ap_chart(deck: Sequence[LbxCard], say: Translator) -> Chart:
    rows = stats.ap_by_level(deck)
    top = max(row.best for row in rows) or 1
    bars = [
        Bar(say("builder.chart.level", level=row.level), row.mean / top, f"{round(row.mean)} / {row.best}")
        for row in rows
    ]
    note = say("builder.chart.ap_note", ready=rows[0].playable, count=len(stats.machines(deck)))
    return Chart(say("builder.chart.ap"), bars, note)


def _action_chart(deck: Sequence[LbxCard], say: Translator) -> Chart:
    users = Counter(lbx.attribute for lbx in stats.machines(deck))
    bars = []
    for attribute in ATTRIBUTES:
        chance = stats.action_chance(deck, attribute)
        label = Content.assemble(attribute_mark(attribute, say), f" ×{users[attribute]}")
        bars.append(Bar(label, chance or Fraction(0), "-" if chance is None else percent(chance), f"${attribute}"))
    return Chart(say("builder.chart.actions"), bars, say("builder.chart.actions_note"))


def _cost_chart(deck: Sequence[LbxCard], say: Translator) -> Chart:
    costs = [cost for cost in stats.function_costs(deck) if cost.short or cost.function.name_cost]
    machines = len(stats.machines(deck))
    bars = [
        Bar(
            cost.function.name.in_language(say.language),
            Fraction(cost.namesakes, machines),
            say(
                "builder.chart.short" if cost.short else "builder.chart.payable", short=cost.short, count=cost.namesakes
            ),
            "$error" if cost.short else "$success",
        )
        for cost in sorted(costs, key=lambda cost: -cost.short)
    ]
    note = say("builder.chart.costs_note" if bars else "builder.chart.no_costs")
    return Chart(say("builder.chart.costs"), list(dict.fromkeys(bars)), note)
