"""Each player's error rate in the games that have been reviewed. No review is made here.

A review's file is named after the text that its game would be saved as. That is usually the text of the save. But a
save of an earlier version is written back differently, and has to be read in full, which is slow. So that is done
only for those that fit a review which nothing else has claimed.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.reading import files_in
from danbo_tui.score.history import History
from danbo_tui.storage.file_cache import FileCache, Progress, unwatched
from danbo_tui.storage.review_files import read_losses, reviews_folder

ErrorRates = Mapping[Path, Sequence[float | None]]
"""By save, then by seat. None for a seat that had nothing to decide."""

_UNKNOWN = "-"


def read_error_rates(history: History, progress: Progress = unwatched) -> ErrorRates:
    files = _REVIEWS.values(files_in(reviews_folder(), (".json",)), progress)
    reviews = {file.path.name: file.value for file in files if file.value}
    finished = [saved for saved in history.saves.results if saved.winner]
    names = {saved.path: saved.review for saved in finished}
    unclaimed = defaultdict(list)
    for name in reviews.keys() - names.values():
        deciders, _ = reviews[name]
        unclaimed[len(deciders)].append(deciders)
    likely = [
        saved.path
        for saved in finished
        if saved.review not in reviews and any(_fits(each, saved.movers) for each in unclaimed[len(saved.movers)])
    ]
    names |= {file.path: file.value for file in _AS_REWRITTEN.values(likely, progress)}
    return {path: reviews[name][1] for path, name in names.items() if name in reviews}


def _fits(deciders: str, movers: str) -> bool:
    return all(decider in (_UNKNOWN, mover) for decider, mover in zip(deciders, movers, strict=True))


def _read_review(path: Path) -> tuple[str, list[float | None]] | None:
    """Who made each move, as far as the review tells, and both error rates."""
    losses = read_losses(path)
    if losses is None:
        return None

    def rate(seat: Seat) -> float | None:
        own = [loss for _, decider, loss in losses.decisions if decider == seat]
        return max(0.0, fmean(own)) if own else None

    deciders = {after: str(seat + 1) for after, seat, _ in losses.decisions}
    return "".join(deciders.get(after, _UNKNOWN) for after in range(losses.moves)), [rate(seat) for seat in SEATS]


def _read_as_rewritten(path: Path) -> str:
    # Importing the engines would take most of the time that the page has to open in.
    from danbo_tui.storage.saves import read_save
    from danbo_tui.teach.review.store import review_path

    try:
        return review_path(read_save(path)).name
    except BadFile:
        return ""


_REVIEWS = FileCache("reviews", _read_review)
_AS_REWRITTEN = FileCache("review-names", _read_as_rewritten)
