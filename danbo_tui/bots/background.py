"""Long work in another process, which reports as it goes, so that the screen never waits for it.

The process reads the work as one pickle, and writes a pickle of each report. If its parent has gone, that write fails
and ends it.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from danbo_tui.bots.worker import start_worker

T = TypeVar("T")


class WorkFailed(Exception):
    """The other process couldn't start, or ended before the work was done."""


async def in_background(
    work: Callable[[], Iterable[T]], is_last: Callable[[T], bool], on_progress: Callable[[T], object]
) -> T:
    """The last report of `work`, which must pickle. Raises WorkFailed. Cancelling the task stops the work.

    `on_progress` is called in the event loop with each report before the last.
    """
    try:
        process = start_worker(serve)
    except OSError as error:
        raise WorkFailed from error
    try:
        await asyncio.to_thread(_send, process, pickle.dumps(work))
        while True:
            report: T = await asyncio.to_thread(_receive, process)
            if is_last(report):
                return report
            on_progress(report)
    finally:
        process.kill()
        process.wait()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(OSError):
                pipe.close()


def serve() -> None:
    # The work's own processes mustn't inherit the pipe, or the parent would wait for them to close it.
    with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as pipe:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        for report in pickle.load(sys.stdin.buffer)():
            pickle.dump(report, pipe)
            pipe.flush()


def _send(process: subprocess.Popen[bytes], work: bytes) -> None:
    assert process.stdin is not None
    try:
        process.stdin.write(work)
        process.stdin.flush()
    except (OSError, ValueError) as error:
        raise WorkFailed from error


def _receive(process: subprocess.Popen[bytes]) -> Any:
    assert process.stdout is not None
    try:
        return pickle.load(process.stdout)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
        raise WorkFailed from error
