"""Playing many games, on several cores."""

import time
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from danbo_tui.bots.parallel import in_parallel
from danbo_tui.bots.players import BOTS
from danbo_tui.bots.simulation import Outcome, Tally, play_game, record_of
from danbo_tui.core.game import Matchup
from danbo_tui.core.words import GameName
from danbo_tui.formats.data_folder import write_atomically
from danbo_tui.hotseat.record import Player
from danbo_tui.storage.guarded_file import SUFFIX
from danbo_tui.storage.saves import save_text

REPORT_EVERY = 0.2
"""Seconds of CPU time."""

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


def play_all(series: Sequence[Series], jobs: int) -> Generator[SeriesProgress, None, None]:
    """Plays every series, and reports as it goes. Closing the generator stops the work. Raises OSError."""
    jobs = min(jobs, sum(each.games for each in series))
    with in_parallel(partial(_play_share, series, jobs), jobs) as run:
        yield from run(range(jobs))


def _play_share(series: Sequence[Series], jobs: int, job: int) -> Iterator[SeriesProgress]:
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
