"""The card that is being made, and the page that chooses among changes to it."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.words import fold
from danbo_tui.present.workshop.form import CardForm
from danbo_tui.present.workshop.options import Option
from danbo_tui.ui.art.blocks import ROWS, can_draw_art
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.card_sheet import CardSheet
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


class Preview(CardSheet):
    """Has its picture in a small window too, since one can't be chosen unseen."""

    picture_first = False
    """Whether the whole picture shows, even if the words must then scroll."""

    def art_rows(self, spare: int) -> int:
        if not can_draw_art(self):
            return 0
        return max(spare, ROWS) if self.picture_first else spare


class PickScreen(Page[Option | None]):
    """Shows the card that each option would make. A letter goes to the next option that starts with it."""

    def __init__(self, heading: str, title: str, form: CardForm, options: Sequence[Option], pictures: bool) -> None:
        super().__init__(classes="workshop")
        self._heading, self._title, self._form = heading, title, form
        self._options = options
        self._preview = Preview()
        self._preview.picture_first = pictures
        self._menu = Menu(
            (Choice(option.label + " ✓" * option.current, partial(self.dismiss, option)) for option in options),
            next((index for index, option in enumerate(options) if option.current), 0),
        )

    def compose(self) -> ComposeResult:
        yield Words(self._heading, classes="heading")
        with Horizontal(id="panes"):
            with Vertical(self._menu, classes="pane") as pane:
                pane.border_title = Content(self._title)
            yield self._preview

    def about(self) -> str:
        return self.say("workshop.about.pick")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]

    def run_command(self, event: events.Key) -> bool:
        if super().run_command(event):
            return True
        if not (event.is_printable and event.character):
            return False
        starting = [
            index
            for index, each in enumerate(self._options)
            if fold(each.label).lstrip("+ ").startswith(event.character)
        ]
        if starting:
            self._menu.mark(next((index for index in starting if index > self._menu.index), starting[0]))
        return True

    def update_text(self) -> None:
        self.on_menu_moved()

    def on_menu_moved(self) -> None:
        card = self._form.drawn(self._options[self._menu.index].data) or self._form.preview
        self._preview.show(card)
