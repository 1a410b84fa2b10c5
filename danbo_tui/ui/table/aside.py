"""The base of the pages that open from the table and may show private cards."""

from collections.abc import Sequence
from functools import partial

from danbo_tui.ui.keys import Command
from danbo_tui.ui.page import Page


class AsidePage(Page[None]):
    def __init__(self, hiding: Sequence[Command] = ()) -> None:
        """`hiding` holds the table's command that hides the hand, if one is in sight. Here it closes the page too."""
        super().__init__()
        self._hiding = hiding

    def commands(self) -> list[Command]:
        return [command._replace(run=partial(self._hide, command)) for command in self._hiding]

    def _hide(self, command: Command) -> None:
        command.run()
        self.back()
