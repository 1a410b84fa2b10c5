"""An LBX side: the deck as a life bar, the two gauges, and the battle, action and support areas."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.core.seats import P1, Seat
from danbo_tui.present.lbx import board
from danbo_tui.present.lbx.board import AreasModel, BattleModel, FunctionModel, GaugeModel, LifeModel, VacantModel
from danbo_tui.present.lbx.table_model import LbxTableModel
from danbo_tui.present.marks import SIGNS
from danbo_tui.present.short_names import short_name
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.table.card_text import Paragraph, all_fit, fitted, rule_lines, with_flavor
from danbo_tui.ui.screens.table.pictures import figures
from danbo_tui.ui.screens.table.zones import AnyZone, CardZone, Edge, Portrait, Rows, SeatBar, Zone
from danbo_tui.ui.widgets.lines import BLANK, Lines, bar, beside, fit, indented, middled, spread, wrap
from danbo_tui.ui.widgets.styled import to_content

LABEL_WIDTH = 11
SHORTEST_NAME = 7


def side(seat: Seat) -> Rows:
    front = BattleArea(seat, board.battle), Portrait(seat, board.portrait, "battle")
    meters: list[AnyZone] = [LifeBar(seat, board.life), LevelGauge(seat, board.level)]
    return {
        "player": [SeatBar(seat, board.player)],
        "meters": meters,
        "chance": [ChanceGauge(seat, board.chance)],
        "front": front if seat == P1 else front[::-1],
        "areas": [ActionAndSupport(seat, board.areas)],
    }


def _counted(label: str, count: int) -> Content:
    return Content.assemble(fit(label, LABEL_WIDTH - 3), (f"{count:>2} ", "bold"))


class LifeBar(Zone[LbxTableModel, LifeModel]):
    zone = "deck"

    def lines(self, model: LifeModel, width: int, height: int) -> Lines:
        return [_counted(model.label, model.life) + bar(model.life, model.full, width - LABEL_WIDTH)]


class Gauge(Zone[LbxTableModel, GaugeModel]):
    """A row of tabs, one to a card, in the fullest form that fits."""

    def forms(self, model: GaugeModel, width: int) -> Iterator[list[Content]]:
        """Pips with their attributes' signs, ever smaller, and at last a count of each attribute."""
        for pip in (" {} ", "{}"):
            yield [_pip(pip.format(SIGNS[card.attribute]), card.attribute) for card in model.cards]
        counts = Counter(card.attribute for card in model.cards)
        yield [_pip(f" {SIGNS[attribute]} x{count} ", attribute) for attribute, count in counts.items()]

    def lines(self, model: GaugeModel, width: int, height: int) -> Lines:
        room = width - LABEL_WIDTH
        for tabs in self.forms(model, room):
            rows = _in_rows(tabs, room)
            if len(rows) <= height:
                break
        # The rest of the gauge shows the places that are still empty.
        empty = Content.styled((" ·  " * room)[:room], "$cardboard-dark")
        rows[-1] += empty[rows[-1].cell_length :]
        rows += [empty] * (height - len(rows))
        return [_counted(model.label, len(model.cards)) + rows[0], *indented(rows[1:], LABEL_WIDTH)]


def _pip(words: str, attribute: str) -> Content:
    return Content.styled(words, f"bold reverse ${attribute}")


def _tab(attribute: str, words: str, count: int = 1) -> Content:
    return Content.assemble(
        _pip(SIGNS[attribute], attribute), (f"{words} x{count}" if count > 1 else words, "on $panel")
    )


def _in_rows(tabs: list[Content], width: int) -> Lines:
    rows: list[list[Content | str]] = [[]]
    used = 0
    for tab in tabs:
        if used and used + tab.cell_length > width:
            rows.append([])
            used = 0
        rows[-1] += tab, " "
        used += tab.cell_length + 1
    return [Content.assemble(*row) for row in rows]


class LevelGauge(Gauge):
    zone = "level"


class ChanceGauge(Gauge):
    """Names matter here, since they pay name costs."""

    zone = "chance"

    def forms(self, model: GaugeModel, width: int) -> Iterator[list[Content]]:
        if all(cell_len(card.name) + 5 <= width for card in model.cards):
            yield [
                _pip(f" {SIGNS[card.attribute]} ", card.attribute) + Content.styled(f" {card.name} ", "on $panel")
                for card in model.cards
            ]
        yield [_tab(card.attribute, short_name(card.name, width - 1, model.names)) for card in model.cards]
        counts = Counter(model.cards).items()
        for most in (width - 5, 12, 9, SHORTEST_NAME):
            yield [_tab(card.attribute, short_name(card.name, most, model.names), count) for card, count in counts]
        kinds = Counter((card.attribute, card.attribute_word) for card in model.cards)
        yield [_tab(attribute, word, count) for (attribute, word), count in kinds.items()]
        yield from super().forms(model, width)


