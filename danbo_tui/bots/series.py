"""Playing many games, on several cores."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from multiprocessing.connection import Connection, wait
from pathlib import Path

from danbo_tui.bots.players import BOTS
from danbo_tui.bots.simulation import Outcome, Tally, play_game, record_of
from danbo_tui.core.game import Matchup
from danbo_tui.core.words import GameName
from danbo_tui.formats.data_folder import write_atomically
from danbo_tui.hotseat.record import Player
from danbo_tui.storage.save_index import SUFFIX
from danbo_tui.storage.saves import save_text

REPORT_EVERY = 0.2
"""Seconds of CPU time."""
MOST_JOBS_ON_WINDOWS = 61
"""Windows can't wait on many more pipes at once. `concurrent.futures` has the same limit."""

SeriesProgress = tuple[int, Tally]
"""Some more games of the series with this index."""


@dataclass(frozen=True)
class Series:
    """Games between two bots. Each depends only on the seed and its number, and so not on who plays it when."""

    game: GameName
    matchup: Matchup
    players: tuple[Player, Player]
    games: int
    seed: int
    save_as: Path | None = None
    """A folder and the start of a name, to which each game's number is added."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(series: Sequence[Series], jobs: int) -> Generator[SeriesProgress, None, None]:
    """Plays every series, and reports as it goes. Closing the generator stops the work. Raises OSError."""
    jobs = min(jobs, sum(each.games for each in series))
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    if jobs <= 1:
        yield from _play_share(series, 0, 1)
        return
    with _workers(jobs) as pipes:
        for job, pipe in enumerate(pipes):
            pipe.send((series, job, jobs))
        yield from _gather(pipes)


def _play_share(series: Sequence[Series], job: int, jobs: int) -> Iterator[SeriesProgress]:
    """Plays one game in every `jobs`."""
    for index, each in enumerate(series):
        tally, started = Tally(), time.process_time()
        levels = [player.bot or "normal" for player in each.players]
        # One bot can play both seats, and then works its tables out only once.
        by_level = {level: BOTS[level](each.game, each.matchup) for level in levels}
        bots = [by_level[level] for level in levels]
        numbers = range(job, each.games, jobs)
        for number in numbers:
            outcome = play_game(each.game, each.matchup, bots, each.seed, number)
            tally.count(outcome)
            if each.save_as:
                _save(each, each.save_as, number, outcome)
            tally.cpu_seconds = time.process_time() - started
            if tally.cpu_seconds > REPORT_EVERY or number == numbers[-1]:
                yield index, tally
                tally, started = Tally(), time.process_time()
        job = (job - each.games) % jobs


def _save(series: Series, save_as: Path, number: int, outcome: Outcome) -> None:
    stem = f"{save_as.name}-{number + 1:0{len(str(series.games))}}"
    paths = (save_as.with_name(f"{stem}{f'-{copy}' if copy > 1 else ''}{SUFFIX}") for copy in count(1))
    text = save_text(record_of(outcome, series.game, series.matchup, series.players))
    write_atomically(next(path for path in paths if not path.exists()), text)


@contextmanager
def _workers(jobs: int) -> Iterator[list[Connection]]:
    context = multiprocessing.get_context("spawn")
    pipes, processes = [], []
    try:
        # Ctrl+C reaches every process. The workers inherit the ignoring of it, and are stopped from here.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                pipes.append(ours)
                with theirs:
                    process = context.Process(target=_work, args=(theirs,), daemon=True)
                    process.start()
                processes.append(process)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield pipes
    finally:
        for process in processes:
            process.terminate()
        # Closing first ends a worker whose exit was swallowed, as any exception is inside a finalizer.
        for pipe in pipes:
            pipe.close()
        for process in processes:
            process.join()


def _gather(pipes: list[Connection]) -> Iterator[SeriesProgress]:
    working = list(pipes)
    while working:
        ready = wait(working)
        for pipe in [each for each in working if each in ready]:
            try:
                message = pipe.recv()
            except EOFError:
                raise ChildProcessError("a worker process was ended from outside") from None
            if isinstance(message, Exception):
                raise message
            if message is None:
                working.remove(pipe)
            else:
                yield message


def _work(pipe: Connection) -> None:
    """Sends its progress, then None, or else the error that stopped it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Leaving by an exception lets a save that is half written be cleared away.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        try:
            for progress in _play_share(*pipe.recv()):
                pipe.send(progress)
            pipe.send(None)
        except Exception as error:
            pipe.send(error)
        # Waits to be stopped: a signal that arrived while Python was shutting down would print a traceback.
        pipe.recv()
