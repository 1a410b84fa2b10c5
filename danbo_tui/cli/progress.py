"""A progress bar, for people only: it goes to stderr, and only if that is a terminal.

Not `rich.progress`, whose bar ignores `--ascii` and shows the part that is done by colour alone.
"""

import shutil
import sys
import time

from rich.cells import cell_len, set_cell_size

from danbo_tui.cli.terminal import Terminal

WIDEST_BAR = 30


class ProgressBar:
    def __init__(self, terminal: Terminal, games: int) -> None:
        self.terminal = terminal
        self.games = games
        self.played = 0
        self.started = time.monotonic()
        self.width = min(shutil.get_terminal_size().columns, 80) - 1
        self.advance(0)

    def advance(self, games: int) -> None:
        self.played += games
        say = self.terminal.say
        words = say("simulate.progress", played=self.played, count=self.games)
        if self.played:
            seconds = round((time.monotonic() - self.started) * (self.games - self.played) / self.played)
            words += say("simulate.time_left", time=f"{seconds // 60}:{seconds % 60:02}")
        full, empty = "#." if self.terminal.ascii else "█░"
        length = max(0, min(WIDEST_BAR, self.width - cell_len(words) - 1))
        self._draw(f"{(full * (length * self.played // self.games)).ljust(length, empty)} {words}")

    def close(self) -> None:
        self._draw("")

    def _draw(self, line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{set_cell_size(line, self.width)}\r", end="", file=sys.stderr, flush=True)
