"""The app as a real process, on a terminal of the test's own."""

import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from danbo_tui.storage.saves import read_save

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")

ROOT = Path(__file__).parents[2]
LAUNCH = "import sys; from danbo_tui.ui.launch import launch\n"
HOME = LAUNCH + "sys.exit(launch())"
ENTERS_THE_SCREEN = "\x1b[?1049h"
LEAVES_THE_SCREEN = "\x1b[?1049l"
PATIENCE = 60


class Terminal:
    def __init__(self, script):
        self.keyboard, line = pty.openpty()
        termios.tcsetwinsize(line, (24, 80))
        env = {**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
        env.pop("TEXTUAL_DISABLE_KITTY_KEY", None)
        command = [sys.executable, "-c", script]
        self.process = subprocess.Popen(command, stdin=line, stdout=line, stderr=line, cwd=ROOT, env=env)
        os.close(line)
        self.shown = b""

    def read(self, until=None):
        """Everything so far, once `until` is among it or the process has let go of the terminal."""
        with suppress(OSError):
            while not (until and until.encode() in self.shown):
                assert select.select([self.keyboard], [], [], PATIENCE)[0], "the app hangs"
                if not (more := os.read(self.keyboard, 65536)):
                    break
                self.shown += more
        return self.shown.decode(errors="replace")


@contextmanager
def terminal(script=HOME):
    opened = Terminal(script)
    try:
        yield opened
    finally:
        opened.process.kill()
        opened.process.wait()
        with suppress(OSError):
            os.close(opened.keyboard)


def test_without_a_terminal_it_points_to_plain_mode():
    done = subprocess.run([sys.executable, "-c", HOME], input=b"", capture_output=True, cwd=ROOT, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"--plain" in done.stderr


def test_home_opens_without_the_heavy_libraries_or_the_kitty_protocol_and_takes_a_full_width_key():
    heavy = "{'pydantic', 'yaml', 'typer', 'danbo_tui.games'}"
    with terminal(LAUNCH + f"print('status', launch(), 'heavy', {heavy} & set(sys.modules))") as app:
        app.read("Quit")
        os.write(app.keyboard, "ｑ".encode())
        assert "status 0 heavy set()" in app.read()
        assert "\x1b[>" not in app.read()


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_it_cleanly(ending):
    with terminal() as app:
        app.read("Quit")
        app.process.send_signal(getattr(signal, ending))
        assert LEAVES_THE_SCREEN in app.read()
        assert app.process.wait(PATIENCE) == 0


def test_the_sigcont_that_comes_with_a_hang_up_leaves_no_process_behind():
    with terminal() as app:
        app.read("Quit")
        app.process.send_signal(signal.SIGCONT)
        app.process.send_signal(signal.SIGHUP)
        assert app.read().count(ENTERS_THE_SCREEN) == 1
        assert app.process.wait(PATIENCE) == 0


BUSY = """
from danbo_tui.ui.screens.page import Page
class Busy(Page):
    def on_mount(self):
        self.set_interval(0.01, lambda: [self.app.bell() for _ in range(40)])
sys.exit(launch(Busy))
"""


def test_a_terminal_closed_in_mid_drawing_ends_it_cleanly_even_without_a_signal(danbo_home):
    with terminal(LAUNCH + BUSY) as app:
        app.read("Back")
        os.close(app.keyboard)
        assert app.process.wait(PATIENCE) == 0
        assert not (danbo_home / "crashes").exists()


SLOW_TO_SAVE = """
from danbo_tui.ui.screens.table import autosave
from danbo_tui.ui.screens.table.game_mode import game_table
from tests.support.sessions import lbx_record
autosave.PAINTED_SECONDS = 3600
sys.exit(launch(lambda: game_table(lbx_record()), "en"))
"""


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "closed"])
def test_a_move_that_is_painted_but_not_yet_saved_outlives_the_terminal(ending, danbo_home):
    with terminal(LAUNCH + SLOW_TO_SAVE) as app:
        app.read("Space")
        os.write(app.keyboard, b" ")
        app.read("Inspect")
        os.write(app.keyboard, b"1")
        app.read("Undo")
        if ending == "closed":
            os.close(app.keyboard)
        else:
            app.process.send_signal(getattr(signal, ending))
            app.read()
        assert app.process.wait(PATIENCE) == 0
    assert len(read_save(next(danbo_home.glob("saves/*.json"))).moves) == 1


CRASH = """
from danbo_tui.ui.screens.page import PageCommand, Page
class Faulty(Page):
    def commands(self):
        return [PageCommand("x", "Break", self.fail)]
    def fail(self):
        hand = ["SECRET" + "-CARD"]
        raise KeyError(hand[0])
sys.exit(launch(Faulty))
"""


DEAF = """
from danbo_tui.ui.terminal.input_parser import InputParser
InputParser._events = lambda *_: 1 / 0
sys.exit(launch())
"""


def test_a_fault_in_reading_the_keyboard_is_reported_as_a_crash(danbo_home):
    with terminal(LAUNCH + DEAF) as app:
        app.read("Quit")
        os.write(app.keyboard, b"x")
        assert "The details are in" in app.read()
        assert app.process.wait(PATIENCE) == 1
    assert "ZeroDivisionError" in next((danbo_home / "crashes").iterdir()).read_text(encoding="utf-8")


def test_ctrl_c_quits_under_the_kitty_protocol():
    with terminal() as app:
        app.read("Quit")
        os.write(app.keyboard, b"\x1b[99;5u")
        assert LEAVES_THE_SCREEN in app.read()
        assert app.process.wait(PATIENCE) == 0


def test_a_crash_shows_no_card_and_says_where_its_traceback_is(danbo_home):
    with terminal(LAUNCH + CRASH) as app:
        app.read("Break")
        os.write(app.keyboard, b"x")
        shown = app.read()
        assert app.process.wait(PATIENCE) == 1
    [report] = (danbo_home / "crashes").iterdir()
    assert "Traceback" in report.read_text(encoding="utf-8")
    assert str(report) in shown.partition(LEAVES_THE_SCREEN)[2]
    assert "SECRET" not in shown and "Traceback" not in shown
