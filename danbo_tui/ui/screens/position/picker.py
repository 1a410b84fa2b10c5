"""Finds cards by name, to place them."""

from collections.abc import Callable, Mapping
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.ui.screens.ask import TextBox
from danbo_tui.ui.screens.builder.pool_pane import CardSearch
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.card_sheet import CardSheet, card_sign
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


class CardPickerScreen(Page[None]):
    """With `placed`, which lists what a pile holds, it stays open for more cards. Without, one card closes it."""

    def __init__(
        self,
        heading: Callable[[], str],
        cards: Mapping[str, Card],
        kind: str | None,
        place: Callable[[str], object],
        placed: Callable[[], str] | None = None,
    ) -> None:
        super().__init__()
        self._heading, self._search, self._kind = heading, CardSearch(cards), kind
        self._place, self._placed = place, placed
        self._box, self._menu, self._sheet = TextBox(), Menu(), CardSheet()
        self._menu.can_focus = False
        self._found: list[Card] = []
        self._searched = ""

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        with Horizontal():
            with Vertical():
                yield from (self._box, self._menu)
            yield self._sheet
        yield Words(id="placed")

    def about(self) -> str:
        return self.say("position.pick.about")

    def commands(self) -> list[PageCommand]:
        say, menu = self.say, self._menu
        return [
            # Queued behind the letters that are still on their way to the box.
            PageCommand("enter", say("position.pick.place"), partial(self._box.call_later, self._choose)),
            PageCommand("up", say("app.palette.up"), partial(menu.action_step, -1), shown=False),
            PageCommand("down", say("app.palette.down"), partial(menu.action_step, 1), shown=False),
            PageCommand("escape", say("app.done" if self._placed else "app.cancel"), self.back),
        ]

    def update_text(self) -> None:
        self.query_one(".heading", Words).show(self._heading())
        self._box.placeholder = self.say("position.pick.search")
        self._show_placed()
        self._list()

    def _show_placed(self) -> None:
        self.query_one("#placed", Words).show(self._placed() if self._placed else "", layout=False)

    def _list(self) -> None:
        self._searched = self._box.value
        self._found = self._search.find(self._searched, {"kind": self._kind})
        self._menu.show([*map(self._choice, self._found)] or [Choice(self.say("position.pick.nothing"))], 0)

    def _choice(self, card: Card) -> Choice:
        label = Content.assemble(card_sign(card), " ", card.name.in_language(self.say.language))
        return Choice(label, partial(self._pick, card), card.id)

    def on_input_changed(self) -> None:
        if self._searched != self._box.value:
            self._list()

    def on_menu_moved(self) -> None:
        self._sheet.show(self._found[self._menu.index] if self._found else None)

    def _choose(self) -> None:
        self.on_input_changed()
        if self.is_active:
            self._menu.choose()

    def _pick(self, card: Card) -> None:
        self._place(card.id)
        if self._placed:
            # Enter places another copy, and typing starts a new name.
            self._box.select_all()
            self._show_placed()
        else:
            self.back()
