"""The plain mode as a real process: on pipes, on a terminal, and killed."""

import os
import random
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from danbo_tui.hotseat.record import Record
from danbo_tui.plain.console import CLEAR
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.storage.saves import read_save
from tests.support.saves import kept, list_saves, typed
from tests.support.sessions import PEOPLE, case_cards, lbx_record, seated

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pseudo-terminal")

RESUME = [sys.executable, "-m", "danbo_tui", "resume", "--plain"]
PATIENCE = 60
SECRET = case_cards("lbx")["BOOST"].name.en


class Keyboard:
    def __init__(self, terminal, process):
        self.terminal, self.process = terminal, process

    def type(self, text, until="> "):
        """What is printed from now until `until`."""
        os.write(self.terminal, text.encode())
        printed = b""
        while not printed.endswith(until.encode()):
            assert select.select([self.terminal], [], [], PATIENCE)[0], printed
            printed += os.read(self.terminal, 1)
        return printed.decode()


@contextmanager
def at_a_terminal():
    """Van is at the first curtain of a saved game."""
    seated(lbx_record(), store=SaveFile().write)
    ours, theirs = os.openpty()
    # Whoever runs the tests may have told them to ignore these.
    heed = lambda: [signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)]  # noqa: E731
    with subprocess.Popen(RESUME, stdin=theirs, stdout=theirs, stderr=subprocess.PIPE, preexec_fn=heed) as process:
        os.close(theirs)
        try:
            keyboard = Keyboard(ours, process)
            assert "Van, when Kaz" in keyboard.type("")
            yield keyboard
        finally:
            process.kill()
            if keyboard.terminal is not None:
                os.close(ours)


def saved_moves():
    (path,) = list_saves()
    return [str(move) for _, move in read_save(path).moves]


@on_posix
def test_a_hand_over_wipes_the_terminal_and_nothing_typed_ahead_gets_through():
    with at_a_terminal() as keyboard:
        assert SECRET not in keyboard.type("\n")
        assert SECRET in keyboard.type(" \n")
        _, wiped, after = keyboard.type("1\n1\n1\n\n\n").partition(CLEAR)
        assert wiped and "Kaz, when Van" in after and SECRET not in after
        assert " holds: " not in keyboard.type("\n")
        assert "look at your hand first" in keyboard.type("play MID\n")
        assert "Kaz holds: " in keyboard.type("1\n")
        assert "Van: take an action?" in keyboard.type("1\n2\n2\n")
        assert CLEAR in keyboard.type("quit\n", until="danbo resume")
        assert keyboard.process.wait() == 0
    assert saved_moves() == ["play HIGH", "play MID"]


@on_posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP"])
def test_a_signal_wipes_the_hand_and_loses_no_move(ending):
    with at_a_terminal() as keyboard:
        for line in ("1\n", "1\n", "1\n"):
            printed = keyboard.type(line)
        assert "Kaz holds: " in printed
        keyboard.process.send_signal(getattr(signal, ending))
        assert keyboard.type("", until="danbo resume").startswith(CLEAR)
        assert (keyboard.process.wait(), keyboard.process.stderr.read()) == (128 + getattr(signal, ending), b"")
    assert saved_moves() == ["play HIGH"]


@on_posix
def test_a_closed_terminal_ends_the_game_without_a_traceback():
    with at_a_terminal() as keyboard:
        keyboard.type("1\n")
        os.close(keyboard.terminal)
        keyboard.terminal = None
        assert b"Traceback" not in keyboard.process.communicate(timeout=PATIENCE)[1]
    assert saved_moves() == []


def test_pipes_survive_bad_bytes_and_load_no_textual():
    seated(lbx_record(), store=SaveFile().write)
    program = "import sys, danbo_tui.cli as cli; cli.main(sys.argv[1:]); sys.exit('textual' in sys.modules)"
    script = b"\xff\xfe\x1b[2J\0\n" + b"9" * 100_000 + b"\ninspect\n1\nrule\n1\r\n1"
    command = [sys.executable, "-c", program, "resume", "--plain", "--ascii"]
    ran = subprocess.run(command, input=script, capture_output=True, timeout=PATIENCE, check=True)
    assert ran.stderr == b"" and b"\x1b" not in ran.stdout
    assert saved_moves() == ["play HIGH"]


@pytest.mark.parametrize("game", ["lbx", "musume"])
def test_a_game_that_is_killed_at_random_moves_ends_as_if_it_never_was(game):
    """Every answer is the first choice, so the game has one course, however often it is interrupted."""
    whole, record = (Record(game, kept(f"{game}-finished").matchup, PEOPLE, 7) for _ in range(2))
    typed(whole, *["1"] * 2000)
    seated(record, store=SaveFile().write)
    (path,) = list_saves()
    rng, made = random.Random(game), 0
    for _ in range(3):
        with subprocess.Popen(RESUME, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
            # The kill lands somewhere among the last few answers, which are still being played and saved.
            answered = rng.randrange(6, 12)
            process.stdin.write(b"1\n" * (answered + 3))
            while answered:
                answered -= process.stdout.readline().startswith(b"  1. ")
            process.kill()
        saved = read_save(path).moves
        assert made < len(saved) and saved == whole.moves[: len(saved)]
        made = len(saved)
    record = read_save(path)
    assert "corrected" not in typed(record, *["1"] * 2000)
    assert (record.moves, record.outcome) == (whole.moves, whole.outcome)
