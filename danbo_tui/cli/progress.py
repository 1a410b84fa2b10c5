"""The bar that a long command draws while it works."""

import shutil
import sys

from rich.cells import cell_len, set_cell_size

from danbo_tui.cli.terminal import Terminal

WIDEST_BAR = 30


class ProgressBar:
    """For people only: drawn on stderr, and only if that is a terminal.

    Not `rich.progress`, whose bar ignores `--ascii` and shows the part that is done by colour alone.
    """

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.width = min(shutil.get_terminal_size().columns, 80) - 1

    def show(self, share: float, words: str) -> None:
        length = max(0, min(WIDEST_BAR, self.width - cell_len(words) - 1))
        self._draw(f"{bar(share, length, self.terminal)} {words}")

    def close(self) -> None:
        self._draw("")

    def _draw(self, line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{set_cell_size(line, self.width)}\r", end="", file=sys.stderr, flush=True)


def bar(share: float, length: int, terminal: Terminal) -> str:
    """`length` cells, of which a share from 0 to 1 is filled."""
    full, empty = "#." if terminal.ascii else "█░"
    return (full * int(length * share)).ljust(length, empty)
