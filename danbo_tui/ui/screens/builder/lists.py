"""Lists and scrolling panes that let the up arrow out at their top, and the list of cards."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from itertools import accumulate

from rich.cells import cell_len
from textual import events
from textual.actions import SkipAction
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from danbo_tui.core.cards import Card
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.builder.columns import column_widths, fit_cell
from danbo_tui.ui.screens.builder.describers import DeckDescriber
from danbo_tui.ui.widgets.card_sheet import card_sign
from danbo_tui.ui.widgets.lines import fit
from danbo_tui.ui.widgets.menu import Choice, Menu

MARK_WIDTH, COUNTER_WIDTH, SIGN_WIDTH = 3, 6, 2


class ScrollPane(VerticalScroll):
    """At its top, the up arrow goes on to the page."""

    def action_scroll_up(self) -> None:
        if not self.scroll_y:
            raise SkipAction
        super().action_scroll_up()


class PaneList(Menu):
    """A menu that doesn't wrap around: at its top, the up arrow goes on to the page."""

    def action_step(self, by: int) -> None:
        if self.index + by < 0:
            raise SkipAction
        self.mark(self.index + by)


class CardList(PaneList):
    """A line a card. With `change`, each line counts the deck's copies, and left and right take and add one."""

    def __init__(
        self,
        describer: DeckDescriber[Card],
        choose: Callable[[Card], object],
        change: Callable[[Card, int], object] | None = None,
    ) -> None:
        super().__init__()
        self.cards: Sequence[Card] = ()
        self.columns, self._choose, self._change = describer.columns, choose, change
        self._longest_name = 0
        self._counts: Mapping[str, int] = {}
        self._too_many: Collection[str] = ()

    @property
    def card(self) -> Card | None:
        return self.cards[self.index] if self.cards else None

    def list_cards(self, cards: Sequence[Card], index: int | None = None) -> None:
        """Unless `index` moves it, the mark stays on its card."""
        if index is None:
            index = next((line for line, card in enumerate(cards) if card is self.card), self.index)
        self.cards, language = cards, services(self).say.language
        self._longest_name = max((cell_len(card.name.in_language(language)) for card in cards), default=0)
        self.show(map(self._choice, cards), index)

    def count(self, counts: Mapping[str, int], too_many: Collection[str]) -> None:
        self._counts, self._too_many = counts, too_many
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        """Only the - and the + change a deck: a click on a name is for reading."""
        if self._change and (index := self.index_at(event)) is not None:
            event.prevent_default()
            self.mark(index)
            column = event.x - self.gutter.left - MARK_WIDTH
            if -1 <= column < COUNTER_WIDTH:
                self._change(self.cards[index], -1 if column < 2 else 1)

    def _choice(self, card: Card) -> Choice:
        return Choice("", partial(self._choose, card), turn=self._change and partial(self._change, card))

    @property
    def name_start(self) -> int:
        return MARK_WIDTH + COUNTER_WIDTH * bool(self._change) + SIGN_WIDTH

    @property
    def widths(self) -> list[int]:
        """Of the name, and of the columns that fit."""
        room = self.size.width - self.name_start - 1
        return column_widths(self.columns, room, self._longest_name, services(self).say)

    def label_at(self, index: int) -> Content:
        card, say = self.cards[index], services(self).say
        cells = card.name.in_language(say.language), *(column.cell(card, say) for column in self.columns)
        counter = self._counter(card) if self._change else ""
        return Content.assemble(counter, card_sign(card), " ", Content(" ").join(map(fit_cell, cells, self.widths)))

    def _counter(self, card: Card) -> Content:
        count = self._counts.get(card.id, 0)
        if not count:
            return Content.styled("  · + ", "$muted")
        figure = (f"{count:2}!", "bold $error") if card.id in self._too_many else (f"{count:2} ", "bold $accent")
        return Content.assemble(("-", "$muted"), figure, ("+ ", "$muted"))


class ColumnHeadings(Widget):
    """The line above a list of cards. A click on a heading calls `sort` with its order."""

    def __init__(self, card_list: CardList, sort: Callable[[str], object]) -> None:
        super().__init__()
        self._list, self._sort = card_list, sort
        self._orders = ["name", *(column.order for column in card_list.columns)]
        self._order = ""

    def show(self, order: str) -> None:
        self._order, self.display = order, bool(self._list.cards)
        self.refresh()

    def render(self) -> Content:
        say = services(self).say
        headings = say("builder.column.name"), *(column.heading(say) for column in self._list.columns)
        styles = ("bold underline $accent" if order == self._order else "$primary" for order in self._orders)
        cells = map(fit, map(Content.styled, headings, styles), self._list.widths)
        return Content(" ").join(cells).pad_left(self._list.name_start)

    def on_click(self, event: events.Click) -> None:
        starts = accumulate((width + 1 for width in self._list.widths[:-1]), initial=self._list.name_start)
        if passed := sum(event.x >= start for start in starts):
            self._sort(self._orders[passed - 1])
