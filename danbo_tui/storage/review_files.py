"""The kept reviews' files, as far as the score needs them. `teach/review/store.py` does the rest."""

import json
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.formats.data_folder import home
from danbo_tui.formats.reading import peek

LARGEST = 8_000_000
MOST_MOVES = 100_000


class Losses(NamedTuple):
    moves: int
    """How many the game had, if it was finished."""
    decisions: list[tuple[int, Seat, float]]
    """For each, the moves made before it, who decided, and the win chance lost."""


def reviews_folder() -> Path:
    return home() / "reviews"


def review_name(saved: str, seed: int = 0) -> str:
    """Of the file for a save's text, by default with the app's seed. A review by newer bots replaces the old one."""
    return sha256(f"{seed} {saved}".encode("utf-8", "backslashreplace")).hexdigest()[:24] + ".json"


def read_losses(path: Path) -> Losses | None:
    """Whichever bots made the review: a player's history outlasts them. None for a file that can't be used."""
    try:
        kept = json.loads(peek(path, LARGEST))
    except (ValueError, RecursionError):
        return None
    match kept:
        case {"format": 1, "review": {"graph": [*_, [_, int(moves), *_]], "decisions": list(listed)}}:
            decisions = [decision for decision in map(_decision, listed) if decision]
            return Losses(moves, decisions) if len(decisions) == len(listed) and moves <= MOST_MOVES else None
    return None


def _decision(listed: object) -> tuple[int, Seat, float] | None:
    match listed:
        case [int(after), _, int(seat), {"loss": int() | float() as loss}] if seat in SEATS and abs(loss) <= 1:
            return after, seat, loss
    return None
