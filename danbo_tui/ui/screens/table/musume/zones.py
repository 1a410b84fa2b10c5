"""A Soukou Musume side: the main unit, with her energy and damage state, and the reserve."""

from collections.abc import Callable, Collection, Sequence

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Offset, Size

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import P1, Seat
from danbo_tui.present.musume import board
from danbo_tui.present.musume.board import MainUnitModel, NoUnitModel, ReserveModel, ReserveUnit, SkillModel
from danbo_tui.present.musume.table_model import MusumeTableModel, pips
from danbo_tui.present.short_names import short_name
from danbo_tui.present.styled import joined
from danbo_tui.ui.screens.table.card_text import Paragraph, all_fit, fitted, rule_lines, share_lines, with_flavor
from danbo_tui.ui.screens.table.zones import CardZone, Edge, Portrait, Rows, SeatBar, Zone
from danbo_tui.ui.widgets.lines import BLANK, Lines, bar, fit, indented, middled
from danbo_tui.ui.widgets.styled import to_content

SHORTEST_NAME, LONG_NAME = 8, 11
MOST_PIPS = 5


def side(seat: Seat) -> Rows:
    front = MainUnit(seat, board.main_unit), Portrait(seat, board.portrait, "main")
    return {
        "player": [SeatBar(seat, board.player)],
        "front": front if seat == P1 else front[::-1],
        "reserve": [Reserve(seat, board.reserve)],
    }


