"""A page for cards whose words are too many for the sheet beside a list."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal

from danbo_tui.core.cards import Card
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.card_sheet import CardSheet

MOST_ABREAST = 3


class DraftReadingScreen(Page[None]):
    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__()
        self._sheets = {CardSheet(): card for card in cards[:MOST_ABREAST]}

    def compose(self) -> ComposeResult:
        yield Horizontal(*self._sheets)

    def commands(self) -> list[PageCommand]:
        return [
            PageCommand("enter", self.say("app.back"), self.back, shown=False),
            PageCommand("up", self.say("draft.do.up"), lambda: self._scroll(-1), shown=False),
            PageCommand("down", self.say("draft.do.down"), lambda: self._scroll(1), shown=False),
        ]

    def _scroll(self, by: int) -> None:
        for sheet in self._sheets:
            sheet.scroll_relative(y=by, animate=False)

    def update_text(self) -> None:
        for sheet, card in self._sheets.items():
            sheet.show(card)
