"""Finished reviews, kept in the data folder. Any of them can be made again, so a bad file is simply passed over."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field, NonNegativeInt

from danbo_tui import __version__
from danbo_tui.core.seats import Seat
from danbo_tui.formats.data_folder import write_atomically
from danbo_tui.formats.reading import peek
from danbo_tui.hotseat.record import Record
from danbo_tui.storage.review_files import review_name, reviews_folder
from danbo_tui.storage.saves import save_text
from danbo_tui.teach.review.analysis import SEED
from danbo_tui.teach.review.model import Review

LARGEST = 8_000_000
_PACKAGE = Path(__file__).parents[2]
_JUDGES = ("bots", "teach/review")
"""The folders whose code and weights make a review what it is."""


class _Kept(BaseModel):
    format: Literal[1]
    kind: Literal["review"]
    key: str
    check: str
    """A digest of the review, so that one that was damaged but still parses is not believed."""
    review: Review


class _AnyJudgement(BaseModel):
    loss: float = Field(ge=-1, le=1)


class _AnyReview(BaseModel):
    graph: list[tuple[int, int, float, bool]] = Field(min_length=1)
    decisions: list[tuple[NonNegativeInt, int, Literal[0, 1], _AnyJudgement]]


class _AnyKept(BaseModel):
    """The little that every version's reviews have in common."""

    format: Literal[1]
    kind: Literal["review"]
    review: _AnyReview


class Losses(NamedTuple):
    moves: int
    """How many the game had, if it was finished."""
    decisions: list[tuple[int, Seat, float]]
    """For each, the moves made before it, who decided, and the win chance lost."""


def kept_review(record: Record, seed: int = SEED) -> Review | None:
    """The review of exactly this game, if today's bots have made one."""
    key = _key(record, seed)
    try:
        with review_path(record, seed).open("rb") as file:
            kept = _Kept.model_validate_json(file.read(LARGEST))
    except (OSError, ValueError):
        return None
    return kept.review if (kept.key, kept.check) == (key, _check(kept.review)) else None


def keep_review(record: Record, review: Review, seed: int = SEED) -> None:
    """Does nothing if the folder can't be written to."""
    kept = _Kept(format=1, kind="review", key=_key(record, seed), check="", review=review)
    # As it will be read back, where a whole number has become a float.
    kept.check = _check(_Kept.model_validate_json(kept.model_dump_json()).review)
    with suppress(OSError):
        write_atomically(review_path(record, seed), kept.model_dump_json() + "\n")


def read_losses(path: Path) -> Losses | None:
    """Whichever bots made the review: a player's history outlasts them. None for a file that can't be used."""
    try:
        review = _AnyKept.model_validate_json(peek(path, LARGEST)).review
    except ValueError:
        return None
    return Losses(review.graph[-1][1], [(after, seat, judged.loss) for after, _, seat, judged in review.decisions])


def review_path(record: Record, seed: int = SEED) -> Path:
    return reviews_folder() / review_name(save_text(record).encode("utf-8", "backslashreplace"), seed)


def _key(record: Record, seed: int) -> str:
    return _digest(f"{_judges_digest()} {seed} {save_text(record)}")


def _check(review: Review) -> str:
    return _digest(repr(review))


@cache
def _judges_digest() -> str:
    digest = sha256(__version__.encode())
    for folder in _JUDGES:
        for path in sorted((_PACKAGE / folder).rglob("*.*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()


def _digest(text: str) -> str:
    return sha256(text.encode("utf-8", "backslashreplace")).hexdigest()
