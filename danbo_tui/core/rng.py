"""Randomness that replays the same on every Python, which `random.shuffle` does not promise."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Rng:
    """SplitMix64. `Rng(rng.state)` continues exactly where `rng` stands."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def next(self) -> int:
        """The next 64 bits."""
        z = self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        """A number from 0 up to `limit`, not included."""
        return self.next() % limit

    def choice(self, options: Sequence[T]) -> T:
        return options[self.next() % len(options)]

    def shuffle(self, pile: list[T]) -> None:
        """Fisher-Yates, in place."""
        bits = 0
        for i in range(len(pile) - 1, 0, -1):
            # One draw serves several swaps; stopping at 32 bits keeps the bias below one in a million.
            if bits < 1 << 32:
                bits = self.next()
            bits, j = divmod(bits, i + 1)
            pile[i], pile[j] = pile[j], pile[i]
