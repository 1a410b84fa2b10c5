"""The frame that the editor and the browser share: tabs over as many panes as the window has room for."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from textual.binding import Binding
from textual.widget import Widget

from danbo_tui.core.cards import Card
from danbo_tui.ui.screens.builder.button_row import ButtonRow
from danbo_tui.ui.screens.builder.card_grid import CardScreen
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.menu import Menu

T = TypeVar("T")

TWO_PANES, EACH_MORE_PANE = 80, 44
"""Widths in cells."""


class PageTab(NamedTuple):
    name: str
    """A key among the `builder.tab` messages."""
    panes: Sequence[Widget]
    """The most needed first."""
    focus_order: Sequence[Widget]
    """What the down arrow passes through from the tabs. The last has the focus at first."""
    alone: bool = False
    """Whether the first pane needs the room of two."""


class TabbedPage(Page[T]):
    AUTO_FOCUS = ""
    BINDINGS = [Binding("up", "pass_focus(-1)"), Binding("down", "pass_focus(1)")]

    def __init__(self, tabs: Sequence[PageTab], first: int = 0) -> None:
        super().__init__()
        self._tabs = tabs
        self.tab = tabs[first]
        self.tab_strip = ButtonRow(self.open_tab, self._show_tab, id="tabs")

    def panes_in_sight(self) -> Sequence[Widget]:
        return self.tab.panes[: 2 + max(0, self.app.size.width - TWO_PANES) // EACH_MORE_PANE - self.tab.alone]

    def tab_shown(self) -> None:
        """Called when other panes have come into sight."""

    def update_text(self) -> None:
        labels = [f"{number} {self.say(f'builder.tab.{tab.name}')}" for number, tab in enumerate(self._tabs, start=1)]
        self.tab_strip.show(labels, [tab is self.tab for tab in self._tabs])

    def enter_command(self, on_list: str) -> PageCommand:
        """Enter, for wherever the focus is. `on_list` says what it does to the marked line of a list."""
        focused = self.focused
        if isinstance(focused, Menu):
            return PageCommand("enter", on_list, focused.choose)
        if isinstance(focused, ButtonRow) and focused is not self.tab_strip:
            return PageCommand("enter", self.say("app.change"), focused.press)
        last = self.tab.focus_order[-1]
        return PageCommand(
            "enter", self.say("builder.to_list"), partial(self.set_focus, last), shown=focused is not last
        )

    def tab_commands(self) -> list[PageCommand]:
        following = (self._tabs.index(self.tab) + 1) % len(self._tabs)
        direct = (
            PageCommand(str(index + 1), self.say(f"builder.tab.{tab.name}"), partial(self.open_tab, index), shown=False)
            for index, tab in enumerate(self._tabs)
        )
        return [PageCommand("tab", self.say("builder.next_tab"), partial(self.open_tab, following)), *direct]

    def read(self, card: Card) -> None:
        self.app.push_screen(CardScreen(card))

    def open_tab(self, index: int) -> None:
        self._show_tab(index)
        self.set_focus(self.tab.focus_order[-1])

    def open_tab_named(self, name: str) -> None:
        self.open_tab([tab.name for tab in self._tabs].index(name))

    def action_pass_focus(self, by: int) -> None:
        focus_order = [stop for stop in (self.tab_strip, *self.tab.focus_order) if stop.display]
        place = focus_order.index(self.focused) + by if self.focused in focus_order else 0
        self.set_focus(focus_order[max(0, min(place, len(focus_order) - 1))])

    def on_mount(self) -> None:
        self.open_tab(self._tabs.index(self.tab))

    def on_resize(self) -> None:
        self._lay_out()

    def on_descendant_focus(self) -> None:
        """A click can put the focus in a pane that belongs to another tab."""
        owners = [index for index, tab in enumerate(self._tabs) if self.focused in tab.focus_order]
        if owners and self.focused not in self.tab.focus_order:
            self._show_tab(owners[0])

    def _show_tab(self, index: int) -> None:
        self.tab, self.tab_strip.index = self._tabs[index], index
        TabbedPage.update_text(self)
        self._lay_out()
        self.refresh_commands()

    def _lay_out(self) -> None:
        in_sight = self.panes_in_sight()
        for tab in self._tabs:
            for pane in tab.panes:
                pane.display = pane in in_sight
        self.tab_shown()
