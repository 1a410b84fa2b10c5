"""Sharing a command's work among several cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS_ON_WINDOWS = 61
"""Windows can't wait on many more pipes at once. `concurrent.futures` has the same limit."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def in_parallel(
    work: Callable[[Task], Iterable[Result]], jobs: int
) -> Iterator[Callable[[Iterable[Task]], Iterator[Result]]]:
    """Gives a function that runs tasks, and yields their results as they come. Leaving the block stops the work.

    A task is taken only when a core is free for it. No result may be None. Raises OSError.
    """
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    if jobs <= 1:
        yield lambda tasks: (result for task in tasks for result in work(task))
        return
    with _workers(jobs) as pipes:
        for pipe in pipes:
            pipe.send(work)
        yield partial(_run, pipes)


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
                    process = context.Process(target=_serve, args=(theirs,), daemon=True)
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


def _run(pipes: list[Connection], tasks: Iterable[Task]) -> Iterator[Result]:
    waiting, idle = iter(tasks), list(pipes)
    while True:
        while idle and (task := next(waiting, None)) is not None:
            idle.pop().send(task)
        working = [pipe for pipe in pipes if pipe not in idle]
        if not working:
            return
        ready = wait(working)
        for pipe in [each for each in working if each in ready]:
            try:
                message = pipe.recv()
            except EOFError:
                raise ChildProcessError("a worker process was ended from outside") from None
            if isinstance(message, Exception):
                raise message
            if message is None:
                idle.append(pipe)
            else:
                yield message


def _serve(pipe: Connection) -> None:
    """For each task, sends its results and then None, or else the error that stopped it.

    It never ends of itself: a signal that arrived while Python was shutting down would print a traceback.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Leaving by an exception lets a save that is half written be cleared away.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        work = pipe.recv()
        while True:
            task = pipe.recv()
            try:
                for result in work(task):
                    pipe.send(result)
                pipe.send(None)
            except Exception as error:
                pipe.send(error)
