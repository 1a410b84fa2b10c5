"""Lists and scrolling panes that let the up arrow out at their top, and the list of cards."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from textual import events
from textual.actions import SkipAction
from textual.containers import VerticalScroll
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.builder.describers import DeckDescriber
from danbo_tui.ui.widgets.card_sheet import card_sign
from danbo_tui.ui.widgets.lines import fit
from danbo_tui.ui.widgets.menu import Choice, Menu

MARK_WIDTH, COUNTER_WIDTH, BRIEF_WIDTH, ID_WIDTH = 3, 6, 10, 10
LONGEST_NAME = 30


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
        self._describer, self._choose, self._change = describer, choose, change
        self._counts: Mapping[str, int] = {}
        self._too_many: Collection[str] = ()

    @property
    def card(self) -> Card | None:
        return self.cards[self.index] if self.cards else None

    def list_cards(self, cards: Sequence[Card], index: int | None = None) -> None:
        """Unless `index` moves it, the mark stays on its card."""
        if index is None:
            index = next((line for line, card in enumerate(cards) if card is self.card), self.index)
        self.cards = cards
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

    def label_at(self, index: int) -> Content:
        card = self.cards[index]
        say, counter = services(self).say, self._counter(card) if self._change else Content()
        room = self.size.width - MARK_WIDTH - counter.cell_length - BRIEF_WIDTH - 4
        card_id = fit(card.id, ID_WIDTH - 1).pad_left(1) if room >= 20 + ID_WIDTH else Content()
        name = fit(card.name.in_language(say.language), min(LONGEST_NAME, room - card_id.cell_length))
        brief = fit(self._describer.brief(card, say), BRIEF_WIDTH) + card_id
        return Content.assemble(counter, card_sign(card), " ", name, " ", brief.stylize("$muted"))

    def _counter(self, card: Card) -> Content:
        count = self._counts.get(card.id, 0)
        if not count:
            return Content.styled("  · + ", "$muted")
        figure = (f"{count:2}!", "bold $error") if card.id in self._too_many else (f"{count:2} ", "bold $accent")
        return Content.assemble(("-", "$muted"), figure, ("+ ", "$muted"))
