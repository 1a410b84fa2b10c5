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
        self._started = clock()

    def spent(self, games: int) -> float:
        """The share that is gone, once so many games have been begun."""
        by_games = games / self.games if self.games else 0
        by_time = (self._clock() - self._started) / self.seconds if self.seconds else 0
        return min(1, max(by_games, by_time))
