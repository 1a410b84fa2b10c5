"""The command palette: every command of the page beneath, and of the app, by name.

Not Textual's own, which lies over the page and so cuts wide characters in half at its edges.
"""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from danbo_tui.core.words import fold
from danbo_tui.ui.screens.ask import TextBox
from danbo_tui.ui.screens.page import Dialog, PageCommand
from danbo_tui.ui.widgets.keys import QUIT_KEYS
from danbo_tui.ui.widgets.menu import Choice, Menu


class PaletteScreen(Dialog[None]):
    DEFAULT_CLASSES = "dialog"

    def __init__(self, commands: Callable[[], list[PageCommand]]) -> None:
        super().__init__()
        self._page_commands = commands
        self._box = TextBox()
        self._menu = Menu()
        self._menu.can_focus = False
        self._searched = ""

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield self._box
            yield self._menu

    def about(self) -> str:
        return self.say("app.palette.about")

    def update_text(self) -> None:
        self.query_one(".box").border_title = Content(self.say("app.palette.title"))
        self._box.placeholder = self.say("app.palette.search")
        self._search()

    def commands(self) -> list[PageCommand]:
        return [
            # Queued behind the letters that are still on their way to the box.
            PageCommand("enter", self.say("app.choose"), partial(self._box.call_later, self._choose)),
            PageCommand("up", self.say("app.palette.up"), partial(self._menu.action_step, -1), shown=False),
            PageCommand("down", self.say("app.palette.down"), partial(self._menu.action_step, 1), shown=False),
        ]

    def on_input_changed(self) -> None:
        if self._searched != self._box.value:
            self._search()

    def _app_commands(self) -> list[PageCommand]:
        """What is offered on every page."""
        say, router = self.say, self.router
        return [
            PageCommand("", say("app.other_language"), self.danbo.switch_language),
            PageCommand("", say("app.next_theme"), self.danbo.turn_theme),
            PageCommand("", say("app.rules"), router.open_rules),
            PageCommand("", say("settings.title"), router.open_settings),
            PageCommand("", say("app.home"), router.request_home),
            PageCommand(QUIT_KEYS[0], say("app.quit"), router.request_quit),
        ]

    def _offered(self) -> dict[str, PageCommand]:
        """By label, each once. A page's own command stands for the app's that does the same."""
        own = self._page_commands()
        others = (command for command in self._app_commands() if all(command.run != each.run for each in own))
        offered: dict[str, PageCommand] = {}
        for command in (*own, *others):
            offered.setdefault(command.label, command)
        return offered

    def _search(self) -> None:
        self._searched = self._box.value
        words = fold(self._searched).split()
        found = [
            Choice(label, partial(self._run, label), command.caption)
            for label, command in self._offered().items()
            if all(word in fold(label) for word in words)
        ]
        self._menu.show(found or [Choice(self.say("app.palette.nothing"))], 0)

    def _choose(self) -> None:
        self.on_input_changed()
        if self.is_active:
            self._menu.choose()

    def _run(self, label: str) -> None:
        self.dismiss()
        # Looked up afresh: a bot may have moved while the palette was open.
        if command := self._offered().get(label):
            self.app.call_next(command.run)
