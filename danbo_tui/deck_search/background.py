"""A search for the app, made in other processes so that the screen never waits for it."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from danbo_tui.bots.background import in_background
from danbo_tui.bots.parallel import cores
from danbo_tui.deck_search.budget import Budget
from danbo_tui.deck_search.report import Report
from danbo_tui.deck_search.search import Request, improve

MOST_JOBS = 8
SECONDS_BETWEEN_REPORTS = 0.3


async def improve_in_background(request: Request, budget: Budget, on_progress: Callable[[Report], object]) -> Report:
    """The last report. Raises WorkFailed. Cancelling the task stops the work."""
    work = partial(_spaced_reports, request, budget, min(cores(), MOST_JOBS))
    return await in_background(work, lambda report: report.stage == "done", on_progress)


def _spaced_reports(request: Request, budget: Budget, jobs: int) -> Iterator[Report]:
    """The search reports far more often than a screen can be read."""
    due = time.monotonic()
    with closing(improve(request, budget, jobs)) as reports:
        for report in reports:
            if report.stage == "done" or time.monotonic() >= due:
                due = time.monotonic() + SECONDS_BETWEEN_REPORTS
                yield report
