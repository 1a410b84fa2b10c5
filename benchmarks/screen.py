"""Start-up, key latency and memory on a pty, as ratios to a bare Textual app: `python -m benchmarks.screen`.

A time runs from starting the process, or from writing a key, to the last byte of the paint that answers it.
To run less: `python -m benchmarks.screen cursor --game lbx`, or `python -m benchmarks.screen moves --moves 20`.
"""

import argparse
import asyncio
import fcntl
import os
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, product
from pathlib import Path
from statistics import mean, median, quantiles
from timeit import timeit
from typing import NamedTuple

from danbo_tui.bots.players import choose
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1
from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.formats.data_folder import home
from danbo_tui.hotseat.bounce import QUIET_SECONDS as BOUNCE_SECONDS
from danbo_tui.hotseat.record import Player, Record
from danbo_tui.hotseat.session import Session
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.storage.saves import read_save
from danbo_tui.storage.settings import save_settings
from danbo_tui.ui.app import DanboApp
from danbo_tui.ui.screens.table.game_mode import GameMode
from danbo_tui.ui.screens.table.screen import TableScreen
from scripts.autoplay import Autoplayer, starter_game

BARE_APP = """
from textual.app import App
from textual.widgets import Label

class Bare(App):
    presses = 0
    def compose(self):
        yield Label("Ready")
    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"Pressed {self.presses}")

Bare().run()
"""
BARE = ["-c", BARE_APP]
DANBO = ["-m", "danbo_tui"]
ARROWS = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
SEQUENCES = ARROWS | {"enter": "\r", "space": " "}
PARTS = ("start-up", "cursor", "moves", "growth")
SMALL, LARGE = (80, 24), (200, 60)
SEED = 1
ROUNDS = 15
QUIET_SECONDS = 0.08

Size = tuple[int, int]


class Paint(NamedTuple):
    milliseconds: float
    written: int
    """In bytes."""


class Program:
    def __init__(self, arguments: list[str], size: Size) -> None:
        self._pty, child = os.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self._since = time.perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, *arguments], stdin=child, stdout=child, stderr=child, start_new_session=True
        )
        os.close(child)

    def painted(self, words: str = "") -> Paint:
        """Waits for the end of the paint that shows `words`."""
        output, last = b"", self._since
        while select.select([self._pty], [], [], QUIET_SECONDS if output and words.encode() in output else 20)[0]:
            output += os.read(self._pty, 1 << 16)
            last = time.perf_counter()
        assert output and words.encode() in output, f"{words!r} was never painted"
        return Paint((last - self._since) * 1000, len(output))

    def rest(self, seconds: float) -> None:
        """Waits until nothing has been painted for so long."""
        while select.select([self._pty], [], [], seconds)[0]:
            os.read(self._pty, 1 << 16)

    def press(self, key: str) -> Paint:
        self.rest(0)
        self._since = time.perf_counter()
        os.write(self._pty, SEQUENCES.get(key, key).encode())
        return self.painted()

    def megabytes(self) -> float:
        """Peak resident memory, with that of any process that it started."""
        pid = self.process.pid
        children = [
            child for each in Path(f"/proc/{pid}/task").glob("*/children") for child in each.read_text().split()
        ]
        statuses = (Path(f"/proc/{each}/status").read_text() for each in (pid, *children))
        return sum(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) / 1024


@contextmanager
def running(arguments: list[str], size: Size = SMALL) -> Iterator[Program]:
    program = Program(arguments, size)
    try:
        yield program
    finally:
        program.process.terminate()
        program.process.wait()


@contextmanager
def resumed(save: SaveFile, size: Size) -> Iterator[tuple[Program, Program]]:
    """The table, and a bare app to press in turn with it, so that both meet the same machine."""
    with running(BARE) as bare, running([*DANBO, "resume", str(save.path)], size) as program:
        bare.painted("Ready")
        program.painted("Van")
        program.rest(2)
        yield program, bare


def saved(record: Record) -> SaveFile:
    save = SaveFile()
    save.write(record)
    return save


def typical(paints: list[Paint]) -> float:
    return median(paint.milliseconds for paint in paints)


def summary(paints: list[Paint], labels: list[Paint]) -> str:
    middle, label = typical(paints), typical(labels)
    slow = quantiles((paint.milliseconds for paint in paints), n=10)[-1]
    return (
        f"{middle:.1f} ms, {middle / label:.2f} times the label's {label:.1f} ms; "
        f"90th percentile {slow:.1f} ms, {slow / label:.2f} times; "
        f"{mean(paint.written for paint in paints) / 1000:.1f} KB a key"
    )


# Cursor moves


def mid_game(game: GameName) -> Record:
    """A game against `hard` in which Van is choosing from a hand of four cards or more."""
    for seed in count():
        record = starter_game(game, seed, (Player("Van"), Player("Kaz", bot="hard")))
        now, rng = record.begin().game, Rng(seed)
        while question := now.question:
            view = now.view(question.seat)
            if view.turn > 4 and question.seat == P1 and question.private and view.sides[P1].hand_size > 3:
                return record
            now = record.play(now, question.seat, choose("normal", view, record.matchup, rng)).game
    raise AssertionError


