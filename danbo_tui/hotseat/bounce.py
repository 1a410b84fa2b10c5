"""Keeps a double or held key from answering a question that was put to someone else."""

from collections.abc import Callable, Hashable

# Longer than the wait before a held key starts to repeat, on any common desktop.
QUIET_SECONDS = 0.75


class BounceGuard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._key: Hashable = None
        self._addressee: Hashable = None
        self._pressed_at = 0.0

    def allows(self, key: Hashable, addressee: Hashable) -> bool:
        """Once the addressee changes, the same key counts only after a quiet moment. Any other key counts at once."""
        now = self._clock()
        repeated = key == self._key and now - self._pressed_at < QUIET_SECONDS
        self._key, self._pressed_at = key, now
        if repeated and addressee != self._addressee:
            return False
        self._addressee = addressee
        return True
