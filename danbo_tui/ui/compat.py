"""Every private name of Textual's that danbo uses. `tests/ui/test_compat.py` fails if one of them changes."""

import codecs
import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.keys import Keys, _character_to_key
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip

T = TypeVar("T")

SURVIVES_RECOMPOSE = "-textual-system"
"""The CSS class of a widget that stays in place when its parent is recomposed."""

key_name = _character_to_key
KITTY_KEYS = FUNCTIONAL_KEYS
"""The names of keys by their number and last letter, such as `27u`."""


class Decoder:
    """Textual's reading of one whole character or escape sequence."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def keys(self, sequence: str) -> list[Message]:
        if len(sequence) > 1 and sequence not in ANSI_SEQUENCES_KEYS:
            return []
        return [key for key in self._parser._sequence_to_key_events(sequence) if key.key != Keys.Ignore]

    def mouse(self, sequence: str) -> list[Message]:
        event = self._parser.parse_mouse_code(sequence)
        return [event] if event else []


def use_parser(parser: Callable[..., object]) -> None:
    """Has Textual's driver feed its input to `parser`. A byte that isn't UTF-8 comes as a lone surrogate."""
    if sys.platform == "win32":
        from textual.drivers import win32 as driver
    else:
        from textual.drivers import linux_driver as driver

        lenient = partial(codecs.getincrementaldecoder("utf-8"), "surrogateescape")
        vars(driver)["getincrementaldecoder"] = lambda encoding: lenient
    vars(driver)["XTermParser"] = parser


def resume_only_after_suspending() -> None:
    """Textual takes any SIGCONT for the end of a suspension, and starts its threads a second time.

    A closed terminal sends one too, and then the process would never end.
    """
    if sys.platform != "win32":
        from textual.drivers.linux_driver import LinuxDriver

        def on_sigcont(driver: LinuxDriver, *_: object) -> None:
            if driver._must_signal_resume:
                driver.resume_application_mode()

        LinuxDriver._sigcont_application = on_sigcont  # type: ignore[method-assign,assignment]


def screen_lines(screen: Screen[T]) -> list[Strip]:
    """All that a screen shows, with its styles."""
    return screen._compositor.render_strips()


class QuietApp(App[None]):
    """Keeps its first exception in `crash`, and prints nothing of it."""

    crash: Exception | None = None

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print every local variable here, and so both hands. `launch` reports the crash instead."""


class ClickFilterScreen(Screen[T]):
    """Textual has no public hook between making a click and handing it to a widget."""

    def allows_click(self, event: events.Click) -> bool:
        return True

    def _forward_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Click) or self.allows_click(event):
            super()._forward_event(event)
