"""The last line of every page: its commands, each of which can be clicked, or reached with the left arrow."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual import events
from textual.content import Content

from danbo_tui.ui.compat import SURVIVES_RECOMPOSE
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.lines import Lines

_ALWAYS = ("?", "f1", "esc")
_GAP = 2
_STEPS = {"left": 1, "right": -1}


class KeyBar(Drawing):
    """When short of room, the bar drops the last commands, but never help or Esc.

    Not Textual's `Footer`, which scrolls what doesn't fit out of sight, and can't be reached by the arrows.
    """

    DEFAULT_CLASSES = SURVIVES_RECOMPOSE

    def __init__(self) -> None:
        super().__init__()
        self._commands: list[PageCommand] = []
        self._mark: int | None = None
        """Counted from the right, while the arrows have come to the bar."""

    def show(self, commands: Sequence[PageCommand]) -> None:
        before, self._commands = self._commands, [command for command in commands if command.shown and command.key]
        if [command[:2] for command in before] != [command[:2] for command in self._commands]:
            self.redraw()

    def enter(self) -> None:
        """Marks the last command, which is the way back."""
        self._mark = 0
        self.redraw()

    def takes(self, key: str) -> bool:
        """While a command is marked, left and right move the mark and Enter runs it. Other keys end that."""
        marked = self._marked()
        if marked is None or self._mark is None:
            return False
        self._mark = self._mark + _STEPS[key] if key in _STEPS else None
        self.redraw()
        if key == "enter":
            marked.run()
        return key in (*_STEPS, "enter", "up", "down")

    def _marked(self) -> PageCommand | None:
        if self._mark is None:
            return None
        from_the_right = [command for _, command in reversed(self._placed())]
        return from_the_right[self._mark % len(from_the_right)] if from_the_right else None

    def _placed(self) -> list[tuple[int, PageCommand]]:
        """The commands that fit, each with its first column: the page's own to the left, help and Esc to the right."""
        last = [command for caption in _ALWAYS for command in self._commands if command.caption == caption]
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
        parts: list[str | Content] = []
        reached, marked = 0, self._marked()
        for column, command in self._placed():
            words = Content.assemble((command.caption, "bold $accent"), f" {command.label}")
            parts += [
                " " * (column - reached),
                words.stylize("bold reverse $cardboard") if command is marked else words,
            ]
            reached = column + _width(command)
        return [Content.assemble(*parts)]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        clicked = event.x - self.gutter.left
        for column, command in self._placed():
            if column <= clicked < column + _width(command) and self.screen.is_active:
                command.run()


def _width(command: PageCommand) -> int:
    return cell_len(command.caption) + 1 + cell_len(command.label)
