"""Finished reviews, kept in the data folder. Any of them can be made again, so a bad file is simply passed over."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from danbo_tui import __version__
from danbo_tui.formats.data_folder import write_atomically
from danbo_tui.hotseat.record import Record
from danbo_tui.storage.review_files import LARGEST, review_name, reviews_folder
from danbo_tui.storage.saves import save_text
from danbo_tui.teach.review.analysis import SEED
from danbo_tui.teach.review.model import Review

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


def review_path(record: Record, seed: int = SEED) -> Path:
    return reviews_folder() / review_name(save_text(record), seed)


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
