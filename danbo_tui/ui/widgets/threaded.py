"""Reading many files without holding up the keys."""

import asyncio
from collections.abc import Callable
from threading import Event
from typing import TypeVar

from danbo_tui.storage.file_cache import Progress, unwatched

T = TypeVar("T")


async def read_in_thread(read: Callable[[Progress], T], progress: Progress = unwatched) -> T:
    """Cancelling this stops the thread at its next file, so quitting doesn't wait. `progress` runs in that thread."""
    stopped = Event()

    def report(done: int, total: int) -> None:
        if stopped.is_set():
            raise asyncio.CancelledError
        progress(done, total)

    try:
        return await asyncio.to_thread(read, report)
    finally:
        stopped.set()
