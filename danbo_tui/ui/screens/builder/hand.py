"""A test hand: the deck is shuffled, and cards are drawn from it."""

from collections.abc import Callable, Sequence
from secrets import randbits

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.game import OPENING_HAND
from danbo_tui.core.rng import Rng
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.builder.button_row import ButtonRow
from danbo_tui.ui.screens.builder.card_grid import CardGrid
from danbo_tui.ui.screens.builder.describers import DeckDescriber
from danbo_tui.ui.screens.builder.lists import CardList
from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.words import Words

TALL = 30
"""From this height the cards lie side by side above the list."""


class HandPane(Horizontal):
    def __init__(self, describer: DeckDescriber[Card], read: Callable[[Card], object]) -> None:
        super().__init__()
        self._describer = describer
        self._list = CardList(describer, read)
        self._buttons = ButtonRow(lambda index: self.commands()[index].run())
        self.focus_order = self._buttons, self._list
        self._verdict = Words(classes="remark verdict")
        self._box = Vertical(self._buttons, self._list, self._verdict, classes="pane list")
        self._grid = CardGrid(self._list.mark, (OPENING_HAND, 1), narrowest=27)
        self._rng = Rng(randbits(64))
        self._deck: Sequence[Card] = ()
        self._pile: list[Card] = []
        self._drawn = OPENING_HAND

    def compose(self) -> ComposeResult:
        yield from (self._box, self._grid)

    def use(self, deck: Sequence[Card]) -> None:
        """Deals again only if the deck has changed."""
        if deck == self._deck:
            self._show(self._list.index)
        else:
            self._deck = deck
            self._deal()

    def commands(self) -> list[PageCommand]:
        say = services(self).say
        return [
            PageCommand("n", say("builder.hand.again"), self._deal),
            PageCommand("d", say("builder.hand.draw"), self._draw),
        ]

    def on_resize(self) -> None:
        self.set_class(self.size.height >= TALL, "tall")

    def on_menu_moved(self) -> None:
        self._grid.show(self._list.cards, self._list.index)

    def _deal(self) -> None:
        self._pile, self._drawn = list(self._deck), OPENING_HAND
        self._rng.shuffle(self._pile)
        self._show(0)

    def _draw(self) -> None:
        self._drawn += 1
        self._show(self._drawn)

    def _show(self, index: int) -> None:
        say, hand = services(self).say, self._pile[: self._drawn]
        self._buttons.show([command.label for command in self.commands()], (True, True))
        self._list.list_cards(hand, index)
        self._verdict.show(self._describer.hand_verdict(hand[:OPENING_HAND], say) if hand else say("builder.empty"))
        self._box.border_title = Content(say("builder.hand.title", count=len(hand), left=len(self._pile) - len(hand)))
