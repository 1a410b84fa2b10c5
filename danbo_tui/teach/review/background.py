"""A review for the app, made in another process so that the screen never waits for it.

The process reads a record and a seed as one pickle, and writes a pickle of the review after each move. If its parent
has gone, that write fails and ends it.
"""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from danbo_tui.bots.worker import start_worker
from danbo_tui.hotseat.record import Record
from danbo_tui.teach.review.analysis import SEED, reviewing
from danbo_tui.teach.review.model import Review
from danbo_tui.teach.review.store import keep_review, kept_review


class ReviewFailed(Exception):
    """The other process couldn't start, or ended before the review was done."""


async def review_in_background(record: Record, on_progress: Callable[[Review], object], seed: int = SEED) -> Review:
    """The kept review, or a new one, which is then kept. Raises ReviewFailed. Cancelling the task stops the work.

    `on_progress` is called in the event loop with the review so far, and never with one that is done.
    """
    if kept := kept_review(record, seed):
        return kept
    try:
        process = start_worker(serve)
    except OSError as error:
        raise ReviewFailed from error
    try:
        await asyncio.to_thread(_send, process, pickle.dumps((record, seed)))
        while not (review := await asyncio.to_thread(_receive, process)).done:
            on_progress(review)
    finally:
        process.kill()
        process.wait()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(OSError):
                pipe.close()
    keep_review(record, review, seed)
    return review


def serve() -> None:
    for review in reviewing(*pickle.load(sys.stdin.buffer)):
        pickle.dump(review, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _send(process: subprocess.Popen[bytes], request: bytes) -> None:
    assert process.stdin is not None
    try:
        process.stdin.write(request)
        process.stdin.flush()
    except (OSError, ValueError) as error:
        raise ReviewFailed from error


def _receive(process: subprocess.Popen[bytes]) -> Review:
    assert process.stdout is not None
    try:
        review: Review = pickle.load(process.stdout)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
        raise ReviewFailed from error
    return review
