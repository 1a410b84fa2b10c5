"""What the files of a game and of a draft have in common.

`json` encodes every value, and the lines are joined here: `json.dumps` can't give that layout or the first line that
`find_saves` reads, nor reuse the text of cards and openings. Without that reuse, a save takes seven times as long.
"""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Generic

from pydantic import AfterValidator, BeforeValidator

from danbo_tui.core.fields import NUMBER, Model, PositiveCount, T, invalid
from danbo_tui.core.seats import SEAT_NAMES
from danbo_tui.core.words import BotLevel, control_character

to_json = json.JSONEncoder(ensure_ascii=False).encode


def printable_text(text: str) -> str:
    if character := control_character(text):
        raise invalid("control_character", character=character)
    return text


def _long_number(value: object) -> object:
    """`--seed` takes as many digits as Python's `int` does."""
    return int(value) if isinstance(value, str) and re.fullmatch("-?[0-9]{1,4300}", value) else value


Seed = Annotated[int, NUMBER, BeforeValidator(_long_number)]
Printable = Annotated[str, AfterValidator(printable_text)]


class BySeat(Model, Generic[T]):
    p1: T
    p2: T

    @property
    def pair(self) -> tuple[T, T]:
        return self.p1, self.p2


class SavedPlayer(Model):
    name: Printable
    deck: Printable = ""
    bot: BotLevel | None = None
    rival: Printable | None = None


class SavedOptions(Model):
    open_hands: bool = False
    teaching: bool = False
    advice: bool = False
    best_of: PositiveCount = 1
    coach: bool = False


def json_lines(items: Iterable[str]) -> str:
    return "[\n  " + listed + "\n ]" if (listed := ",\n  ".join(items)) else "[]"


def by_seat(values: Iterable[object]) -> dict[str, object]:
    return dict(zip(SEAT_NAMES, values, strict=True))


def document_text(first_line: Mapping[str, object], entries: Mapping[str, str]) -> str:
    """An object with a line or more for each of `entries`, whose values are JSON already."""
    lines = to_json(first_line)[:-1], *(f'"{key}": {value}' for key, value in entries.items())
    # Reading a file drops byte-order marks, even one in a card's id.
    return (",\n ".join(lines) + "\n}\n").replace("\ufeff", "\\ufeff")
