"""Calls functions in another process, one at a time, so that the screen never waits for them.

The process reads pickled calls and writes their results. It ends when its pipe closes, so it can't outlive its parent.
"""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from danbo_tui.bots.worker import start_worker

T = TypeVar("T")


class OtherProcess:
    """If the process can't start, or has died, a thread does its work."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        with suppress(OSError):
            self._process = start_worker(serve)

    def call(self, function: Callable[[], T]) -> "asyncio.Future[T]":
        """`function` and its result must pickle. Cancelling drops a call that hasn't begun."""
        return asyncio.get_running_loop().run_in_executor(self._thread, self._call, function)

    def _call(self, function: Callable[[], T]) -> T:
        if (process := self._process) and process.stdin and process.stdout:
            with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
                pickle.dump(function, process.stdin)
                process.stdin.flush()
                result: T = pickle.load(process.stdout)
                return result
        if self._closed:
            raise asyncio.CancelledError
        return function()

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._process:
            # Leaving the block closes the pipes and waits.
            with suppress(OSError), self._process:
                self._process.kill()


def serve() -> None:
    while True:
        pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
        sys.stdout.buffer.flush()
