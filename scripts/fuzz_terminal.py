"""Sends the running app raw bytes on a pty, so not on Windows: python -m scripts.fuzz_terminal [--seed N]

First comes noise, which holds no key or click: none may be taken for a key. Then come keys, clicks
and pastes, some of them damaged, which may do anything but end the app or hang it.
"""

import argparse
import os
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from danbo_tui.core.game import Matchup
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.record import Player, Record

PATIENCE = 60
PAGES = {
    "home": "first = None",
    "decks": "from danbo_tui.ui.screens.builder.decks import DecksScreen as first",
    **{
        game: "from danbo_tui.ui.screens.table.game_mode import game_table\n"
        "from scripts.fuzz_terminal import new_game\n"
        f"first = lambda: game_table(new_game({game!r}))"
        for game in ("lbx", "musume")
    },
}
# The app as it is, but that it stays open when asked to quit, and answers F12 with a count of the keys that it has had.
APP = """
import os, sys
from danbo_tui.ui.app import DanboApp
from danbo_tui.ui.launch import launch
from textual.events import Key
{page}
on_event, keys = DanboApp.on_event, []
async def watched(app, event):
    if isinstance(event, Key) and event.key == "f12":
        os.write({pipe}, b"%d\\n" % len(keys))
        return
    if isinstance(event, Key) and not event.is_forwarded:
        keys.append(event.key)
    await on_event(app, event)
DanboApp.on_event, DanboApp.exit = watched, lambda *_, **__: None
sys.exit(launch(first, "en"))
"""
F12 = b"\x1b[24~"
KEYS = [
    *(bytes([key]) for key in b"123456789 \r\r\r\t\x7f\x10\x13acdeilnprtuvx/?"),
    *(b"\x1b[" + key for key in (b"A", b"B", b"B", b"C", b"D", b"Z", b"5~", b"6~", b"27u", b"27u", b"13u", b"1;129B")),
    *(key.encode() for key in "１？あ²é\u3000\u202e\u0301😀"),
]


def new_game(game: GameName) -> Record:
    matchup = Matchup.of(load_pool(game), *(deck.card_list() for deck in starters(game)))
    return Record(game, matchup, (Player("Van"), Player("Kaz")), 0)


def _number(random: Random) -> int:
    return random.choice([0, 1, random.randrange(130), random.randrange(70_000), 10 ** random.randrange(40)])


def _text(random: Random) -> bytes:
    return bytes(random.choices(b"0123456789 abcdenpqu;:=/[]", k=random.choice([0, 3, 40, 5000])))


def _paste(random: Random) -> bytes:
    pieces = [
        b"3 Achilles",
        b"\r",
        b"\n",
        b"\x1b[1m",
        b"\x1b",
        b"\x1b[200~",
        b"\x03",
        b"\xff",
        b"[/]",
        b"\x1b]8;;",
        b"d",
    ]
    return b"\x1b[200~" + b"".join(random.choices(pieces, k=random.randrange(30))) + b"\x1b[201~"


def noise(random: Random) -> bytes:
    """Something that a terminal may send, and that isn't a key, a click or a paste."""
    numbers = b";".join(b"%d" % _number(random) for _ in range(random.randrange(1, 7)))
    place = (_number(random), _number(random))
    return random.choice(
        [
            bytes(random.choices(range(0x80, 0xC0), k=3)) + bytes([random.randrange(0xC0, 0x100)]) + b"\xff",
            b"\x1b[M" + bytes(random.choices(range(32, 256), k=3)),
            b"\x1b[<35;%d;%dM" % place,
            b"\x1b[<%d;%d;%dM" % (random.randrange(128, 999), *place),
            b"\x1b[48;%d;%d;0;0t" % place,
            b"\x1b[48;%d;%d;%d;%dt" % (*place, *place),
            b"\x1b[%d;%dR" % (random.randrange(2, 99), place[0]),
            b"\x1b[?2048;%d$y" % random.randrange(5),
            b"\x1b[" + random.choice([b"?", b">", b"="]) + numbers + random.choice([b"c", b"u", b"$y", b"n", b"~"]),
            b"\x1b[8;" + numbers + random.choice([b"t", b"m", b"M", b"n", b"x"]),
            b"\x1b" + bytes(random.choices(b"]PX^_")) + _text(random) + random.choice([b"\x07", b"\x1b\\"]),
            b"\x1b" + random.choice([b"[", b"[<", b"]", b"P"]) + numbers + b"\x1b[I",
            b"\x1b" + bytes(random.choices(b"acdenpq\r")),
            random.choice([b"\x1b[I", b"\x1b[O", b"\x1b[201~", b"\x1b[100;1:3u", b"\x1b[57441u", b"\x1b[49~"]),
        ]
    )


