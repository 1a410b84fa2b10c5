"""The home screen and the score with many saves, on a pty: `python -m benchmarks.score [--saves N] [--rounds N]`.

"Cold" is with no `cache/` in the data folder. The saves are a few games between `easy` bots under many names, seeds
and dates, and one in ten has a review. The folders take turns, so that all meet the same machine.
"""

import argparse
import os
import select
import shutil
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

from benchmarks.markdown import table
from benchmarks.screen import DANBO, SEQUENCES, SMALL, Program
from danbo_tui.bots.players import choose
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.formats.data_folder import home
from danbo_tui.hotseat.record import Player, Record
from danbo_tui.storage.save_index import saves_folder
from danbo_tui.storage.saves import save_text
from danbo_tui.storage.settings import save_settings
from danbo_tui.teach.review.analysis import review_game
from danbo_tui.teach.review.judge import Effort
from danbo_tui.teach.review.store import keep_review
from scripts.autoplay import starter_game

NAMES = ("Van", "Kaz", "Ami", "Jin")
DECKS = {"lbx": ("Achilles", "Hunter"), "musume": ("Bright Lance", "Iron Hammer")}
GAMES_PLAYED = 4
REVIEWED_EVERY = 10
ROUGH = Effort(screen=4, confirm=4, sort=0)


def played(game: GameName, seed: int) -> Record:
    record, rng = starter_game(game, seed, (Player("Van"), Player("Kaz"))), Rng(seed)
    now = record.begin().game
    while question := now.question:
        now = record.play(now, question.seat, choose("easy", now.view(question.seat), record.matchup, rng)).game
    return record


def fill_data_folder(count: int) -> None:
    save_settings(welcomed=True, motion=False, language="en", names=NAMES[:2])
    if not count:
        return
    games = [played(GAME_NAMES[seed % 2], seed) for seed in range(GAMES_PLAYED)]
    reviews, rng = [review_game(record, effort=ROUGH) for record in games], Rng(0)
    saves_folder().mkdir()
    for number in range(count):
        index, first = rng.next() % len(games), rng.next() % len(NAMES)
        names = NAMES[first], NAMES[(first + 1 + rng.next() % (len(NAMES) - 1)) % len(NAMES)]
        one, two = (Player(name, deck) for name, deck in zip(names, DECKS[games[index].game], strict=True))
        record = replace(games[index], players=(one, two), seed=rng.next() % 2**32)
        started = datetime(2025, 1, 1) + timedelta(hours=5 * number)
        path = saves_folder() / f"{started:%Y-%m-%d-%H%M}-{record.game}-{number:08x}.json"
        path.write_text(save_text(record), encoding="utf-8")
        if number % REVIEWED_EVERY == 0:
            keep_review(record, reviews[index])


class Visit(Program):
    """Times the first paint of some words. `Program.painted` would also wait for whatever is painted next."""

    def __init__(self) -> None:
        super().__init__(DANBO, SMALL)
        self._started = self._since
        self._output = b""

    def shows(self, words: str, key: str = "") -> float:
        """Milliseconds from pressing `key`, or else from the start."""
        since = time.perf_counter() if key else self._started
        os.write(self._pty, SEQUENCES.get(key, key).encode())
        while words.encode() not in self._output:
            assert select.select([self._pty], [], [], 60)[0], f"{words!r} was never painted"
            self._output += os.read(self._pty, 1 << 16)
        return (time.perf_counter() - since) * 1000


def one_visit(has_saves: bool, cold: bool) -> dict[str, float]:
    if cold:
        shutil.rmtree(home() / "cache", ignore_errors=True)
    visit = Visit()
    try:
        times = {"First frame": visit.shows("Every game is already saved")}
        times["A key just after it"] = visit.shows("▸ 2", "down")
        if has_saves:
            times["The standing, from the start"] = visit.shows("Kaz")
        times["The page, from its key"] = visit.shows("By opponent" if has_saves else "no score", "p")
        return times
    finally:
        visit.process.terminate()
        visit.process.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    many = f"{options.saves:,}"
    cases = {"None": (0, False), f"{many}, cold": (options.saves, True), f"{many}, warm": (options.saves, False)}
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder:
        for count in (0, options.saves):
            os.environ["DANBO_HOME"] = str(Path(folder, str(count)))
            fill_data_folder(count)
        for _ in range(options.rounds):
            for case, (count, cold) in cases.items():
                os.environ["DANBO_HOME"] = str(Path(folder, str(count)))
                for what, taken in one_visit(bool(count), cold).items():
                    times[what][case].append(taken)
    rows = (
        [what, *(f"{median(taken[case]):,.0f} ms" if taken[case] else "" for case in cases)]
        for what, taken in times.items()
    )
    print(table(["Saves", *cases], rows))


if __name__ == "__main__":
    main()
