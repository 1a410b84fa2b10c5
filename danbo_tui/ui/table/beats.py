"""The moments that get a beat, and the timer that plays one."""

import time
from collections.abc import Callable

from textual.message_pump import MessagePump
from textual.timer import Timer

SECONDS = {
    "function": 1.3, "action": 1.2, "battle": 1.0, "damaged": 0.6, "milled": 0.5,
    "skill": 0.9, "struck": 0.9, "hurt": 0.5, "judge_round": 1.3, "wrecked": 1.1,
}  # fmt: skip
FRAME_SECONDS = 1 / 20


class Beat:
    """Calls `tick` with its progress, from 0 to 1, and then `done`, unless it is stopped first."""

    def __init__(
        self, owner: MessagePump, seconds: float, tick: Callable[[float], None], done: Callable[[], None]
    ) -> None:
        self._started, self._seconds = time.monotonic(), seconds
        self._tick, self._done = tick, done
        self._timer: Timer | None = owner.set_interval(FRAME_SECONDS, self._advance)

    def _advance(self) -> None:
        progress = (time.monotonic() - self._started) / self._seconds
        if self._timer and progress < 1:
            self._tick(progress)
        elif self._timer:
            self.stop()
            self._done()

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
