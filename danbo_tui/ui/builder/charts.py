"""Small bar charts, and the pane that lays them out."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

NARROWEST, GAP = 34, 3


class Bar(NamedTuple):
    label: str | Content
    share: Fraction
    """How much of the bar is filled."""
    figure: str
    color: str = "$cardboard"


class Chart(NamedTuple):
    title: str
    bars: Sequence[Bar]
    note: str = ""


def percent(share: Fraction) -> str:
    """Rounded, but never to 0% or 100% for something that is not certain."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{round(share * 100)}%"


def fitted(text: str | Content, width: int) -> Content:
    """`text` cut or padded to exactly `width` cells."""
    return Content.assemble(text).truncate(max(1, width), ellipsis=True, pad=True)


def side_by_side(columns: Sequence[Sequence[Content]], width: int) -> Content:
    rows = zip_longest(*columns, fillvalue=Content())
    return Content("\n").join(Content(" " * GAP).join(fitted(cell, width) for cell in row) for row in rows)


class Charts(Widget):
    """As many columns of charts as there is room for, each chart going under the shortest."""

    DEFAULT_CSS = "Charts { height: auto; text-wrap: nowrap; text-overflow: clip; }"

    def __init__(self) -> None:
        super().__init__()
        self._charts: Sequence[Chart] = ()

    def show(self, charts: Sequence[Chart]) -> None:
        self._charts = charts
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._drawn(width).plain.count("\n") + 1

    def render(self) -> Content:
        return self._drawn(self.size.width)

    def _drawn(self, width: int) -> Content:
        # A tall window has the lines to stack them, and longer bars are easier to compare.
        most = 1 if self.app.size.height >= 40 else 2
        count = max(1, min(most, (width + GAP) // (NARROWEST + GAP)))
        each = max(1, (width + GAP) // count - GAP)
        columns: list[list[Content]] = [[] for _ in range(count)]
        for chart in self._charts:
            column = min(columns, key=len)
            column += [Content()] * bool(column) + _lines(chart, each)
        return side_by_side(columns, each)


def _lines(chart: Chart, width: int) -> list[Content]:
    labels = min(width // 2, max((Content.assemble(bar.label).cell_length for bar in chart.bars), default=0))
    figures = max((Content(bar.figure).cell_length for bar in chart.bars), default=0)
    length = max(1, width - labels - figures - 2)
    lines = [Content.styled(chart.title, "bold $primary")]
    for bar in chart.bars:
        filled = max(round(bar.share * length), bar.share > 0)
        track = ("■" * filled, bar.color), ("·" * (length - filled), "$cardboard-dark")
        figure = Content(bar.figure)
        lines.append(
            Content.assemble(fitted(bar.label, labels), " ", *track, " ", figure.pad_left(figures - figure.cell_length))
        )
    if chart.note:
        lines += (line.stylize_before("$muted") for line in Content(chart.note).wrap(width))
    return lines
