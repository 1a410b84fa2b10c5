"""Bots for the app. `hard` thinks in another process, so that the screen never waits for it."""

import asyncio
import pickle
import threading
import time
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from itertools import count

from danbo_tui.bots.players import choose
from danbo_tui.bots.thinking import Request, serve
from danbo_tui.bots.worker import start_worker
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View
from danbo_tui.core.words import BotLevel

SECONDS = 0.9
PATIENCE = 0.5
"""How much longer to wait for an answer before doing without it."""


class Thinker:
    """Finds a bot's move without blocking the event loop."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self.seconds = seconds
        self._worker: _SearchWorker | None = None

    def warm_up(self) -> None:
        """Starts the other process ahead of the first question, or again if it has died."""
        if self._worker is None or not self._worker.is_alive():
            self.close()
            with suppress(OSError):
                self._worker = _SearchWorker()

    async def think(self, level: BotLevel, view: View, matchup: Matchup, seed: int) -> Move:
        """A bot's move. Cancelling the task stops the search. If the other process fails, `normal` stands in."""
        if level != "hard" or len(view.legal) == 1:
            return choose(level, view, matchup, Rng(seed))
        self.warm_up()
        if self._worker:
            answer = self._worker.ask(view, matchup, seed, time.monotonic() + self.seconds)
            with suppress(TimeoutError):
                if move := await asyncio.wait_for(asyncio.wrap_future(answer), self.seconds + PATIENCE):
                    return move
        return choose("normal", view, matchup, Rng(seed))

    def close(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None


class _SearchWorker:
    """The other process. A thread serves each of its pipes, since either can block."""

    def __init__(self) -> None:
        self.process = start_worker(serve)
        self._tickets = count()
        self._waiting: dict[int, Future[Move | None]] = {}
        self._sender = ThreadPoolExecutor(1)
        threading.Thread(target=self._receive, daemon=True).start()

    def is_alive(self) -> bool:
        return self.process.poll() is None

    def ask(self, view: View, matchup: Matchup, seed: int, deadline: float) -> Future[Move | None]:
        """The answer to come: None if the process ends first. Cancel it to stop the search."""
        ticket = next(self._tickets)
        answer = self._waiting[ticket] = Future()
        answer.add_done_callback(lambda done: self._send(ticket) if done.cancelled() else None)
        self._send(Request(ticket, view, matchup, seed, deadline))
        return answer

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self._sender.shutdown(cancel_futures=True)
        assert self.process.stdin is not None
        with suppress(OSError):
            self.process.stdin.close()

    def _send(self, message: Request | int) -> None:
        def write() -> None:
            assert self.process.stdin is not None
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()

        with suppress(RuntimeError):  # The worker has been closed.
            self._sender.submit(write)

    def _receive(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as answers, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._settle(*pickle.load(answers))
        for ticket in list(self._waiting):
            self._settle(ticket, None)

    def _settle(self, ticket: int, move: Move | None) -> None:
        with suppress(InvalidStateError):  # The answer has been cancelled.
            self._waiting.pop(ticket).set_result(move)
