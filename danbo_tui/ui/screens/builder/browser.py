"""The card browser: a game's whole pool, and LBX's function list."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.ui.screens.builder.card_grid import CardGrid
from danbo_tui.ui.screens.builder.describers import DESCRIBERS
from danbo_tui.ui.screens.builder.lists import CardList, PaneList
from danbo_tui.ui.screens.builder.pool_pane import PoolPane
from danbo_tui.ui.screens.builder.tabbed_page import PageTab, TabbedPage
from danbo_tui.ui.screens.page import PageCommand
from danbo_tui.ui.widgets.lines import fit
from danbo_tui.ui.widgets.menu import Choice
from danbo_tui.ui.widgets.words import Words


class BrowserScreen(TabbedPage[None]):
    def __init__(self, game: GameName) -> None:
        self._pool, self._describer = load_pool(game), DESCRIBERS[game]
        self._heading = Words(classes="heading")
        self._pool_pane = PoolPane(self._pool, CardList(self._describer, self.read))
        self._functions = PaneList()
        self._function_pane = Vertical(self._functions, classes="pane list", id="functions")
        self._function_cards: list[Card] = []
        """The card on each line of the function list."""
        self._grid = CardGrid(lambda index: self._list.mark(index), (3, 2), narrowest=40)
        tabs = [PageTab("pool", (self._pool_pane, self._grid), self._pool_pane.focus_order)]
        if self._describer.function_list:
            tabs.append(PageTab("functions", (self._function_pane, self._grid), (self._functions,), alone=True))
        super().__init__(tabs)
        self.tab_strip.display = len(tabs) > 1

    def compose(self) -> ComposeResult:
        yield from (self._heading, self.tab_strip)
        with Horizontal(id="panes"):
            yield self._pool_pane
            if self._describer.function_list:
                yield self._function_pane
            yield self._grid

    def about(self) -> str:
        return self.say("builder.about.browser")

    def update_text(self) -> None:
        super().update_text()
        self._heading.show(self.say("builder.browser.title", game=self.say(f"word.{self._pool.game}")))
        self._pool_pane.update_text()
        self._list_functions()

    def commands(self) -> list[PageCommand]:
        narrowing = self._pool_pane.commands() if self._pool_pane.display else []
        tabs = self.tab_commands() if self._describer.function_list else []
        return [self.enter_command(self.say("builder.read")), *narrowing, *tabs]

    def tab_shown(self) -> None:
        cards = self._pool_pane.list.cards if self._pool_pane.display else self._function_cards
        self._grid.show(cards, self._list.index)

    def on_menu_moved(self) -> None:
        self.tab_shown()
        self.refresh_commands()

    @property
    def _list(self) -> PaneList:
        return self._pool_pane.list if self._pool_pane.display else self._functions

    def _list_functions(self) -> None:
        if not self._describer.function_list:
            return
        self._function_pane.border_title = Content(self.say("builder.browser.functions"))
        self._function_cards, choices = [], []
        for machine, functions in self._describer.function_list(self._pool.values(), self.say).items():
            for line, (function, card) in enumerate((name, card) for name in functions for card in functions[name]):
                self._function_cards.append(card)
                label = Content.assemble(fit("" if line else machine, 22).stylize("bold"), " ", (function, "$primary"))
                choices.append(Choice(label, partial(self.read, card), card.id))
        self._functions.show(choices)
