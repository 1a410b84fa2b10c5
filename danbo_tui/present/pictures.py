"""What a prompt can show in place of cards. The app draws each to the room that it has."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Curtain:
    """A sheet of cardboard where the hand will be."""

    words: str


@dataclass(frozen=True)
class Banner:
    """A name that sweeps across the table, under its card's picture if there is room."""

    title: str
    color: str
    caption: str = ""
    card_id: str | None = None
    state: str = "normal"


@dataclass(frozen=True)
class Celebration:
    """The end of a lesson, with a star for each lesson of the course that is finished."""

    finished: Sequence[bool]
    frame: int


class GamePicture:
    """The base of the pictures that only one game has."""


Picture = Curtain | Banner | Celebration | GamePicture
