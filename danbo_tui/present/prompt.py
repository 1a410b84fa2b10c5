"""What is put before a player: a line of cards or a picture, some rows, and a line of buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from danbo_tui.core.cards import Card
from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.seats import Seat
from danbo_tui.present.styled import Words


@dataclass(frozen=True)
class Curtain:
    """A sheet of cardboard where the hand will be."""

    words: str


@dataclass(frozen=True)
class Banner:
    """A name that sweeps across the table, beside its card's picture if there is room."""

    title: str
    color: str
    caption: str = ""
    card_id: str | None = None
    state: str = "normal"
    seat: Seat | None = None
    """Whose card it is, which is the side that it stands on."""


@dataclass(frozen=True)
class Celebration:
    """The end of a lesson, with a star for each lesson of the course that is finished."""

    finished: Sequence[bool]
    frame: int


class GamePicture:
    """The base of the pictures that only one game has."""


Picture = Curtain | Banner | Celebration | GamePicture
"""Shown in place of cards. The app draws each to the room that it has."""


class Fact(NamedTuple):
    """One of a card's rules in a few words. Where even those don't fit, `label` and `number` stand for them."""

    text: str
    label: str = ""
    number: str = ""
    shorter: tuple[str, ...] = ()
    """Ever shorter forms, which are tried before any word is cut."""


@dataclass(frozen=True)
class Face:
    """A small card. Without `card`, it lies face down."""

    card: Card | None = None
    corner: str = ""
    line: Words = ""
    status: str = ""
    state: str = "normal"
    picked: bool = False
    dimmed: bool = False
    facts: tuple[Fact, ...] = ()
    """The rules that `corner` and `line` leave out, the most important first."""


@dataclass(frozen=True)
class Option:
    label: Words = ""
    does: "Move | Callable[[], Prompt | None] | None" = None
    """A move to make, or something to run, which may open another prompt. None for a card that is only to read."""
    key: str = ""
    refusal: Refusal | None = None
    detail: Sequence[Words] = ()
    face: Face | None = None
    leads_to: Sequence[Move] = ()
    """The moves that lie behind the prompt that it opens."""
    shortcuts: "Sequence[Option]" = ()
    """Keys that work while the cursor is on it."""
    brief: str = ""
    """For the key bar, where the label is long."""
    second_key: str = ""
    """Does the same as `key`, and isn't shown."""

    @property
    def card(self) -> Card | None:
        return self.face.card if self.face else None

    def reaches(self, move: Move) -> bool:
        return move == self.does or move in self.leads_to


@dataclass(frozen=True)
class Prompt:
    text: str
    seat: Seat | None = None
    cards: Sequence[Option] = ()
    rows: Sequence[Option] = ()
    buttons: Sequence[Option] = ()
    faces: Sequence[Face] = ()
    """Cards to show that can't be chosen, where there are none that can."""
    picture: Picture | None = None
    notes: Sequence[Words] = ()
    """Said in place of the detail of an option that has none."""
    start: int | None = 0
    """Where the cursor starts, counting cards, rows and buttons. None for nowhere."""
    best_row: int = 0
    """The row that the cursor goes to first."""
    name: str = ""
    """A prompt that opens another of the same name is replaced by it, and the cursor stays."""

    @cached_property
    def options(self) -> list[Option]:
        return [*self.cards, *self.rows, *self.buttons]

    @cached_property
    def tiles(self) -> Sequence[Face]:
        """The cards on the prompt panel, whether or not they can be chosen."""
        return [option.face for option in self.cards if option.face] or self.faces

    @property
    def cards_are_to_read(self) -> bool:
        """Whether it has cards for the cursor, and choosing none of them does anything."""
        return bool(self.cards) and not any(option.does for option in self.cards)

    @property
    def first_row(self) -> int:
        return len(self.cards)

    @property
    def first_button(self) -> int:
        return len(self.cards) + len(self.rows)

    def row_at(self, cursor: int | None) -> int | None:
        """Which of the rows a cursor is on, if any."""
        return cursor - self.first_row if cursor is not None and self.first_row <= cursor < self.first_button else None

    def with_buttons(self, *more: Option) -> "Prompt":
        return replace(self, buttons=[*self.buttons, *more])

    def way_to(self, move: Move | None, otherwise: int | None) -> int | None:
        """The first option that makes a move, or leads to it."""
        return next((index for index, option in enumerate(self.options) if move and option.reaches(move)), otherwise)

    @cached_property
    def card_keys(self) -> list[str]:
        """The digit that chooses each card: its own if it has one, or else its place in the line."""
        return [option.key or (str(place) if place < 10 else "") for place, option in enumerate(self.cards, 1)]

    def moved(self, cursor: int | None, across: int, down: int) -> int | None:
        """Where an arrow key leads. Left and right go through every option in turn, up and down from line to line."""
        count = len(self.options)
        if not count:
            return None
        if cursor is None:
            return 0
        # The cards share a line, and so do the buttons. Each row has its own.
        starts = sorted({0, *range(self.first_row, min(self.first_button + 1, count))})
        if across or len(starts) == 1:
            return (cursor + across + down) % count
        line = sum(start <= cursor for start in starts) - 1
        return starts[(line + down) % len(starts)]
