"""Pages that ask one thing. They are opaque: a box laid over Japanese text would cut its characters in half."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from danbo_tui.core.words import control_character
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.dialog import Dialog
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

T = TypeVar("T")

LONGEST_TEXT = 1000


class _Question(Dialog[T | None]):
    DEFAULT_CLASSES = "dialog"

    def __init__(self, question: str, detail: str) -> None:
        super().__init__()
        self._question = question
        self._detail = detail

    def about(self) -> str:
        return f"{self._question}\n{self._detail}".strip()

    def _words(self) -> ComposeResult:
        yield Words(self._question, id="question")
        if self._detail:
            yield Words(self._detail, id="detail")


class AskScreen(_Question[T]):
    """Closes with the value of the chosen `(label, value)`, or with None on Esc. Put the safe answer first."""

    def __init__(self, question: str, answers: Sequence[tuple[str, T]], detail: str = "", index: int = 0) -> None:
        super().__init__(question, detail)
        self._menu = Menu(Choice(label, partial(self.dismiss, value)) for label, value in answers)
        self._menu.index = index

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield from self._words()
            yield self._menu

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]


def tell(page: Page[T], news: str, detail: str) -> None:
    """Opens a page whose only answer is the way back."""
    page.app.push_screen(AskScreen(news, [(page.say("app.back"), None)], detail))


def refuse_paste(widget: Widget, reason: str) -> None:
    """Says that a paste was too long, once however often it is tried."""
    app, say = widget.app, services(widget).say
    if not app.screen.has_class("-paste-refused"):
        notice = AskScreen(say("app.paste.refused"), [(say("app.back"), None)], reason)
        app.push_screen(notice.add_class("-paste-refused"))


class TextBox(Input):
    """One line of typing, which takes no control character: it would reach the terminal."""

    @dataclass
    class Refused(Message):
        character: str

    def on_paste(self, event: events.Paste) -> None:
        """Runs before Input's own handler, which takes the first line, and only rings if that doesn't fit."""
        event.text = next((line for line in event.text.splitlines() if line.strip()), "")
        limit = self.max_length or LONGEST_TEXT
        if len(self.value) - len(self.selected_text) + len(event.text) > limit:
            event.prevent_default().stop()
            refuse_paste(self, services(self).say("app.paste.box", characters=f"{limit:,}"))

    def replace(self, text: str, start: int, end: int) -> None:
        if character := control_character(text := text.replace("\t", " ")):
            self.post_message(self.Refused(character))
        else:
            super().replace(text, start, end)


class AskTextScreen(_Question[str]):
    """Closes with the text, trimmed, or with None on Esc. `fault` says what is wrong with a text, if anything is."""

    def __init__(
        self, question: str, text: str = "", fault: Callable[[str], str | None] | None = None, detail: str = ""
    ) -> None:
        super().__init__(question, detail)
        self._box = TextBox(text, max_length=LONGEST_TEXT)
        self._fault = fault
        self._complaint = Words(id="fault", classes="trouble")

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield from self._words()
            yield self._box
            yield self._complaint

    def commands(self) -> list[PageCommand]:
        return [
            # Queued behind the letters that are still on their way to the box.
            PageCommand("enter", self.say("app.done"), partial(self._box.call_later, self._submit)),
            PageCommand("escape", self.say("app.cancel"), self.back),
        ]

    def on_text_box_refused(self, refused: TextBox.Refused) -> None:
        self._complaint.show(self.say("app.control_character", character=refused.character))

    def _submit(self) -> None:
        text = self._box.value.strip()
        if fault := self._fault and self._fault(text):
            self._complaint.show(fault)
        elif self.is_active:
            self.dismiss(text)