class BattleArea(CardZone[LbxTableModel, BattleModel | VacantModel]):
    zone = "battle"

    def looks(self, model: BattleModel | VacantModel) -> Sequence[str]:
        if isinstance(model, VacantModel):
            return ()
        return (model.attribute, "function-used") if model.function_used else (model.attribute,)

    def edges(self, model: BattleModel | VacantModel, width: int) -> tuple[Edge, Edge]:
        if isinstance(model, VacantModel):
            return (Content.styled(model.title, "$muted"), BLANK), (BLANK, BLANK)
        attribute, color = to_content(model.attribute_label), to_content(model.color)
        name = short_name(model.name, width - attribute.cell_length, model.names)
        state = to_content(model.state).truncate(width - color.cell_length, ellipsis=True)
        return (Content.styled(name, "bold"), attribute), (state, color)

    def lines(self, model: BattleModel | VacantModel, width: int, height: int) -> Lines:
        if isinstance(model, VacantModel):
            return middled([Content.styled(words, "$muted") for words in model.words], width, height)
        small = [spread(Content.assemble(f"{model.level}  ", (f"AP {model.ap}", "bold $accent")), model.deals, width)]
        brief = _abilities(model, width, in_full=False)
        if height > 6 and not services(self).ascii:
            full = _abilities(model, width, in_full=True)
            # The figures' size follows from the card's alone, lest one side's AP look the greater.
            for rows, text in product((5, 3) if height >= 10 else (3,), (full, brief)):
                if all_fit(text, height - rows) and (large := _large_power(model, width, rows)):
                    gap = [BLANK] * all_fit(text, height - rows - 1)
                    return with_flavor([*large, *gap, *fitted(text, width, height)], model.flavor, width, height)
        if not all_fit([each for each in brief if not each.rank], height - 1):
            brief = _run_together(model, width)
        working = Paragraph(2, [Content.styled(model.working, "$muted")] * bool(model.working))
        return fitted([Paragraph(0, small), working, *brief], width, height)


def _large_power(model: BattleModel, width: int, rows: int) -> Lines:
    """The AP in large figures with the other numbers beside it, or nothing if they don't fit."""
    level, ap, deals = Content(model.level), Content.styled(f"AP {model.ap}", "bold $accent"), Content(model.deals)
    # Five figures leave only a narrow column.
    for facts in ([Content.assemble(level, "  ", ap), deals], [level, ap, deals]):
        number = figures(model.ap, "$accent", width - max(fact.cell_length for fact in facts) - 2, rows)
        if len(number) == rows:
            break
    else:
        return []
    room = width - number[0].cell_length - 2
    if len(working := wrap(Content.styled(model.working, "$muted"), room)) <= rows - len(facts):
        facts += working
    return beside((number, width - room), (facts, room))


def _abilities(model: BattleModel, width: int, in_full: bool) -> list[Paragraph]:
    paragraphs = [Paragraph(0, rule_lines(rule, width, in_full)) for rule in model.rules]
    if function := model.function:
        paragraphs[:0] = (
            Paragraph(0, [_function_line(function, width)]),
            Paragraph(0, rule_lines(function.does, width, in_full, indent=2)),
            Paragraph(1, indented(wrap(Content.styled(function.cost, "$muted"), width - 2), 2)),
        )
    return paragraphs


def _run_together(model: BattleModel, width: int) -> list[Paragraph]:
    """For a card with more to say than it has lines: each rule starts where the last one ends."""
    function = model.function
    rules = (function.does, *model.rules) if function else model.rules
    text = Content("  ").join(to_content(rule.heading) + rule.brief for rule in rules)
    return [Paragraph(0, [_function_line(function, width)] if function else []), Paragraph(0, wrap(text, width))]


def _function_line(function: FunctionModel, width: int) -> Content:
    name, status = Content.assemble(("★ ", "$accent"), (function.name, "bold")), to_content(function.status)
    return spread(name, status.pad_left(1), width)


class ActionAndSupport(Zone[LbxTableModel, AreasModel]):
    """The two areas share a line, and each takes what the other leaves."""

    zone = "action"

    def lines(self, model: AreasModel, width: int, height: int) -> Lines:
        action, label = to_content(model.action), Content.styled(f"  {model.support_label} ", "$muted")
        room = width - action.cell_length - label.cell_length
        support = short_name(model.support_card or "-", room, model.names)
        room -= cell_len(support) + 1
        if model.action_card and room >= min(SHORTEST_NAME, cell_len(model.action_card)):
            action += f" {short_name(model.action_card, room, model.names)}"
        split = max(action.cell_length, min(width // 2, width - label.cell_length - cell_len(support)))
        return [Content.assemble(fit(action, split), label, (support, "" if model.support_card else "$muted"))]
