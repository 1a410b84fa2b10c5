"""A widget that draws itself as lines, and repaints only those that have changed."""

from itertools import groupby

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from danbo_tui.ui.widgets.lines import BLANK, Lines, fit, padded

Layers = tuple[str | Style, ...]
"""The styles that lie on one character, the lowest first."""

MOST_REMEMBERED = 400


class Drawing(Widget):
    """Textual's own way from a `Content` to the screen wraps, aligns and resolves styles anew for every line.

    That is too slow for a whole table on each key, so lines here are taken as they are, and remembered.
    """

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._lines: Lines = []
        self._resolved: dict[Layers, RichStyle] = {}
        self._strips: dict[tuple[object, ...], Strip] = {}
        self._rows: dict[int, Strip] = {}
        """The strips on show. Textual asks for every row when one changes, and a picture's key is slow to hash."""

    def draw(self, width: int, height: int) -> Lines:
        raise NotImplementedError

    def redraw(self) -> None:
        width, height = self.size
        before, self._lines = self._lines, padded(self.draw(width, height), height) if width else []
        if len(before) != len(self._lines):
            self._rows.clear()
            self.refresh()
        elif changed := [row for row, line in enumerate(self._lines) if not _is_same(line, before[row])]:
            for row in changed:
                self._rows.pop(row, None)
            self.refresh(*(Region(0, row, width, 1) for row in changed))

    def on_resize(self) -> None:
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._forget()

    def _forget(self) -> None:
        self._resolved.clear()
        self._strips.clear()
        self._rows.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        if any(self.styles.gutter):
            return super().render_lines(crop)
        # With no border or padding to add, the lines need only the app's filters.
        width, (_, background) = self.size.width, self.background_colors
        strips = [self._strip(y, width).crop(crop.x, crop.right) for y in crop.line_range]
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, background) for strip in strips]
        return strips

    def render_line(self, y: int) -> Strip:
        return self._strip(y, self.size.width)

    def _strip(self, y: int, width: int) -> Strip:
        strip = self._rows.get(y)
        if strip is None or strip.cell_length != width:
            strip = self._rows[y] = self._strip_of(self._lines[y] if y < len(self._lines) else BLANK, width)
        return strip

    def _strip_of(self, line: Content, width: int) -> Strip:
        key = line.plain, width, *line.spans
        if key not in self._strips:
            if len(self._strips) > MOST_REMEMBERED:
                self._forget()
            self._strips[key] = Strip(self._segments(fit(line, width)), width)
        return self._strips[key]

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
        styles = (Style.parse(style) if isinstance(style, str) else style for style in layers)
        resolved = self._resolved[layers] = sum(styles, self.visual_style).rich_style
        return resolved


def _is_same(one: Content, other: Content) -> bool:
    return one is other or one.is_same(other)
