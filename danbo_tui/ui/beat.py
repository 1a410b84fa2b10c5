"""A short animation, as a count of frames."""

from collections.abc import Callable
from typing import Any

from textual.timer import Timer

from danbo_tui.ui.page import Page


class Beat:
    """Counts `frame` up to `last`, calling `draw` each time. With motion off it is at `last` from the start."""

    def __init__(self, page: Page[Any], last: int, seconds_a_frame: float, draw: Callable[[], object]) -> None:
        self.frame = 0 if page.danbo.settings.motion else last
        self._last = last
        self._draw = draw
        self._timer: Timer | None = None if self.over else page.set_interval(seconds_a_frame, self.advance)

    @property
    def over(self) -> bool:
        return self.frame >= self._last

    def advance(self) -> None:
        self._show(self.frame + 1)

    def skip(self) -> None:
        if not self.over:
            self._show(self._last)

    def _show(self, frame: int) -> None:
        self.frame = min(frame, self._last)
        if self.over and self._timer:
            self._timer.stop()
        self._draw()
