"""The graph of a game's win chance: the first player's lead rises from the middle, and the second's hangs from it."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message

from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.present.review import GraphMark, GraphPoint
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.review.panels import TopicClicked
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import BLANK, Lines, fit

EIGHTHS = " ▁▂▃▄▅▆▇█"
WIDEST_NAME = 14
EVEN = 0.5


class Cell(NamedTuple):
    text: str = " "
    style: str = ""


class ChanceGraph(Drawing):
    """Each player's marks run along their own edge, and the turns' numbers along the bottom."""

    class Pointed(Message):
        """A point has been clicked, dragged to or scrolled to."""

        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(self, points: Sequence[GraphPoint]) -> None:
        """There must be at least one point."""
        super().__init__()
        self._points = points
        self._names = "", ""
        self._marks: Sequence[GraphMark] = ()
        self._cursor = 0.0

    def show(self, names: tuple[str, str], marks: Sequence[GraphMark], cursor: float) -> None:
        """`cursor` counts points, as a mark's place does. Of two marks in one cell, the earlier in `marks` is shown."""
        self._names, self._marks, self._cursor = names, marks, cursor
        self.redraw()

    # Places

    @property
    def _left(self) -> int:
        return min(max(4, *map(cell_len, self._names)), WIDEST_NAME) + 2

    @property
    def _columns(self) -> int:
        return max(2, self.size.width - self._left - 2)

    def _column(self, place: float) -> int:
        return round(place * (self._columns - 1) / max(1, len(self._points) - 1))

    def _place(self, column: int) -> float:
        return max(0, min(column, self._columns - 1)) * (len(self._points) - 1) / (self._columns - 1)

    def _chance(self, column: int) -> float:
        """The first player's, on the straight line between the points at either side."""
        index, part = divmod(self._place(column), 1)
        before, after = (self._points[min(int(index) + step, len(self._points) - 1)].p1 for step in (0, 1))
        return before + (after - before) * part

    # Drawing

    def draw(self, width: int, height: int) -> Lines:
        half = max(1, (height - 2) // 2)
        chances = [self._chance(column) for column in range(self._columns)]
        above = [self._area(P1, chances, level, half) for level in reversed(range(half))]
        below = [self._area(P2, chances, level, half) for level in range(half)]
        self._put_marks(above[0], P1)
        self._put_marks(below[-1], P2)
        middle = [Cell("─", "$cardboard-dark")] * self._columns
        middle[self._column(self._cursor)] = Cell("●", "bold $accent")
        labels = {0: self._player_label(P1), half: Content.styled("50%", "$muted"), 2 * half: self._player_label(P2)}
        rows = [*above, middle, *below, self._axis()]
        return [self._line(labels.get(row, BLANK), cells) for row, cells in enumerate(rows)]

    def _player_label(self, seat: Seat) -> Content:
        return Content.styled(self._names[seat], f"bold {SEAT_COLORS[seat]}")

    def _line(self, label: Content, cells: list[Cell]) -> Content:
        label = fit(label.pad_left(max(0, self._left - 2 - label.cell_length)), self._left - 2)
        return Content.assemble(" ", label, " ", *((cell.text, cell.style) for cell in cells))

    def _area(self, seat: Seat, chances: list[float], level: int, half: int) -> list[Cell]:
        """One row of a player's half. `level` counts rows from the middle."""
        cursor, whole_cells, cells = self._column(self._cursor), services(self).ascii, []
        for column, chance in enumerate(chances):
            lead = (chance - EVEN if seat == P1 else EVEN - chance) / EVEN
            filled = max(0.0, min(lead * half - level, 1))
            eighths = 8 * round(filled) if whole_cells else round(8 * filled)
            color = "$accent" if column == cursor else SEAT_COLORS[seat]
            if not eighths:
                cells.append(Cell("│", color) if column == cursor else Cell())
            elif seat == P1 or eighths == 8:
                cells.append(Cell(EIGHTHS[eighths], color))
            else:
                # No font has all the blocks that hang from the top of a cell.
                cells.append(Cell(EIGHTHS[8 - eighths], f"reverse {color}"))
        return cells

    def _put_marks(self, row: list[Cell], seat: Seat) -> None:
        for mark in reversed(self._marks):
            if mark.topic.seat == seat:
                start = min(self._column(mark.place), len(row) - len(mark.sign))
                row[start : start + len(mark.sign)] = [Cell(each, f"bold reverse {mark.color}") for each in mark.sign]

    def _axis(self) -> list[Cell]:
        """As many of the turns' numbers as fit apart, starting with the one at the cursor."""
        cells = [Cell()] * (self._columns + 2)
        current = int(self._cursor)
        for index in (current, *range(len(self._points))):
            label, start = self._points[index].label, self._column(index)
            if all(cell.text == " " for cell in cells[max(0, start - 1) : start + len(label) + 1]):
                style = "bold $accent" if index == current else "$muted"
                cells[start : start + len(label)] = [Cell(each, style) for each in label]
        return cells

    # The mouse

    def on_click(self, event: events.Click) -> None:
        column, last_row = event.x - self._left, 2 * max(1, (self.size.height - 2) // 2)
        seat = {0: P1, last_row: P2}.get(event.y)
        near = [mark for mark in self._marks if mark.topic.seat == seat and abs(self._column(mark.place) - column) <= 1]
        if near:
            self.post_message(TopicClicked(min(near, key=lambda mark: abs(self._column(mark.place) - column)).topic))
        else:
            self.post_message(self.Pointed(round(self._place(column))))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self.post_message(self.Pointed(round(self._place(event.x - self._left))))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Pointed(int(self._cursor) + 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Pointed(int(self._cursor) - 1))
