"""How one player did over a whole game. Each game works it out in its `performance.py`."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """One telling number. `name` is a key among the `result.figure` messages."""

    name: str
    amount: int
    out_of: int | None = None
    """How many tries it took, if it counts successes."""

    @property
    def written(self) -> str:
        return f"{self.amount}/{self.out_of}" if self.out_of else str(self.amount)


class Performance(NamedTuple):
    figures: Sequence[Figure]
    machine: str | None
    """The card that did most for the player, if any of theirs came into play."""
    feat: int
    """What that card did, for the game's `result.feat` message."""
    comeback: int
    """The furthest that the player fell behind, for the game's `result.comeback` message. 0 if it was never far."""
