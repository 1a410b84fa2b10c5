"""How long a search may go on."""

import time
from collections.abc import Callable


class Budget:
    """So many seconds by the clock, or else so many games, with which a seed always gives the same result."""

    def __init__(
        self, *, seconds: float | None = None, games: int | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.seconds = seconds
        self.games = games
        self._clock = clock
        self._made = clock()
        self._started: float | None = None

    def start(self) -> None:
        """Called when the first games are in. The stages share what is left, or start-up would use up the first."""
        if self._started is None:
            self._started = self._clock()

    def spent(self, games: int) -> float:
        """The share that is gone, once so many games have been begun."""
        by_games, by_time = games / self.games if self.games else 0, 0.0
        if self.seconds and self._started is not None:
            left = max(self.seconds / 2, self.seconds - (self._started - self._made))
            by_time = (self._clock() - self._started) / left
        return min(1, max(by_games, by_time))
