"""A widget that draws itself as lines, and repaints only those that have changed."""

from itertools import groupby

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from danbo_tui.ui.lines import BLANK, Lines, fit, padded

Layers = tuple[str | Style, ...]
"""The styles that lie on one character, the lowest first."""

MOST_STYLES = 4096


class Drawing(Widget):
    """Textual's own way from a `Content` to the screen wraps, aligns and resolves styles anew for every line.

    That is too slow for a whole table on each key, so lines here are taken as they are, and styles are remembered.
    """

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._lines: Lines = []
        self._resolved: dict[Layers, RichStyle] = {}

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

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._resolved.clear()

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        return Strip(self._segments(fit(self._lines[y] if y < len(self._lines) else BLANK, width)), width)

    def _segments(self, line: Content) -> list[Segment]:
        text = line.plain
        layers: list[Layers] = [()] * len(text)
        for start, end, style in line.spans:
            layers[start:end] = [(*under, style) for under in layers[start:end]]
        segments, start = [], 0
        for styles, run in groupby(layers):
            end = start + len(list(run))
            segments.append(Segment(text[start:end], self._resolved.get(styles) or self._resolve(styles)))
            start = end
        return segments

    def _resolve(self, layers: Layers) -> RichStyle:
        if len(self._resolved) > MOST_STYLES:
            self._resolved.clear()
        styles = (Style.parse(style) if isinstance(style, str) else style for style in layers)
        resolved = self._resolved[layers] = sum(styles, self.visual_style).rich_style
        return resolved
