"""What the two result screens share."""

from collections.abc import Callable
from functools import partial

from textual import events

from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.hotseat.record import Record
from danbo_tui.present.summary import GameSummary
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.menu import Menu


class GameOverPage(Page[None]):
    def __init__(self, record: Record, clock: Callable[[], float]) -> None:
        super().__init__()
        self.record = record
        self._summary = GameSummary(record)
        self._menu = Menu()
        self._guard = BounceGuard(clock)

    def on_mount(self) -> None:
        # As if Enter had just been pressed on the table: it may still be held down.
        self._guard.allows("confirm", "table")

    def admits(self, event: events.Key | events.Click) -> bool:
        key = event.key if isinstance(event, events.Key) else "enter"
        return self._guard.allows("confirm" if key == "enter" else key, "result")

    def commands(self) -> list[PageCommand]:
        return [
            PageCommand("enter", self.say("app.choose"), self._menu.choose),
            PageCommand("r", self.say("review_screen.short"), partial(self.router.open_review, self.record)),
            PageCommand("escape", self.say("app.home"), self.router.go_home),
            *(PageCommand("", str(choice.label), choice.run) for choice in self._menu.choices if choice.run),
        ]

    def _ending(self) -> str:
        """How the game was won. Under changed rules a replay can end elsewhere, and then it says nothing."""
        view = self._summary.view
        return self.record.narrator(self.say).result(view) if view.winner == self.record.winner else ""
