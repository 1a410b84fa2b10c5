"""A page's commands as a menu, for those who use only the arrows and Enter."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from danbo_tui.ui.screens.ask import AskScreen
from danbo_tui.ui.screens.page import Page, PageCommand

T = TypeVar("T")


class CommandMenu(AskScreen[PageCommand]):
    """Each command's key works here too."""

    def __init__(self, title: str, commands: Sequence[PageCommand]) -> None:
        super().__init__(
            title, [(f"{each.label}  ({each.caption})" if each.key else each.label, each) for each in commands]
        )
        self._commands = commands

    def commands(self) -> list[PageCommand]:
        keyed = (each._replace(run=partial(self.dismiss, each), shown=False) for each in self._commands if each.key)
        return [*super().commands(), *keyed]


def open_menu(page: Page[T], commands: Sequence[PageCommand]) -> None:
    def run(chosen: PageCommand | None) -> None:
        if chosen:
            chosen.run()

    page.app.push_screen(CommandMenu(page.say("table.menu"), commands), run)
