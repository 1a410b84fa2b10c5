"""What the table is being used for: a game, a lesson, a puzzle or a replay."""

from typing import Protocol

from danbo_tui.core.seats import Seat
from danbo_tui.ui.screens.table.controller import TableController
from danbo_tui.ui.widgets.keys import PageCommand


class TableMode(Protocol):
    """What `TableScreen` asks of a mode. One that is played also gives its controller `SessionHooks`."""

    controller: TableController | None
    """None in a replay, which has no session to run."""
    help_key: str = "table.about"
    """The message at the top of the help page."""

    def commands(self) -> list[PageCommand]:
        """What can be done now, the most important first."""

    def commands_from_above(self) -> list[PageCommand]:
        """What can also be done on any page that opens on top of the table."""
        return []

    def update_text(self) -> None:
        """Draws the table: at first, and again whenever a setting has changed."""

    def inspect(self, seat: Seat, section: str) -> None:
        """Opens the part of the board that was clicked."""
