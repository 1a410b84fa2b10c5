"""The log on the table: its last few sentences."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from danbo_tui.hotseat.log import LogLine
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import BLANK, Lines, indented, wrap


def styled(line: LogLine, news: bool) -> Content:
    """A turn's first line is a heading. News has a mark in its seat's colour, and the rest is dim."""
    if line.kind == "turn":
        return Content.styled(line.text, "bold $cardboard")
    if not news:
        return Content.styled(f"  {line.text}", "$muted")
    mark = "$cardboard" if line.seat is None else SEAT_COLORS[line.seat]
    return Content.assemble(("• ", mark), (line.text, "bold $warning" if line.kind == "undo" else ""))


class Sentences:
    """A log, the newest line first. Each is put into words only when there is room to show it."""

    def __init__(self, lines: Iterator[LogLine], news_after: int) -> None:
        """Lines of later moves than `news_after` stand out."""
        self._untold = (styled(line, line.move > news_after) for line in lines)
        self._told: list[Content] = []

    def __iter__(self) -> Iterator[Content]:
        yield from self._told
        for sentence in self._untold:
            self._told.append(sentence)
            yield sentence


def tail(newest_first: Iterable[Content], width: int, height: int) -> Lines:
    """As many of the last sentences as fit whole, at the bottom."""
    lines: Lines = []
    for sentence in newest_first:
        first, *rest = wrap(sentence, width - 2)
        if lines and len(lines) + 1 + len(rest) > height:
            break
        lines[:0] = [first, *indented(rest, 2)]
        if len(lines) >= height:
            break
    if height == 1 and len(lines) > 1:
        return [lines[0] + "…"]
    return [*[BLANK] * (height - len(lines)), *lines[:height]]


class LogPanel(Drawing):
    """The standing log of a large terminal."""

    DEFAULT_CLASSES = "box"

    def __init__(self) -> None:
        super().__init__()
        self._sentences: Iterable[Content] = ()

    def show(self, title: str, newest_first: Iterable[Content]) -> None:
        if self.border_title != title:
            self.border_title = Content(title)
        self._sentences = newest_first
        self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        return tail(self._sentences, width, height)
