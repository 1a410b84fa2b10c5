"""The two seats. They are plain indices, because the engine looks a side up at every step."""

from typing import Final, Literal

Seat = int
Viewer = Seat | None
"""Whose eyes something is for: one seat's, or with None the table's, where both look."""

SeatName = Literal["p1", "p2"]
Winner = Literal["p1", "p2", "draw"]

P1: Final = 0
P2: Final = 1
SEATS: Final = (P1, P2)
SEAT_NAMES: Final[tuple[SeatName, SeatName]] = ("p1", "p2")


def other(seat: Seat) -> Seat:
    return 1 - seat


def seat_named(name: SeatName) -> Seat:
    return SEAT_NAMES.index(name)
