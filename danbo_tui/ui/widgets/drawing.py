"""A widget that draws itself as lines, and repaints only those that have changed."""

from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from danbo_tui.ui.lines import Lines, fit, padded


class Drawing(Widget):
    DEFAULT_CSS = "Drawing { text-wrap: nowrap; text-overflow: clip; }"

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._lines: Lines = []

    def draw(self, width: int, height: int) -> Lines:
        raise NotImplementedError

    def redraw(self) -> None:
        width, height = self.size
        before, self._lines = self._lines, padded(self.draw(width, height), height) if width else []
        if len(before) != len(self._lines):
            self.refresh()
        elif changed := [row for row, line in enumerate(self._lines) if not line.is_same(before[row])]:
            self.refresh(*(Region(0, row, width, 1) for row in changed))

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        line = self._lines[y] if y < len(self._lines) else Content("")
        width = self.size.width
        strips = Visual.to_strips(self, fit(line, width), width, 1, self.visual_style, apply_selection=False)
        return strips[0] if strips else Strip.blank(width)
