"""Pages of plain text: what is wrong with a deck or a file, and a deck list to copy."""

import os
from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content

from danbo_tui.core.words import printable
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.lists import ScrollPane
from danbo_tui.ui.screens.dialog import Dialog
from danbo_tui.ui.screens.page import PageCommand
from danbo_tui.ui.widgets.words import Words


class NotesScreen(Dialog[None]):
    def __init__(self, title: str, notes: Sequence[str]) -> None:
        super().__init__(classes="dialog")
        self._heading, self._notes = title, notes

    def compose(self) -> ComposeResult:
        with ScrollPane(classes="box") as box:
            box.border_title = Content(self._heading)
            yield Words("\n".join(f"• {note}" for note in self._notes))


class ExportScreen(Dialog[None]):
    """Sends a list to the clipboard, and shows it bare for terminals that ignore that (OSC 52)."""

    def __init__(self, text: str, path: Path | None) -> None:
        super().__init__()
        self._text, self._path = text, path
        self._heading, self._remark = Words(classes="heading"), Words(classes="muted remark")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._remark
        with ScrollPane():
            yield Words(self._text)

    def on_mount(self) -> None:
        self._copy()

    def update_text(self) -> None:
        say = self.say
        self._heading.show(say("builder.export.title"))
        where = [say("builder.export.file", path=printable(str(self._path)))] if self._path else []
        self._remark.show("\n".join([_how_to_copy(say), *where, ""]))

    def commands(self) -> list[PageCommand]:
        return [*super().commands(), PageCommand("c", self.say("builder.export.again"), self._copy)]

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._text)


def _how_to_copy(say: Translator) -> str:
    """No terminal says whether it took the text, and each has its own key that gives the mouse back for selecting."""
    terminal = os.environ.get("TERM_PROGRAM")
    if terminal == "Apple_Terminal":
        return say("builder.export.select", key="Fn")
    iterm = terminal == "iTerm.app" or os.environ.get("LC_TERMINAL") == "iTerm2"
    return say("builder.export.sent", key="Option" if iterm else "Shift")
