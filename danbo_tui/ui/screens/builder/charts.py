"""Small bar charts, and the pane that lays them out."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from danbo_tui.ui.widgets.lines import BLANK, Lines, beside, content, fit, wrap

NARROWEST, GAP = 34, 3
OTHER_LINES, MOST_LINES = 19, 22
"""What a page needs above and below its charts, and the most that it leaves them."""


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
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{round(share * 100)}%"


class Charts(Widget):
    """As many columns of charts as there is room for, each chart going under the shortest."""

    def __init__(self, *, whole_only: bool = False) -> None:
        """With `whole_only` it fills the height that it is given, and leaves out a chart that would be cut off."""
        super().__init__(classes="whole-only" if whole_only else None)
        self._whole_only = whole_only
        self._charts: Sequence[Chart] = ()

    def show(self, charts: Sequence[Chart]) -> None:
        self._charts = charts
        self.refresh(layout=not self._whole_only)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._drawn(width).plain.count("\n") + 1

    def render(self) -> Content:
        return self._drawn(self.size.width)

    def _drawn(self, width: int) -> Content:
        drawn = [chart_lines(chart, width) for chart in self._charts]
        # Longer bars are easier to compare, so they go side by side only when they don't fit one under another.
        room = self.size.height if self._whole_only else min(self.app.size.height - OTHER_LINES, MOST_LINES)
        stacks = sum(len(lines) + 1 for lines in drawn) - 1 <= room
        count = 1 if stacks or width < 2 * NARROWEST + GAP else 2
        each = (width + GAP) // count - GAP
        columns: list[Lines] = [[] for _ in range(count)]
        for chart in self._charts:
            column = min(columns, key=len)
            lines = [BLANK] * bool(column) + chart_lines(chart, each)
            if not self._whole_only or len(column) + len(lines) <= self.size.height:
                column += lines
        return Content("\n").join(beside(*((column, each + GAP) for column in columns)))


def chart_lines(chart: Chart, width: int, shortest_bar: int = 0) -> Lines:
    """The labels get half of the width at most, or else all that `shortest_bar` leaves."""
    figures = max((cell_len(bar.figure) for bar in chart.bars), default=0)
    room = width - figures - shortest_bar - 2 if shortest_bar else width // 2
    labels = min(room, max((content(bar.label).cell_length for bar in chart.bars), default=0))
    length = max(1, width - labels - figures - 2)
    lines = [Content.styled(chart.title, "bold $primary")]
    for bar in chart.bars:
        filled = max(round(bar.share * length), bar.share > 0)
        track = ("■" * filled, bar.color), ("·" * (length - filled), "$cardboard-dark")
        figure = Content(bar.figure)
        lines.append(
            Content.assemble(fit(bar.label, labels), " ", *track, " ", figure.pad_left(figures - figure.cell_length))
        )
    if chart.note:
        lines += (line.stylize_before("$muted") for line in wrap(chart.note, max(2, width)))
    return lines
