"""The last line of every page: its commands, each of which can be clicked."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual import events
from textual.content import Content

from danbo_tui.ui.keys import Command
from danbo_tui.ui.lines import Lines
from danbo_tui.ui.widgets.drawing import Drawing

_ALWAYS = ("?", "f1", "esc")
_GAP = 2


class KeyBar(Drawing):
    """Every page has one already. When it is short of room it drops the last commands, but never help or Esc."""

    # The class keeps it in place when a page is recomposed.
    DEFAULT_CLASSES = "-textual-system"
    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; }"

    def __init__(self) -> None:
        super().__init__()
        self._commands: list[Command] = []

    def show(self, commands: Sequence[Command]) -> None:
        before, self._commands = self._commands, [command for command in commands if command.shown and command.key]
        if [command[:2] for command in before] != [command[:2] for command in self._commands]:
            self.redraw()

    def _placed(self) -> list[tuple[int, Command]]:
        """The commands that fit, each with its first column: the page's own to the left, help and Esc to the right."""
        last = sorted((c for c in self._commands if c.caption in _ALWAYS), key=lambda c: c.caption == "esc")
        edge = self.size.width - sum(_width(command) + _GAP for command in last)
        placed, column = [], 0
        for command in self._commands:
            if command.caption not in _ALWAYS:
                if column + _width(command) > edge:
                    break
                placed.append((column, command))
                column += _width(command) + _GAP
        for command in last:
            placed.append((edge + _GAP, command))
            edge += _width(command) + _GAP
        return placed

    def draw(self, width: int, height: int) -> Lines:
        parts: list[str | tuple[str, str]] = []
        reached = 0
        for column, command in self._placed():
            parts += [" " * (column - reached), (command.caption, "bold $accent"), f" {command.label}"]
            reached = column + _width(command)
        return [Content.assemble(*parts)]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        clicked = event.x - self.gutter.left
        for column, command in self._placed():
            if column <= clicked < column + _width(command) and self.screen.is_active:
                command.run()


def _width(command: Command) -> int:
    return cell_len(command.caption) + 1 + cell_len(command.label)