def anything(random: Random) -> bytes:
    place = (random.randrange(1, 90), random.randrange(1, 28))
    button = random.choice([0, 0, 0, 1, 2, 32, 64, 65, 66, 67])
    data = random.choice(
        [
            *random.choices(KEYS, k=6),
            b"\x1b[<%d;%d;%dM\x1b[<%d;%d;%dm" % (button, *place, button, *place),
            b"\x1b[%d;%d%c" % (_number(random), _number(random), random.choice(b"u~AHP")),
            random.randbytes(random.randrange(1, 9)),
            noise(random),
            _paste(random),
        ]
    )
    return data[: random.randrange(len(data))] if random.random() < 0.1 else data


class Failure(Exception):
    pass


class RunningApp:
    def __init__(self, process: subprocess.Popen[bytes], terminal: int, answers: int, home: Path) -> None:
        self._process, self._terminal, self._answers, self._home = process, terminal, answers, home
        self.shown = b""

    def _exchange(self, data: bytes = b"") -> int:
        """Waits a moment for the terminal, takes what the app has drawn, and says how much of `data` it could send."""
        readable, writable, _ = select.select([self._terminal], [self._terminal] if data else [], [], 0.02)
        if self._process.poll() is not None:
            reports = [path.read_text(encoding="utf-8") for path in self._home.glob("crashes/*")]
            raise Failure("\n".join(["the app ended", *reports, repr(self.shown[-600:])]))
        with suppress(OSError):
            if readable:
                self.shown += os.read(self._terminal, 65536)
            if writable:
                return os.write(self._terminal, data[:4096])
        return 0

    def wait_for(self, text: str) -> None:
        for _ in _for_a_while(f"{text!r} was never shown"):
            if text.encode() in self.shown:
                return
            self._exchange()

    def send(self, data: bytes) -> int:
        """Returns once the app has taken `data`, with the number of keys that it has had since it began."""
        if data.rfind(b"\x1b[200~") > data.rfind(b"\x1b[201~"):
            data += b"\x1b[201~"
        data += F12
        for _ in _for_a_while("the app hangs"):
            if select.select([self._answers], [], [], 0)[0] and (answer := os.read(self._answers, 4096)):
                return int(answer.split()[-1])
            data = data[self._exchange(data) :]
        raise AssertionError

    def files(self) -> dict[Path, bytes]:
        kept = [*self._home.glob("decks/*"), *self._home.glob("saves/*.json")]
        return {path: path.read_bytes() for path in kept}


def _for_a_while(complaint: str) -> Iterator[None]:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        yield
    raise Failure(complaint)


@contextmanager
def running(page: str, home: Path) -> Iterator[RunningApp]:
    import pty
    import termios

    terminal, line = pty.openpty()
    termios.tcsetwinsize(line, (24, 80))
    os.set_blocking(terminal, False)
    answers, pipe = os.pipe()
    env = {**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", "DANBO_HOME": str(home)}
    command = [sys.executable, "-c", APP.format(page=PAGES[page], pipe=pipe)]
    root = Path(__file__).parents[1]
    process = subprocess.Popen(command, stdin=line, stdout=line, stderr=line, cwd=root, env=env, pass_fds=[pipe])
    os.close(line)
    os.close(pipe)
    try:
        app = RunningApp(process, terminal, answers, home)
        app.wait_for({"home": "Quit", "decks": "New deck"}.get(page, "Space"))
        yield app
    finally:
        process.kill()
        process.wait()
        os.close(terminal)
        os.close(answers)


def fuzz(app: RunningApp, seed: int, rounds: int) -> None:
    """Raises Failure, with the last bytes that were sent."""
    random, keys, data = Random(seed), app.send(b""), b""
    try:
        for _ in range(rounds):
            if app.send(data := b"".join(noise(random) for _ in range(8))) != keys:
                raise Failure("noise was taken for keys")
        for _ in range(rounds):
            app.send(data := b"".join(anything(random) for _ in range(random.randrange(1, 8))))
        app.send(b"")
    except Failure as failure:
        raise Failure(f"seed {seed}, after {data[-1000:]!r}: {failure}") from None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=200, help="bursts of noise on each page, and as many of keys")
    parser.add_argument("--page", choices=list(PAGES), action="append", help="all of them, unless given")
    options, status = parser.parse_args(), 0
    for page in options.page or PAGES:
        try:
            with tempfile.TemporaryDirectory() as home, running(page, Path(home)) as app:
                fuzz(app, options.seed, options.rounds)
            print(f"{page}: ok", flush=True)
        except Failure as failure:
            print(f"{page}: {failure}", flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
