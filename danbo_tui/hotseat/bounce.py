"""Keeps a double or held key from answering a question that was put to someone else."""

from collections.abc import Callable, Hashable

# Longer than the wait before a held key starts to repeat, on any common desktop.
QUIET_SECONDS = 0.75
# Longer than the time between its repeats, and shorter than that between deliberate presses.
REPEAT_SHARE = 0.3


class BounceGuard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._key: Hashable = None
        self._addressee: Hashable = None
        self._quiet_from = 0.0

    def allows(self, key: Hashable, addressee: Hashable) -> bool:
        """Once the addressee changes, the same key counts only after a quiet moment. A different key counts at once."""
        now = self._clock()
        if key == self._key and addressee != self._addressee and now < self._quiet_from:
            self._quiet_from = max(self._quiet_from, now + QUIET_SECONDS * REPEAT_SHARE)
            return False
        self._key, self._addressee, self._quiet_from = key, addressee, now + QUIET_SECONDS
        return True