def hatched(words: str, width: int, height: int = 1) -> Lines:
    """The back of a card, with a label across it."""
    label = Content(f" {words} ").truncate(width, ellipsis=True)
    left = (width - label.cell_length) // 2
    lines = [Content.styled("░" * width, "$cardboard-dark")] * height
    right = width - left - label.cell_length
    lines[(height - 1) // 2] = Content.assemble(lines[0][:left], label.stylize("bold $muted"), lines[0][:right])
    return lines


class MainUnit(CardZone[MusumeTableModel, MainUnitModel | NoUnitModel]):
    zone = "main"

    def looks(self, model: MainUnitModel | NoUnitModel) -> Sequence[str]:
        if isinstance(model, NoUnitModel):
            return ()
        return (model.attribute,) if model.state == "normal" else (model.state,)

    def edges(self, model: MainUnitModel | NoUnitModel, width: int) -> tuple[Edge, Edge]:
        if isinstance(model, NoUnitModel):
            return (Content.styled(model.title, "$muted"), BLANK), (BLANK, BLANK)
        attribute, state = to_content(model.attribute_label), to_content(model.state_mark)
        name = Content.styled(short_name(model.name, width - attribute.cell_length, model.names), "bold")
        room = width - state.cell_length
        note = to_content(next((each for each in model.notes if each.cell_length <= room), model.notes[-1]))
        head, foot = (name, attribute), (state, note.truncate(room, ellipsis=True))
        # In the medium state the real card lies upside down.
        return (foot, head) if model.state == "medium" else (head, foot)

    def lines(self, model: MainUnitModel | NoUnitModel, width: int, height: int) -> Lines:
        if isinstance(model, NoUnitModel):
            words = Content.styled(model.words, "$muted")
            return hatched(model.words, width, height) if model.card_back else middled([words], width, height)
        if height > 6:
            for in_full, spaced in ((True, True), (False, True), (False, False)):
                paragraphs = _paragraphs(model, _vitals(model, width), width, in_full, spaced)
                if all_fit(paragraphs, height):
                    return with_flavor(fitted(paragraphs, width, height), model.flavor, width, height)
        paragraphs = _paragraphs(model, [_vitals_in_one_line(model, width)], width)
        shares = share_lines(paragraphs, height)
        for index, skill in enumerate(model.skills):
            at = _FIRST_SKILL + _PER_SKILL * index
            if skill.effects and not shares[at + 1]:
                paragraphs[at] = Paragraph(0, [_skill_line(skill, model, width, skill.mark)])
        return fitted(paragraphs, width, height)


_FIRST_SKILL, _PER_SKILL = 3, 3
"""Where `_paragraphs` puts the first skill's line, and how many paragraphs a skill has."""


def _paragraphs(
    model: MainUnitModel, vitals: Lines, width: int, in_full: bool = False, spaced: bool = False
) -> list[Paragraph]:
    gap, indent = Paragraph(5, [BLANK] * spaced), _cost_width(model) + 1
    paragraphs = [Paragraph(0, vitals), Paragraph(2, [to_content(model.traits)]), gap]
    for skill in model.skills:
        effects = rule_lines(skill.effects, width, in_full, indent, "$muted") if skill.effects else []
        working = indented([Content.styled(skill.working, "$muted")] * bool(skill.working), indent)
        paragraphs += Paragraph(0, [_skill_line(skill, model, width)]), Paragraph(1, effects), Paragraph(4, working)
    if model.rules:
        paragraphs += gap, *(Paragraph(3, rule_lines(rule, width, in_full)) for rule in model.rules)
    return paragraphs


def _life(model: MainUnitModel, width: int) -> Content:
    label = Content.assemble("HP ", (str(model.hp), "bold"), (f"/{model.full_hp} ", "$muted"))
    return label + bar(model.hp, model.full_hp, max(0, width - label.cell_length))


def _energy(model: MainUnitModel, most_pips: int) -> Content:
    count = Content.assemble(f"{model.energy_label} ", (str(model.energy), "bold"))
    return count + to_content(pips(model.energy, most_pips)).pad_left(1) if 0 < model.energy <= most_pips else count


def _vitals(model: MainUnitModel, width: int) -> Lines:
    return [_life(model, width), _energy(model, width // 2)]


def _vitals_in_one_line(model: MainUnitModel, width: int) -> Content:
    energy = _energy(model, MOST_PIPS)
    return Content.assemble(_life(model, width - energy.cell_length - 1), " ", energy)


def _cost_width(model: MainUnitModel) -> int:
    return max((_cost(skill).cell_length for skill in model.skills), default=0)


def _cost(skill: SkillModel) -> Content:
    """A pip for each energy that it needs, hollow where she has none."""
    if not 0 < skill.cost <= MOST_PIPS:
        return Content.styled(f"■x{skill.cost}" if skill.cost else "-", "$accent")
    return Content.assemble(("■" * (skill.cost - skill.short), "$accent"), ("□" * skill.short, "$muted"))


def _skill_line(skill: SkillModel, unit: MainUnitModel, width: int, mark: str = "") -> Content:
    """Its cost, name and damage. What it needs is said at the greatest length that leaves the name whole."""
    cost = fit(_cost(skill), _cost_width(unit) + 1)
    right = Content(" ").join(filter(None, (Content.styled(mark, "$secondary"), to_content(skill.damage)))).pad_left(1)
    room = width - cost.cell_length - right.cell_length
    needs = next((each for each in skill.needs if cell_len(skill.name + each) <= room), "".join(skill.needs[-1:]))
    if room - cell_len(needs) < min(SHORTEST_NAME, cell_len(skill.name)):
        # The hollow pips say it too.
        needs = ""
    name = short_name(skill.name, room - cell_len(needs), (each.name for each in unit.skills))
    words = Content.assemble((name, "" if skill.needs else "bold"), (needs, "$muted"))
    return Content.assemble(cost, fit(words, room), right)


Column = Callable[[ReserveUnit, ReserveModel], Content]

_COLUMNS: dict[str, Column] = {
    "hp": lambda unit, _: Content.assemble(("HP ", "$muted"), (str(unit.hp), "bold")),
    "bar": lambda unit, _: bar(unit.hp, unit.full_hp, 6, "━"),
    "energy": lambda unit, model: Content.assemble((f"{model.energy_label} ", "$muted"), (str(unit.energy), "bold")),
    "sign": lambda unit, _: to_content(unit.sign),
    "attribute": lambda unit, _: to_content(joined(" ", (unit.sign, unit.attribute))),
    "advantage": lambda unit, _: to_content(unit.advantage),
    "retreat": lambda unit, _: Content.styled(unit.retreat, "$muted"),
    "all notes": lambda unit, _: to_content(joined(" ", filter(None, (unit.state, unit.matchup, unit.uniforms)))),
    "notes": lambda unit, _: to_content(joined(" ", filter(None, (unit.state, unit.matchup)))),
    "one note": lambda unit, _: to_content(unit.state or unit.matchup or unit.attribute),
}
_LAYOUTS = (
    ("attribute", "hp", "bar", "energy", "retreat", "advantage", "all notes"),
    ("attribute", "hp", "bar", "energy", "retreat", "all notes"),
    ("attribute", "hp", "energy", "retreat", "all notes"),
    ("attribute", "hp", "energy", "all notes"),
    ("attribute", "hp", "energy", "notes"),
    ("sign", "hp", "energy", "notes"),
    ("sign", "hp", "energy", "one note"),
)
"""The columns of the reserve, from the widest side to the narrowest."""


class Reserve(Zone[MusumeTableModel, ReserveModel]):
    """A row for each unit, with as many facts as fit. On a small screen it leaves its empty rows to the main unit."""

    zone = "reserve"

    @property
    def sections(self) -> Sequence[str]:
        if self.model is None:
            return ()
        return (*PLACES[1 : 1 + len(self.model.units)], *(["in_play"] if self.model.in_play else []))

    def section_at(self, offset: Offset) -> str:
        return self.sections[min(offset.y, len(self.sections) - 1)] if self.sections else PLACES[0]

    def is_marked(self, row: int) -> bool:
        return row == self.cursor if self.cursor is not None else bool(self.spotlit) and row < self._row_count

    @property
    def _row_count(self) -> int:
        return max(1, len(self.sections))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._row_count

    def show(self, table: MusumeTableModel, spotlight: Collection[str]) -> None:
        rows = self._row_count
        super().show(table, spotlight)
        # A full reserve, and a command in play under it.
        self.set_class(self._row_count == len(PLACES), "-five-rows")
        if rows != self._row_count and self.styles.height and self.styles.height.is_auto:
            self.refresh(layout=True)

    def lines(self, model: ReserveModel, width: int, height: int) -> Lines:
        standing = [unit for unit in model.units if not unit.wrecked]
        longest = max((cell_len(unit.name) for unit in standing), default=0)
        cells = {name: [column(unit, model) for unit in standing] for name, column in _COLUMNS.items()}
        widths = {name: max((cell.cell_length for cell in column), default=0) for name, column in cells.items()}
        for layout in _LAYOUTS:
            shown = [name for name in layout if widths[name]]
            room = width - 2 - sum(widths[name] + 1 for name in shown)
            if room >= min(longest, LONG_NAME):
                break
        gap = " " * min(3, 1 + max(0, room - longest) // (len(shown) + 1))
        room = min(room, longest)
        rows, facts = [], zip(*([fit(cell, widths[name]) for cell in cells[name]] for name in shown), strict=True)
        for place, unit in enumerate(model.units, 1):
            if unit.wrecked:
                name = short_name(unit.name, width - 7 - cell_len(unit.wrecked), model.names)
                row = hatched(f"{unit.wrecked} {name}", width - 2)[0]
            else:
                row = Content(gap).join((fit(short_name(unit.name, room, model.names), room), *next(facts)))
            rows.append(Content.assemble((f"{place} ", "$muted"), row))
        if model.in_play:
            rows.append(to_content(model.in_play).truncate(width, ellipsis=True))
        return [*rows, Content.styled(model.free, "$muted")]
