"""Lines in and lines out, on a terminal or through pipes."""

import os
import shlex
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from danbo_tui.core.words import printable
from danbo_tui.text.ascii import to_ascii

CLEAR = "\x1b[H\x1b[2J\x1b[3J"
"""The screen, and then the scrollback into which some terminals have just pushed it."""
SETTLE_SECONDS = 0.5
LONGEST_LINE = 4096
ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Leaving(BaseException):
    """The players are leaving before the game's end: by choice, at the end of the input, or on a signal."""

    def __init__(self, status: int = 0) -> None:
        self.status = status


class Console:
    def __init__(self, ascii: bool = False) -> None:
        self.ascii = ascii
        self.at_keyboard = sys.stdin.isatty()
        self._held_back: str | None = None
        self._undisturbed = False
        self._signal = 0

    def show(self, *texts: str) -> None:
        for line in (line for text in texts for line in text.split("\n")):
            print(to_ascii(printable(line)) if self.ascii else printable(line))

    def read(self) -> str:
        """The next line, as it was typed. Raises Leaving."""
        line, self._held_back = self._held_back, None
        if line is not None:
            return line
        print("> " if self.at_keyboard else "", end="", flush=True)
        try:
            line = rest = sys.stdin.readline(LONGEST_LINE)
            while rest and not rest.endswith("\n"):
                rest = sys.stdin.readline(LONGEST_LINE)
        except OSError:  # The terminal has closed.
            line = ""
        if not line:
            raise Leaving
        return line.rstrip("\r\n").removeprefix("\ufeff")

    def hold_back(self, line: str) -> None:
        """Has the next `read` give this line again."""
        self._held_back = line

    def clear(self) -> None:
        """Wipes a terminal. What goes to a pipe or a file is left as it is."""
        if not sys.stdout.isatty():
            return
        sys.stdout.flush()
        if sys.platform == "win32":
            os.system("cls")
        print(CLEAR, end="", flush=True)

    def settle(self) -> None:
        """Throws away what is typed in the next moment or was typed ahead: it was meant for the last question."""
        if not self.at_keyboard:
            return
        sys.stdout.flush()
        time.sleep(SETTLE_SECONDS)
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    @contextmanager
    def leaving_on_signals(self) -> Iterator[None]:
        """Ctrl+C, `kill` and a closed terminal all raise Leaving."""
        heeded = (ending for ending in ENDINGS if signal.getsignal(ending) != signal.SIG_IGN)
        before = {ending: signal.signal(ending, self._on_signal) for ending in heeded}
        try:
            yield
        finally:
            for ending, handler in before.items():
                signal.signal(ending, handler)

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """A signal waits until this is over, so that a move is never made but not saved."""
        self._undisturbed = True
        try:
            yield
        finally:
            self._undisturbed = False
        if self._signal:
            raise Leaving(128 + self._signal)

    def _on_signal(self, number: int, frame: object) -> None:
        self._signal = number
        if not self._undisturbed:
            raise Leaving(128 + number)


def quoted_path(path: Path) -> str:
    """As it must be typed in a command."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
