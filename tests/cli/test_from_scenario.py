"""`danbo play --from` and `danbo scenario --log`."""

import json

import pytest

from danbo_tui import plain
from tests.support.tin import run

LBX = """\
format: 1
game: lbx
title: A tie
position:
  p1: {deck: [DECK FAN1-001]}
  p2: {deck: [DECK FAN1-001]}
moves: [p1 play FAN1-001, p2 play FAN1-001, MOVES]
"""
MUSUME = "format: 1\ngame: musume\ndecks: {p1: Bright Lance, p2: Iron Hammer}\nseed: 4\n"


def lbx(moves="", deck=9):
    return LBX.replace("DECK", str(deck)).replace("MOVES", moves)


@pytest.fixture
def written(tmp_path):
    def write(text):
        (path := tmp_path / "scenario.yaml").write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def records(monkeypatch):
    played = []
    monkeypatch.setattr(plain, "play_plain", lambda record, *_: played.append(record) or 0)
    return played


def test_a_game_starts_after_the_scenarios_moves(capsys, records, written):
    assert run(capsys, "play", "--from", written(lbx()), "--plain", "--bot", "easy", "--open-hands").status == 0
    [record] = records
    assert (record.resume().history[-1].game.question.name, len(record.moves)) == ("action", 2)
    assert (record.players[1].bot, record.options.open_hands) == ("easy", True)


def test_a_deal_keeps_its_seed_unless_another_is_given(capsys, records, written):
    for more in ([], ["--seed", "9"]):
        run(capsys, "play", "musume", "--from", written(MUSUME), "--plain", *more)
    assert [(each.seed, each.options.open_hands) for each in records] == [(4, False), (9, False)]


def test_moves_that_end_the_game_are_left_for_the_players(capsys, records, written):
    result = run(capsys, "play", "--from", written(lbx("p1 pass, p2 pass, p1 concede") + "---\n" + MUSUME), "--plain")
    assert records[0].moves == [] and "starts before them" in result.err and "holds 2 scenarios" in result.err


@pytest.mark.parametrize(
    ("text", "more", "status", "words"),
    [
        (lbx("p2 action"), [], 1, "scenario.yaml:7: "),
        (lbx(deck="many"), [], 1, "scenario.yaml:5: "),
        (lbx(), ["musume"], 2, "not of Soukou Musume"),
        (lbx(), ["--deck1", "Hunter"], 2, "--deck1 can't go with --from"),
    ],
)
def test_a_start_that_makes_no_sense_is_refused(capsys, records, written, text, more, status, words):
    result = run(capsys, "play", "--from", written(text), "--plain", *more)
    assert (result.status, records) == (status, []) and words in result.err


def test_the_log_tells_what_happened_and_what_was_refused(capsys, written):
    path = written(lbx("p1 pass, p2 pass, p1 pass, p2 pass, p1 action") + "expect: {refused: {}}\n")
    story = json.loads(run(capsys, "scenario", "--log", "--json", path).out)["log"]
    assert story[:2] == ["Turn 1: Player 1 is first.", "Player 1 draws Achilles."]
    assert story[-2].startswith("`p1 action` is refused.") and story[-1] == "Player 1 is to move."
    assert all(line in run(capsys, "scenario", "--log", path).out for line in story)
    assert "アキレス" in run(capsys, "scenario", "--log", path, "--lang", "ja").out
