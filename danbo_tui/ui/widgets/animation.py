"""A short animation, as a count of frames."""

import time
from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget

from danbo_tui.ui.protocols import services


class Animation:
    """Counts `frame` up to `last`, calling `draw` each time.

    With motion off it is at `last` from the start, unless it is `held`: there to be read, more than to be watched.
    """

    def __init__(
        self, page: Widget, last: int, seconds_a_frame: float, draw: Callable[[], object], held: bool = False
    ) -> None:
        self.frame = 0 if held or services(page).settings.motion else last
        self._last = last
        self._seconds_a_frame = seconds_a_frame
        self._draw = draw
        self._started = time.monotonic()
        self._timer: Timer | None = None if self.over else page.set_interval(seconds_a_frame, self.advance)

    @property
    def over(self) -> bool:
        return self.frame >= self._last

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self.frame / self._last

    def advance(self) -> None:
        """A slow terminal drops frames, so that an animation takes no longer there."""
        if self._timer:
            due = int((time.monotonic() - self._started) / self._seconds_a_frame)
            self._show(max(self.frame + 1, due))

    def skip(self) -> None:
        if not self.over:
            self._show(self._last)

    def stop(self) -> None:
        """Leaves it where it is."""
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _show(self, frame: int) -> None:
        self.frame = min(frame, self._last)
        if self.over:
            self.stop()
        self._draw()