def cursor_moves(game: GameName) -> None:
    """Along the hand and back. A hint sets `hard` thinking while the keys are still Van's."""
    save, ratios = saved(mid_game(game)), {}
    for size in (SMALL, LARGE):
        idle: list[Paint] = []
        thinking: list[Paint] = []
        labels: list[Paint] = []
        with resumed(save, size) as (program, bare):
            for key in (["right"] * 3 + ["left"] * 3) * 5:
                idle.append(program.press(key))
                labels.append(bare.press("x"))
            for _ in range(ROUNDS // 3):
                program.press("t")
                thinking += [program.press("right"), program.press("left")]
                program.rest(1)
            print(f"{game} at {size[0]}x{size[1]}: {program.megabytes():.0f} MB with the thinking process")
        print(f"  cursor move: {summary(idle, labels)}")
        print(f"  while hard thinks: {summary(thinking, labels)}")
        ratios[size] = typical(idle) / typical(labels)
    print(f"  {ratios[LARGE] / ratios[SMALL]:.2f} times its own cost at {SMALL[0]}x{SMALL[1]}")


# Game moves


async def rehearse(record: Record, size: Size, most_moves: int) -> list[tuple[str, bool]]:
    """Plays the game without a terminal, and returns its keys, each with whether it made a move."""
    # A clock on which no key is a bounce.
    session = Session(record, clock=count().__next__)
    app = DanboApp(lambda: TableScreen(record.game, partial(GameMode, session)), "en")
    keys = []
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        assert isinstance(app.screen, TableScreen) and app.screen.controller
        player = Autoplayer(app.screen.controller)
        while record.winner is None and len(record.moves) < most_moves:
            for key in player.next_keys():
                before = len(record.moves)
                await pilot.press(key)
                keys.append((key, len(record.moves) > before))
    return keys


def game_moves(game: GameName, size: Size, most_moves: int) -> None:
    """A whole game between two people, with each move made once."""
    record = starter_game(game, SEED)
    record.begin()
    save = saved(record)
    keys = asyncio.run(rehearse(record, size, most_moves))
    moves: list[Paint] = []
    others: list[Paint] = []
    labels: list[Paint] = []
    with resumed(save, size) as (program, bare):
        for (key, makes_a_move), (previous, _) in zip(keys, [("", False), *keys], strict=False):
            if key == previous and key not in ARROWS:
                program.rest(BOUNCE_SECONDS)
            paint = program.press(key)
            if key not in ARROWS:
                (moves if makes_a_move else others).append(paint)
                labels.append(bare.press("x"))
        print(f"{game} at {size[0]}x{size[1]}: {len(record.moves)} moves, {program.megabytes():.0f} MB")
    assert save.path
    assert read_save(save.path).moves == record.moves, "the game on the pty strayed from its rehearsal"
    print(f"  game move: {summary(moves, labels)}")
    print(f"  curtain, pause or step of a choice: {summary(others, labels)}")


# Start-up


def start_up(arguments: list[str], words: str) -> float:
    with running(arguments) as program:
        return program.painted(words).milliseconds


def home_screen() -> None:
    pairs = [(start_up(BARE, "Ready"), start_up(DANBO, "Quit")) for _ in range(ROUNDS)]
    bare, ours = (median(times) for times in zip(*pairs, strict=True))
    print(f"start-up: bare {bare:.0f} ms, home screen {ours:.0f} ms, {ours / bare:.2f} times")


def install_ten_times_the_cards() -> list[Path]:
    """Nine more copies of every shipped set, under other ids."""
    folder = home() / "cards"
    folder.mkdir()
    for copy, game in product(range(9), GAME_NAMES):
        for source in (Path(__file__).parent.parent / "cards" / game).glob("*.yaml"):
            text = source.read_text(encoding="utf-8").replace("FAN", f"COPY{copy}")
            (folder / f"{game}-{copy}-{source.name}").write_text(text, encoding="utf-8")
    return list(folder.iterdir())


def growth() -> None:
    """What ten times the cards add to start-up, against the time that it takes only to read them."""
    starts = {"home screen": (DANBO, "Quit"), "`danbo play lbx`": ([*DANBO, "play", "lbx"], "Yoroshiku")}
    before = {name: median(start_up(*start) for _ in range(ROUNDS)) for name, start in starts.items()}
    files = install_ten_times_the_cards()
    reading = timeit(lambda: [read_card_set(path) for path in files], "gc.enable()", number=1) * 1000
    print(f"reading the added cards: {reading:.0f} ms")
    for name, start in starts.items():
        after = median(start_up(*start) for _ in range(ROUNDS))
        print(f"  {name}: {before[name]:.0f} ms, and {after:.0f} ms with ten times the cards")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="only this part")
    parser.add_argument("--game", choices=GAME_NAMES, help="only this game")
    parser.add_argument("--moves", type=int, default=sys.maxsize, help="stop each game after so many moves")
    parser.add_argument("--large", action="store_true", help="make the game moves at 200x60")
    asked = parser.parse_args()
    parts = [asked.part] if asked.part else PARTS
    save_settings(language="en", welcomed=True, motion=False)
    if "start-up" in parts:
        home_screen()
    for game in [asked.game] if asked.game else GAME_NAMES:
        if "cursor" in parts:
            cursor_moves(game)
        if "moves" in parts:
            game_moves(game, LARGE if asked.large else SMALL, asked.moves)
    if "growth" in parts:
        growth()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DANBO_HOME=folder, TERM="xterm-256color", COLORTERM="truecolor")
        main()
