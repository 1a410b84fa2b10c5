"""A page's commands as a menu, for those who use only the arrows and Enter."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from danbo_tui.ui.page import Command, Page
from danbo_tui.ui.screens.ask import AskScreen


class CommandMenu(AskScreen[Command]):
    """Each command's key works here too."""

    def __init__(self, title: str, commands: Sequence[Command]) -> None:
        super().__init__(
            title, [(f"{each.label}  ({each.caption})" if each.key else each.label, each) for each in commands]
        )
        self._commands = commands

    def commands(self) -> list[Command]:
        keyed = (each._replace(run=partial(self.dismiss, each), shown=False) for each in self._commands if each.key)
        return [*super().commands(), *keyed]


def open_menu(page: Page[Any], commands: Sequence[Command]) -> None:
    def run(chosen: Command | None) -> None:
        if chosen:
            chosen.run()

    page.app.push_screen(CommandMenu(page.say("table.menu"), commands), run)
