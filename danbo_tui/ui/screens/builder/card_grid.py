"""Cards laid out on the table, and the page for reading one."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Grid

from danbo_tui.core.cards import Card
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.card_sheet import CardSheet

SHORTEST_CARD = 19


class CardGrid(Grid):
    """The marked card of a list, with as many of its neighbours as fit. A click on one calls `mark` with its line."""

    def __init__(self, mark: Callable[[int], object], most: tuple[int, int], narrowest: int) -> None:
        """`most` is how many go across and down, and `narrowest` the least width of each."""
        super().__init__()
        self._most, self._narrowest = most, narrowest
        self._mark = mark
        self._sheets = [CardSheet() for _ in range(most[0] * most[1])]
        self._cards: Sequence[Card] = ()
        self._index = self._first = 0

    def compose(self) -> ComposeResult:
        yield from self._sheets

    def show(self, cards: Sequence[Card], index: int = 0) -> None:
        self._cards, self._index = cards, index
        across = max(1, min(self._most[0], self.size.width // self._narrowest))
        down = max(1, min(self._most[1], self.size.height // SHORTEST_CARD, -(-len(cards) // across)))
        self.styles.grid_size_columns, self.styles.grid_size_rows = across, down
        self._first = index - index % (across * down)
        page = cards[self._first : self._first + across * down]
        for place, sheet in enumerate(self._sheets):
            sheet.display = place < max(1, len(page))
            sheet.set_class(len(page) > 1 and self._first + place == index, "marked")
            sheet.show(page[place] if place < len(page) else None)

    def on_resize(self) -> None:
        self.show(self._cards, self._index)

    def on_click(self, event: events.Click) -> None:
        for place, sheet in enumerate(self._sheets):
            if sheet.card and sheet.region.contains_point(event.screen_offset):
                self._mark(self._first + place)


class CardScreen(Page[None]):
    """One card, as large as the window allows. The arrows scroll a long one."""

    def __init__(self, card: Card) -> None:
        super().__init__(classes="dialog")
        self._card = card
        self._sheet = CardSheet()

    def compose(self) -> ComposeResult:
        yield self._sheet

    def update_text(self) -> None:
        self._sheet.show(self._card)

    def commands(self) -> list[PageCommand]:
        return [
            PageCommand("enter", self.say("app.back"), self.back, shown=False),
            PageCommand("up", self.say("builder.scroll_up"), self._sheet.scroll_up, shown=False),
            PageCommand("down", self.say("builder.scroll_down"), self._sheet.scroll_down, shown=False),
        ]
