"""The process in which `hard` thinks for a `Thinker`.

The process reads pickles from its parent: a `Request`, or the ticket of one to give up. To each request it writes
back the ticket and a move. It ends when that pipe closes, so it can't outlive its parent.
"""

import os
import pickle
import sys
import threading
import time
from collections.abc import Container
from queue import SimpleQueue
from typing import NamedTuple

from danbo_tui.bots.players import HardBot
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View

MOST_PLAYOUTS = 400
"""Most machines reach this before the deadline, and then the same seed gives the same move."""


class Request(NamedTuple):
    ticket: int
    view: View
    matchup: Matchup
    seed: int
    deadline: float
    """By `time.monotonic`, which all processes share."""


def serve() -> None:
    requests: SimpleQueue[Request] = SimpleQueue()
    given_up: set[int] = set()
    threading.Thread(target=_listen, args=(requests, given_up), daemon=True).start()
    while True:
        request = requests.get()
        pickle.dump((request.ticket, answer(request, given_up)), sys.stdout.buffer)
        sys.stdout.buffer.flush()


def answer(request: Request, given_up: Container[int]) -> Move:
    def budget(playouts: int) -> bool:
        return playouts < MOST_PLAYOUTS and time.monotonic() < request.deadline and request.ticket not in given_up

    return HardBot(request.view.game, request.matchup, budget).answer(request.view, Rng(request.seed))


def _listen(requests: "SimpleQueue[Request]", given_up: set[int]) -> None:
    try:
        while True:
            message = pickle.load(sys.stdin.buffer)
            if isinstance(message, Request):
                requests.put(message)
            else:
                given_up.add(message)
    finally:
        os._exit(0)
