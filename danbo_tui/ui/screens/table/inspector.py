"""Each card, pile and number on the table, in full."""

from dataclasses import replace

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.game import Matchup
from danbo_tui.core.seats import SEAT_NAMES, SEATS, Seat
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.inspector import InspectorSection, Item
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.widgets.card_sheet import CardSheet
from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.lines import fit, spread
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

WITH_LONG_BARS = 116


class InspectorScreen(Page[None]):
    """Three columns: both seats' sections, what the marked one holds, and that card or sum in full."""

    def __init__(
        self, model: TableModel, matchup: Matchup, seat: Seat, section: str | None = None, card_id: str | None = None
    ) -> None:
        """Opens at one seat's `section`, or wherever the card is."""
        super().__init__()
        self._model, self._matchup = model, matchup
        self._section_menu, self._item_menu = Menu(), Menu()
        self._sheet, self._working = CardSheet(), Words(id="working", classes="box")
        self._sections = self._list_sections()
        self._shown_section: int | None = None
        self._start = self._find_card(seat, card_id) or self._find_section(seat, section)

    def _find_card(self, seat: Seat, card_id: str | None) -> tuple[int, int] | None:
        """The card's section and line. The seat's own hand is the likeliest, and then the rest of their side."""
        found = [
            (owner != seat, section.name != "hand", row, line)
            for row, (owner, section) in enumerate(self._sections)
            for line, item in enumerate(section.items)
            if card_id and item.card == card_id
        ]
        return min(found)[2:] if found else None

    def _find_section(self, seat: Seat, name: str | None) -> tuple[int, None]:
        own = {section.name: row for row, (owner, section) in enumerate(self._sections) if owner == seat}
        return own.get(name or "", min(own.values())), None

    def _list_sections(self) -> list[tuple[Seat, InspectorSection]]:
        list_for = PRESENTERS[self._model.view.game].sections
        return [(seat, section) for seat in SEATS for section in list_for(self._model, seat, self._matchup.decks[seat])]

    def compose(self) -> ComposeResult:
        yield Words(id="title", classes="heading")
        with Horizontal():
            yield Vertical(self._section_menu, id="sections", classes="box")
            yield Vertical(self._item_menu, id="items", classes="box")
            yield Vertical(self._sheet, self._working, id="whole")

    def update_text(self) -> None:
        self._model = replace(self._model, narrator=replace(self._model.narrator, say=self.say))
        self._sections = self._list_sections()
        self.query_one("#title", Words).show(self.say("inspect.title"))
        choices = [Choice(self._section_label(index), self._item_menu.focus) for index in range(len(self._sections))]
        row, item = self._start if self._shown_section is None else (self._section_menu.index, self._item_menu.index)
        self._section_menu.show(choices, row)
        self._show_section(item or 0)
        if self._start[1] is not None:
            self.call_after_refresh(self._item_menu.focus)

    def _section_label(self, index: int) -> Content:
        """Each section is tagged with the start of its owner's name."""
        seat, section = self._sections[index]
        cells = 4 if self.app.size.width < WITH_LONG_BARS else 12
        names = [Content(name).truncate(cells).plain for name in self._model.narrator.players]
        tags = SEAT_NAMES if names[0] == names[1] else names
        tag = fit(tags[seat], max(map(cell_len, tags))).plain
        return Content.assemble((tag, f"bold {SEAT_COLORS[seat]}"), " ", section.title)

    def on_menu_moved(self) -> None:
        if self._shown_section != self._section_menu.index:
            self._show_section(0)
        self._show_item()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show_item)

    def _show_section(self, item: int) -> None:
        self._shown_section = self._section_menu.index
        seat, section = self._sections[self._shown_section]
        self.query_one("#items").border_title = Content.styled(self._model.narrator.players[seat], SEAT_COLORS[seat])
        choices = [Choice(each.label, self._section_menu.focus) for each in section.items]
        self._item_menu.show(choices or [Choice(self.say("inspect.nothing"))], item)

    @property
    def _section(self) -> InspectorSection:
        return self._sections[self._section_menu.index][1]

    @property
    def _item(self) -> Item | None:
        items = self._section.items
        return items[self._item_menu.index] if self._item_menu.index < len(items) else None

    def _show_item(self) -> None:
        item = self._item
        card = self._model.card(item.card) if item and item.card else None
        self._sheet.display, self._working.display = card is not None, card is None
        self._sheet.show(card, item.state if item else "normal")
        about = Content.styled(self.say("inspect.about"), "$muted")
        self._working.show(self._sum(item) if item and item.rows else about)

    def _sum(self, item: Item) -> Content:
        width = min(self.query_one("#whole").size.width, 64) - 4
        rows = [
            spread(row.label, Content.assemble((f" {row.amount}", "bold"), (f" {row.rule:>4}", "$muted")), width)
            for row in item.rows
        ]
        total = spread("=", Content.styled(f"{item.total}     ", "bold $accent"), width)
        rule = Content.styled("─" * width, "$muted")
        return Content("\n").join([Content.styled(item.label, "bold"), "", *rows, rule, total])

    def commands(self) -> list[PageCommand]:
        say = self.say
        left = PageCommand("left", say("inspect.places"), self._section_menu.focus)
        return [
            *([] if self._section_menu.has_focus else [left]),
            PageCommand("right", say("inspect.contents"), self._go_right),
            PageCommand("r", say("inspect.rule"), self._open_rule),
            PageCommand("i", say("app.back"), self.back, shown=False),
        ]

    def _go_right(self) -> None:
        if self._item_menu.has_focus and self._sheet.allow_focus():
            self._sheet.focus()
        else:
            self._item_menu.focus()

    def _open_rule(self) -> None:
        item = self._item
        self.router.open_rules(item.rows[-1].rule if item and item.rows else self._section.rule)

    def about(self) -> str:
        return self.say("inspect.about")
