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
from danbo_tui.ui.screens.page import Dialog, Page, PageCommand
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

T = TypeVar("T")
Action = Callable[[], object]

LONGEST_TEXT = 1000


class _Question(Dialog[T | None]):
    DEFAULT_CLASSES = "dialog"

    def __init__(self, question: str, detail: str, *answering: Widget) -> None:
        super().__init__()
        self._answering = answering
        self._question = question
        self._detail = detail

    def about(self) -> str:
        return f"{self._question}\n{self._detail}".strip()

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Words(self._question, id="question")
            if self._detail:
                yield Words(self._detail, id="detail")
            yield from self._answering


class AskScreen(_Question[T]):
    """Closes with the value of the chosen `(label, value)`, or with None on Esc. Put the safe answer first."""

    def __init__(self, question: str, answers: Sequence[tuple[str, T]], detail: str = "") -> None:
        self._menu = Menu(Choice(label, partial(self.dismiss, value)) for label, value in answers)
        super().__init__(question, detail, self._menu)

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]


def run_answer(action: Action | None) -> None:
    """The callback for a question whose answers are things to do, or None to do nothing."""
    if action:
        action()


def offer(page: Widget, question: str, answers: Sequence[tuple[str, Action | None]], detail: str = "") -> None:
    """Asks a question, and does what the chosen answer says."""
    page.app.push_screen(AskScreen[Action | None](question, answers, detail), run_answer)


def tell(page: Page[T], news: str, detail: str) -> None:
    """Opens a page whose only answer is the way back."""
    offer(page, news, [(page.say("app.back"), None)], detail)


class CommandMenu(AskScreen[Action]):
    """A page's commands, for those who use only the arrows and Enter. Each command's key works here too."""

    def __init__(self, title: str, commands: Sequence[PageCommand]) -> None:
        answers = [(f"{each.label}  ({each.caption})" if each.key else each.label, each.run) for each in commands]
        super().__init__(title, answers)
        self._commands = commands

    def commands(self) -> list[PageCommand]:
        keyed = (each._replace(run=partial(self.dismiss, each.run), shown=False) for each in self._commands if each.key)
        return [*super().commands(), *keyed]


def open_menu(page: Page[T], commands: Sequence[PageCommand]) -> None:
    page.app.push_screen(CommandMenu(page.say("table.menu"), commands), run_answer)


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
        self._box = TextBox(text, max_length=LONGEST_TEXT)
        self._fault = fault
        self._complaint = Words(id="fault", classes="trouble")
        super().__init__(question, detail, self._box, self._complaint)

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
