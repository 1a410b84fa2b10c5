"""The help of a page: what the page is for, and its keys."""

from collections.abc import Callable, Iterable

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from danbo_tui.ui.screens.page import Dialog, PageCommand
from danbo_tui.ui.widgets.keys import PALETTE_KEY, QUIT_KEYS
from danbo_tui.ui.widgets.words import Words


class HelpScreen(Dialog[None]):
    DEFAULT_CLASSES = "dialog"

    def __init__(self, about: Callable[[], str], commands: Callable[[], list[PageCommand]]) -> None:
        super().__init__()
        self._about, self._commands = about, commands

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="box"):
            yield Words()

    def update_text(self) -> None:
        say = self.say
        here = [(command.caption, command.label) for command in self._commands() if command.key]
        here = [(key, label) for key, label in here if key != "f1"]
        everywhere = [
            ("↑ ↓ ← →", say("app.help.arrows")),
            ("f1", say("app.help.title")),
            (PALETTE_KEY, say("app.palette.open")),
            (QUIT_KEYS[0], say("app.quit")),
        ]
        parts = (
            Content(self._about()),
            _key_list(say("app.help.here"), here),
            _key_list(say("app.help.everywhere"), everywhere),
        )
        self.query_one(".box").border_title = Content(say("app.help.title"))
        self.query_one(Words).show(Content("\n\n").join(part for part in parts if part))

    def commands(self) -> list[PageCommand]:
        return [
            *super().commands(),
            PageCommand("r", self.say("app.rules"), self.router.open_rules),
            PageCommand(PALETTE_KEY, self.say("app.palette.title"), self._open_palette),
        ]

    def help(self) -> None:
        self.back()

    def _open_palette(self) -> None:
        self.back()
        self.router.open_palette()


def _key_list(heading: str, keys: Iterable[tuple[str, str]]) -> Content:
    lines = (
        Content.assemble("  ", (set_cell_size(key, max(11, len(key) + 1)), "bold $accent"), label)
        for key, label in keys
    )
    return Content("\n").join([Content.styled(heading, "bold $primary"), *lines])
