"""Bytes that terminals send, and the keys, clicks and pastes that they are taken for."""

import sys
from random import Random

import pytest
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS

from danbo_tui.ui.terminal.input_parser import InputParser
from scripts import fuzz_terminal
from tests.support.sessions import Clock

needs_a_pty = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pty")


def parsed(*reads):
    """Each is text that arrives at once, or a pause in seconds."""
    clock, found = Clock(), []
    parser = InputParser(clock=clock)
    for read in (*reads, 9.0):
        if isinstance(read, str):
            found += parser.feed(read)
        else:
            clock.now += read
        found += parser.tick()
    return [getattr(each, "key", None) or getattr(each, "text", type(each)) for each in found]


READINGS = {
    "\x1b[MC\udc850x": ["x"],
    "\udce9x": ["x"],
    "\x1b[48;24;80;0;0t\x1b[<35;10;5M": [events.MouseMove],
    "\x1b[27u\x1b[99;5u": ["escape", "ctrl+c"],
    "\x1b[27;129u\x1b[1;129A\x1b[113;69u": ["escape", "up", "ctrl+q"],
    "\x1b[57414u\x1b[57400u\x1b[9;2u\x1b[P": ["enter", "1", "shift+tab", "f1"],
    "\x1b[100;1:3u\x1b[57441;2u\x1b[55296u\x1b[9999999u\x1b[49~": [],
    "\x1b]11;rgb:1111/2222/3333\x1b\\\x1bP>|xterm(390)\x1b\\\x1b[?62;4c1": ["1"],
    "\x1b]52;c;" + "d" * 500 + "\x071": ["1"],
    "\x1b[" + "1" * 500 + "A2": ["2"],
    "\x1b[<35;1\x03\x1b]1\x03": ["ctrl+c", "ctrl+c"],
    "\x1bd\x1bq\x1b\r": [],
    "\x1b\x1b\x1b[B\x1b": ["escape", "escape", "down", "escape"],
    "あいうえお\r": [*"あいうえお", "enter"],
    "\x1b[200~3 \x1b[1mA\x1b(B\x1b[0m\n\x1b]8;;x\x1b\\B\x1b]8;;\x07\x1b[201~1": ["3 A\nB", "1"],
    "\x1b[200~\x1b[200~d\x03\udcff\x1b\x1b[201~": ["d\x03\ufffd\x1b"],
}


@pytest.mark.parametrize("sent", READINGS, ids=lambda sent: ascii(sent[:30]))
def test_it_reads_the_same_however_it_is_cut(sent):
    assert parsed(sent) == parsed(*sent) == READINGS[sent]


def test_every_key_that_textual_knows_is_still_one():
    for sequence, keys in ANSI_SEQUENCES_KEYS.items():
        if isinstance(keys, tuple) and len(keys) == 1 and sequence != "\x1b\x1b":
            assert len(parsed(sequence)) == (keys[0].value != "<ignore>"), ascii(sequence)


def test_a_sequence_that_comes_late_is_not_typed_out_and_one_that_never_ends_is_dropped():
    assert parsed("\x1b[<35;10", 0.3, ";5M") == [events.MouseMove]
    assert parsed("\x1b", 0.2, "[<35;10;5M") == ["escape", events.MouseMove]
    assert parsed("\x1b", 0.2, "1") == ["escape", "1"]
    assert parsed("\x1b[1;", 1.0, "2", "\x1b]11;", 1.0, "3") == ["2", "3"]


def test_a_slow_paste_stays_a_paste_and_one_without_an_end_gives_way_to_a_key():
    assert parsed("\x1b[200~3 A", 5.0, "chilles", 5.0, "\x1b[201~") == ["3 Achilles"]
    assert parsed("\x1b[200~3 A", 1.0, "\x03") == ["ctrl+c"]


def test_noise_is_never_a_key_or_a_click():
    random = Random(0)
    for _ in range(2000):
        sent = b"".join(fuzz_terminal.noise(random) for _ in range(3)).decode("utf-8", "surrogateescape")
        cut = random.randrange(len(sent))
        assert set(parsed(sent[:cut], sent[cut:])) <= {events.MouseMove, events.AppFocus, events.AppBlur}, ascii(sent)


REPORTS = b"\x1b[MC\x85\x30" + b"\xe9" + b"\x1b[48;24;80;0;0t\x1b[<35;10;5M"


@needs_a_pty
def test_the_decks_list_takes_a_coloured_paste_as_text_and_outlives_the_fuzzer(danbo_home):
    with fuzz_terminal.running("decks", danbo_home) as app:
        assert app.send(REPORTS + b"\x1b[200~3 \x1b[1mAchilles\x1b[0m\n3 \x1b[1mAchilles\x1b[0m\n\x1b[201~") == 0
        app.wait_for("Paste a deck list")
        app.wait_for("3 Achilles")
        assert not app.files()
        fuzz_terminal.fuzz(app, seed=0, rounds=10)


@needs_a_pty
def test_nothing_that_a_terminal_reports_plays_a_card_and_the_table_outlives_the_fuzzer(danbo_home):
    with fuzz_terminal.running("lbx", danbo_home) as app:
        app.send(b" ")
        app.wait_for("Inspect")
        assert app.send(REPORTS + b"\x1b[200~1\r2\r\x1b[0m1\r\x1b[201~") == 1
        assert app.send(b"\x1b[27u") == 2
        fuzz_terminal.fuzz(app, seed=0, rounds=10)
