"""The base of every screen: its commands are the one source of its keys, key bar, help and palette."""

from itertools import takewhile
from pathlib import PurePath
from typing import ClassVar, TypeVar

from textual import events

from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.compat import ClickFilterScreen
from danbo_tui.ui.protocols import AppServices, Router, services
from danbo_tui.ui.styles import OTHER_SHEETS
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.key_bar import KeyBar
from danbo_tui.ui.widgets.keys import PageCommand, edits_text
from danbo_tui.ui.widgets.size_notice import SizeNotice

__all__ = ["LEAVING", "Dialog", "Page", "PageCommand"]

T = TypeVar("T")

LEAVING = "-leaving"
"""The CSS class of the question of whether to leave with work unsaved."""

TALL = 42


class Page(ClickFilterScreen[T]):
    """A screen with a key bar on its last line.

    A key goes to `admits`, then to `commands`, and only then to the widget that has the focus, if any has.
    A page keeps its state to itself and puts words on its widgets in `update_text`, so a new language loses nothing.

    Commands are not Textual's bindings, whose labels are fixed with the class: these change with the language and
    the state of a game, and some have no key.
    """

    CSS_PATH: ClassVar[list[str | PurePath]] = OTHER_SHEETS

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._key_bar = KeyBar()
        self._size_notice = SizeNotice()
        self.compose_add_child(self._key_bar)
        self.compose_add_child(self._size_notice)

    @property
    def danbo(self) -> AppServices:
        return services(self)

    @property
    def router(self) -> Router:
        return self.danbo.router

    @property
    def say(self) -> Translator:
        return self.danbo.say

    @property
    def is_typing(self) -> bool:
        """Whether a text box has the focus. One is known by its cursor, so that the home screen needn't import any."""
        return hasattr(self.focused, "cursor_blink")

    # What a page provides

    def commands(self) -> list[PageCommand]:
        """What can be done now, the most important first. Help and Esc are added, unless their keys are here."""
        return []

    def update_text(self) -> None:
        """Puts the words on the widgets: once they are mounted, and again whenever a setting has changed."""

    def about(self) -> str:
        """A few sentences for the top of this page's help."""
        return ""

    def admits(self, event: events.Key | events.Click) -> bool:
        """Sees every key press and click first. False swallows it."""
        return True

    def commands_from_above(self) -> list[PageCommand]:
        """What can also be done on any page that opens on top of this one."""
        return []

    def would_lose_work(self) -> bool:
        """Whether it holds something that couldn't be saved. The app asks before it closes such a page."""
        return False

    def help(self) -> None:
        self.router.open_help()

    def back(self) -> None:
        self.dismiss()

    # What every page gets

    def all_commands(self) -> list[PageCommand]:
        own = self.commands()
        below = takewhile(lambda page: page is not self, self.app.screen_stack)
        standard = (
            *(command for page in below if isinstance(page, Page) for command in page.commands_from_above()),
            PageCommand("f1" if self.is_typing else "?", self.say("app.help.title"), self.help),
            PageCommand("escape", self.say("app.back"), self.back),
        )
        taken = {command.caption for command in own}
        return [*own, *(command for command in standard if command.caption not in taken)]

    def refresh_commands(self) -> None:
        """Brings the key bar up to date. It costs next to nothing if the bar would read the same."""
        self._key_bar.show(self.all_commands())

    def refresh_words(self) -> None:
        self.update_text()
        self.refresh_commands()

    def run_command(self, event: events.Key) -> bool:
        """Runs the command that this key stands for, if there is one."""
        if self._key_bar.takes(event.key):
            return True
        if not (self.is_typing and edits_text(event)):
            for command in (*self.all_commands(), PageCommand("f1", "", self.help)):
                if command.answers(event):
                    command.run()
                    return True
        if event.key == "left" and not self._can_go_left():
            self._key_bar.enter()
            return True
        return False

    def _can_go_left(self) -> bool:
        """Where nothing else has a use for it, left leads to the key bar. So arrows and Enter can leave any page."""
        if self.is_typing:
            selection = getattr(self.focused, "selection", ())
            return any(end not in (0, (0, 0)) for end in selection)
        bound = self.active_bindings.get("left")
        return bound is not None and bound.binding.priority

    def allows_click(self, event: events.Click) -> bool:
        return self.danbo.accepts_click(event.time) and self.admits(event)

    def on_mount(self) -> None:
        self.refresh_words()

    def on_screen_resume(self) -> None:
        self.refresh_commands()

    def on_descendant_focus(self) -> None:
        self.refresh_commands()

    def on_resize(self) -> None:
        self._size_notice.show(self.app.size, self.say, self.has_class(LEAVING))


class Dialog(Page[T]):
    """A page with little to say, which Enter closes. On a tall terminal, the diorama takes the spare room."""

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.compose_add_child(Diorama(DioramaModel("DANBO")))

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.back"), self.back, shown=False)]

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= TALL, "-tall")
