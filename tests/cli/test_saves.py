import io
import json
import os

import pytest

from danbo_tui.storage.saves import read_save
from tests.support.saves import NAMES, kept, kept_data, kept_path, list_saves, store_save, with_another_deal
from tests.support.scenarios import read_scenarios
from tests.support.tin import run

NOTICE = "A rule was corrected"


@pytest.fixture
def lines(monkeypatch):
    return lambda *typed: monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))


@pytest.mark.parametrize("name", NAMES)
def test_json_is_the_final_outcome_and_check_knows_a_save(capsys, name):
    data = kept_data(name)
    status, out, err = run(capsys, "replay", kept_path(name), "--json")
    assert (status, json.loads(out), err) == (0, data["outcome"] | {"refused": None}, "")
    assert f"OK: a saved game ({data['game']}, {len(data['moves'])} moves)" in run(capsys, "check", kept_path(name)).out


def test_a_finished_game_keeps_its_outcome_when_its_last_turn_no_longer_replays(capsys):
    data = kept_data("musume-finished")
    data["moves"][-1] = "p1 extra 9"
    path = store_save("old", data)
    status, out, err = run(capsys, "replay", path, "--json")
    assert (status, json.loads(out)) == (0, data["outcome"] | {"refused": None})
    assert NOTICE in err and NOTICE in run(capsys, "replay", path, "--log").out
    assert NOTICE in run(capsys, "check", path).err


@pytest.mark.parametrize("name", ["lbx-finished", "musume-finished"])
@pytest.mark.parametrize("turn", [1, 5])
def test_a_turns_opening_reads_back_as_the_same_game(capsys, tmp_path, name, turn):
    record, path = kept(name), tmp_path / "turn.yaml"
    path.write_text(run(capsys, "replay", kept_path(name), "--position", turn, "--ascii").out, encoding="utf-8")
    (loaded,) = read_scenarios(path)
    game = loaded.new_game()
    game.begin()
    for seat, move in record.moves[record.opening_of(turn).moves_made :]:
        game.play(seat, move)
    assert game.outcome() == record.outcome


def test_the_log_has_both_hands_only_once_the_game_is_over(capsys):
    finished, unfinished = (run(capsys, "replay", kept_path(name), "--log").out for name in NAMES[1::-1])
    assert finished.startswith("LBX Battle Card Game: Van (Lance) against カズ (盾)") and finished.endswith(" won\n")
    assert "draws a card." not in finished
    assert "Van draws a card." in unfinished and unfinished.endswith("Not finished\n")


@pytest.mark.parametrize("options", [("--json", "--log"), ("--position", "99")])
def test_wrong_usage(capsys, options):
    status, out, err = run(capsys, "replay", kept_path("lbx-finished"), *options)
    assert (status, out) == (2, "") and "--position" in err


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_the_full_screen_needs_a_terminal(capsys, command):
    status, _, err = run(capsys, command, store_save("lbx-mid-effect"))
    assert status == 2 and "terminal" in err


@pytest.mark.parametrize("command", ["resume", "replay", "check"])
def test_a_newer_save_is_refused_and_left_untouched(capsys, command):
    path = store_save("new", kept_data("lbx-mid-effect") | {"format": 2})
    before = path.read_bytes()
    status, _, err = run(capsys, command, path)
    assert status == 1 and err.startswith(f"{path}:2: format: Format 2 is from a newer danbo")
    assert path.read_bytes() == before


def test_resume_takes_the_latest_unfinished_game_that_opens(capsys, lines):
    paths = [store_save(name) for name in ("lbx-mid-effect", "musume-mid-effect", "lbx-finished")]
    paths.append(store_save("damaged", kept_data("lbx-mid-effect") | {"moves": 3}))
    for time, path in enumerate(paths):
        os.utime(path, (time, time))
    lines("1", "1")
    status, out, err = run(capsys, "resume", "--plain")
    assert status == 0 and out.startswith("Soukou Musume") and "damaged.json" in err
    assert out.index("has looked away") < out.index(" holds: ")
    assert len(read_save(paths[1]).moves) == len(kept("musume-mid-effect").moves) + 1
    assert len(list_saves()) == 3


def test_resume_says_when_a_rule_was_corrected(capsys, lines):
    lines()
    assert NOTICE in run(capsys, "resume", "--plain", store_save("old", with_another_deal("lbx-mid-effect"))).out


def test_resume_with_nothing_to_go_on_with(capsys):
    path = store_save("lbx-finished")
    status, _, err = run(capsys, "resume")
    assert status == 1 and "no unfinished game" in err
    assert "This game is over" in run(capsys, "resume", path).out
