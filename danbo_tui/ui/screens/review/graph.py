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

RISING = " ▁▂▃▄▅▆▇█"
HANGING = {1: "▔", 4: "▀", 8: "█"}
DIMMEST = 55
NUDGES = 0, 1, -1, 2, -2, 3, -3
"""How far a mark may stand from its place, in columns."""
AXIS_STEPS = 1, 2, 5, 10, 20
LABEL_WIDTH = 5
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
        """`cursor` counts points, as a mark's place does. Where they crowd, the earlier of `marks` are shown."""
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

    @property
    def _half(self) -> int:
        """The rows that each player has."""
        return max(1, (self.size.height - 1) // 2)

    def _badges(self, seat: Seat) -> dict[int, GraphMark]:
        """A player's marks by their first column. They are kept apart, or two mistakes would read as one blunder."""
        badges: dict[int, GraphMark] = {}
        taken: set[int] = set()
        for mark in self._marks:
            starts = (self._column(mark.place) + nudge for nudge in NUDGES if mark.topic.seat == seat)
            for start in starts:
                cells = range(start, start + len(mark.sign))
                if start >= 0 and cells.stop <= self._columns and taken.isdisjoint(cells):
                    badges[start] = mark
                    taken.update(range(start - 1, cells.stop + 1))
                    break
        return badges

    # Drawing

    def draw(self, width: int, height: int) -> Lines:
        half, chances = self._half, [self._chance(column) for column in range(self._columns)]
        above = [self._area(P1, chances, level) for level in reversed(range(half))]
        below = [self._area(P2, chances, level) for level in range(half)]
        for seat, edge in ((P1, above[0]), (P2, below[-1])):
            for start, mark in self._badges(seat).items():
                edge[start : start + len(mark.sign)] = [Cell(each, f"bold reverse {mark.color}") for each in mark.sign]
        labels = {
            half - 1: Content.styled("50%", "$muted"),
            0: self._name_label(P1),
            2 * half - 1: self._name_label(P2),
        }
        return [self._line(labels.get(row, BLANK), cells) for row, cells in enumerate([*above, *below, self._axis()])]

    def _name_label(self, seat: Seat) -> Content:
        return Content.styled(self._names[seat], f"bold {SEAT_COLORS[seat]}")

    def _line(self, label: Content, cells: list[Cell]) -> Content:
        label = fit(label.pad_left(max(0, self._left - 2 - label.cell_length)), self._left - 2)
        return Content.assemble(" ", label, " ", *((cell.text, cell.style) for cell in cells))

    def _area(self, seat: Seat, chances: list[float], level: int) -> list[Cell]:
        """One row of a player's half. `level` counts rows from the middle, and a greater lead is brighter."""
        cursor, whole_cells, half, cells = self._column(self._cursor), services(self).ascii, self._half, []
        shade = f"{SEAT_COLORS[seat]} {DIMMEST + (100 - DIMMEST) * level // max(1, half - 1)}%"
        for column, chance in enumerate(chances):
            lead = (chance - EVEN if seat == P1 else EVEN - chance) / EVEN
            filled = max(0.0, min(lead * half - level, 1))
            eighths = 8 * round(filled) if whole_cells else round(8 * filled)
            color = "$accent" if column == cursor else shade
            if eighths:
                cells.append(Cell(RISING[eighths], color) if seat == P1 else _hanging(eighths, color))
            elif column == cursor:
                cells.append(Cell("│", color))
            else:
                cells.append(Cell("_", "$cardboard-dark") if (seat, level) == (P1, 0) else Cell())
        return cells

    def _axis(self) -> list[Cell]:
        """The turn at the cursor, and as many others as fit at an even step."""
        cells, current = [Cell()] * (self._columns + 2), int(self._cursor)
        step = next((each for each in AXIS_STEPS if self._column(each) >= LABEL_WIDTH), AXIS_STEPS[-1])
        for index in (current, 0, *range(step - 1, len(self._points), step)):
            label, start = self._points[index].label, self._column(index)
            if all(cell.text == " " for cell in cells[max(0, start - 1) : start + len(label) + 1]):
                style = "bold $accent" if index == current else "$muted"
                cells[start : start + len(label)] = [Cell(each, style) for each in label]
        return cells

    # The mouse

    def on_click(self, event: events.Click) -> None:
        column, seat = event.x - self._left, {0: P1, 2 * self._half - 1: P2}.get(event.y)
        badges = {} if seat is None else self._badges(seat)
        if mark := next((each for start, each in badges.items() if 0 <= column - start < len(each.sign)), None):
            self.post_message(TopicClicked(mark.topic))
        else:
            self.post_message(self.Pointed(round(self._place(column))))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self.post_message(self.Pointed(round(self._place(event.x - self._left))))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Pointed(int(self._cursor) + 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Pointed(int(self._cursor) - 1))


def _hanging(eighths: int, color: str) -> Cell:
    """Fonts have only three of the blocks that hang from the top of a cell. The others are rising ones in reverse."""
    block = HANGING.get(eighths)
    return Cell(block, color) if block else Cell(RISING[8 - eighths], f"reverse {color}")
