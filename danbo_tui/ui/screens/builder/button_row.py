"""A line of buttons: the tabs of a page, or the filters of a list."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from danbo_tui.ui.widgets.lines import under_cursor


class ButtonRow(Widget, can_focus=True):
    """Left and right move the mark, and Enter or a click presses. `marked` hears of each move of the mark.

    Not Textual's `Tabs`, which takes a second line that 80x24 can't spare, and can light only one entry at a time.
    """

    BINDINGS = [Binding("left", "step(-1)", priority=True), Binding("right", "step(1)", priority=True)]

    def __init__(
        self, press: Callable[[int], object], marked: Callable[[int], object] | None = None, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.index = 0
        self._press = press
        self._marked = marked
        self._labels: Sequence[str] = ()
        self._lit: Sequence[bool] = ()

    def show(self, labels: Sequence[str], lit: Sequence[bool]) -> None:
        self._labels, self._lit = labels, lit
        self.refresh()

    def press(self) -> None:
        self._press(self.index)

    def action_step(self, by: int) -> None:
        self.index = (self.index + by) % len(self._labels)
        self.refresh()
        if self._marked:
            self._marked(self.index)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        edges = accumulate(cell_len(label) + 3 for label in self._labels)
        index = sum(event.x - self.gutter.left >= edge for edge in edges)
        if index < len(self._labels):
            self.index = index
            self.press()

    def render(self) -> Content:
        return Content(" ").join(map(self._button, range(len(self._labels))))

    def _button(self, index: int) -> Content:
        label, lit = self._labels[index], self._lit[index]
        if self.has_focus and index == self.index:
            return under_cursor(Content(f"▸{label} "))
        return Content.styled(f"[{label}]", "bold $accent") if lit else Content.styled(f" {label} ", "$muted")
