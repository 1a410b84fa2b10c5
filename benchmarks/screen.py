"""Start-up, key latency and memory on a pty, as ratios to a bare Textual app: `python -m benchmarks.screen`.

A time runs from starting the process, or from writing a key, to the last byte of the paint that answers it.
"""

import fcntl
import os
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from timeit import timeit

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import P1
from danbo_tui.core.view import View
from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.formats.data_folder import home
from danbo_tui.hotseat.record import Record
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.storage.settings import save_settings
from scripts.screenshots import game_until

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
RIGHT, LEFT, ENTER = "\x1b[C", "\x1b[D", "\r"
MOVES = {"lbx": ("play", ENTER), "musume": ("deploy", "d")}
ROUNDS = 15
QUIET_SECONDS = 0.08


class Program:
    def __init__(self, arguments: list[str]) -> None:
        self._pty, child = os.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self._since = time.perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, *arguments], stdin=child, stdout=child, stderr=child, start_new_session=True
        )
        os.close(child)

    def painted(self, words: str = "") -> float:
        """Milliseconds to the end of the paint that shows `words`."""
        output, last = b"", self._since
        while select.select([self._pty], [], [], QUIET_SECONDS if output and words.encode() in output else 20)[0]:
            output += os.read(self._pty, 1 << 16)
            last = time.perf_counter()
        assert output and words.encode() in output, f"{words!r} was never painted"
        return (last - self._since) * 1000

    def press(self, key: str, words: str = "") -> float:
        self._since = time.perf_counter()
        os.write(self._pty, key.encode())
        return self.painted(words)

    def megabytes(self) -> float:
        """Peak resident memory, with that of any process that it started."""
        pid = self.process.pid
        children = [
            child for each in Path(f"/proc/{pid}/task").glob("*/children") for child in each.read_text().split()
        ]
        statuses = (Path(f"/proc/{each}/status").read_text() for each in (pid, *children))
        return sum(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) / 1024


@contextmanager
def running(arguments: list[str]) -> Iterator[Program]:
    program = Program(arguments)
    try:
        yield program
    finally:
        program.process.terminate()
        program.process.wait()


def start_up(arguments: list[str], words: str) -> float:
    with running(arguments) as program:
        return program.painted(words)


def mid_game(game: GameName) -> tuple[Record, str]:
    """A game against `hard` in which Van's first card can be played, and the key that plays it."""
    kind, last_key = MOVES[game]

    def ready(view: View) -> bool:
        hand = view.sides[P1].hand
        return bool(view.turn > 4 and hand and Move(kind, hand[:1]) in view.legal and len(hand) > 3)

    return game_until(game, ready), last_key


def at_the_table(game: GameName) -> dict[str, float]:
    """A hint sets `hard` thinking while the keys are still Van's. Each move is undone, and made again."""
    record, move_key = mid_game(game)
    save = SaveFile()
    save.write(record)
    with running(BARE) as bare, running([*DANBO, "resume", str(save.path)]) as program:
        bare.painted("Ready")
        program.painted("Deck")
        time.sleep(2)
        times: dict[str, list[float]] = defaultdict(list)
        for _ in range(ROUNDS):
            for keys, state in (("", ""), ("t", ", hard thinking")):
                for key in keys:
                    program.press(key)
                times[f"cursor move{state}"] += [program.press(RIGHT), program.press(LEFT)]
                times[f"game move{state}"].append(program.press(move_key))
                program.press("u")
                # Taken in turn with ours, so that both meet the same machine.
                times["label"].append(bare.press("x"))
        return {name: median(each) for name, each in times.items()} | {"MB": program.megabytes()}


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
    save_settings(language="en", welcomed=True, motion=False)
    pairs = [(start_up(BARE, "Ready"), start_up(DANBO, "Quit")) for _ in range(ROUNDS)]
    bare, ours = (median(times) for times in zip(*pairs, strict=True))
    print(f"start-up: bare {bare:.0f} ms, home screen {ours:.0f} ms, {ours / bare:.2f} times")
    for game in GAME_NAMES:
        figures = at_the_table(game)
        label = figures.pop("label")
        print(f"{game}: {figures.pop('MB'):.0f} MB with the thinking process; bare label update {label:.1f} ms")
        for name, milliseconds in figures.items():
            print(f"  {name}: {milliseconds:.1f} ms, {milliseconds / label:.2f} times")
    growth()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DANBO_HOME=folder, TERM="xterm-256color", COLORTERM="truecolor")
        main()
