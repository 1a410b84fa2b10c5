"""A review for the app, made in another process so that the screen never waits for it."""

from collections.abc import Callable
from functools import partial

from danbo_tui.bots.background import in_background
from danbo_tui.hotseat.record import Record
from danbo_tui.teach.review.analysis import SEED, reviewing
from danbo_tui.teach.review.model import Review
from danbo_tui.teach.review.store import keep_review, kept_review


async def review_in_background(record: Record, on_progress: Callable[[Review], object], seed: int = SEED) -> Review:
    """The kept review, or a new one, which is then kept. Raises WorkFailed. Cancelling the task stops the work.

    `on_progress` is called in the event loop with the review so far, and never with one that is done.
    """
    if kept := kept_review(record, seed):
        return kept
    review = await in_background(partial(reviewing, record, seed), lambda review: review.done, on_progress)
    keep_review(record, review, seed)
    return review
