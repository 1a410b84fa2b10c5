"""What is wrong with a deck or a position, as data."""

from collections.abc import Mapping
from typing import NamedTuple


class Fault(NamedTuple):
    problem: str
    """A key among the `problem` messages."""
    facts: Mapping[str, object]
    path: tuple[str | int, ...] = ()
    """The keys that lead to it within a position."""
