import json

import pytest

from danbo_tui.cli import review
from danbo_tui.storage.saves import save_text
from tests.support.reviews import last_battle, played, thrown_game
from tests.support.saves import kept_data, kept_path, store_save
from tests.support.tin import run, write


@pytest.fixture
def thrown(tmp_path):
    return write(tmp_path / "thrown.json", save_text(thrown_game()))


def test_json_is_a_line_a_file_and_the_second_comes_from_the_kept_review(capsys, thrown, monkeypatch):
    status, out, err = run(capsys, "review", thrown, "--json")
    data = json.loads(out)
    assert (status, err, list(data), list(data["graph"][0])) == (
        0,
        "",
        ["graph", "decisions", "players"],
        ["turn", "p1"],
    )
    blunder = {"played": "p1 play LOW", "best": "p1 play GROWS", "loss": 1, "verdict": "blunder"}
    assert data["decisions"][0] == {"after": 0, "seat": "p1", **blunder}
    assert data["players"]["p1"] == {"decisions": 1, "error_rate": 1, "luck": 0}
    monkeypatch.delattr(review, "reviewing")
    assert run(capsys, "review", thrown, thrown, "--json").out == out * 2


def test_the_report_is_in_either_language_and_in_ascii(capsys, thrown):
    out = run(capsys, "review", thrown, "--ascii", "--seed", 5).out
    assert out.isascii() and "Turn 1: Play Grunt (a blunder, 100 points)\n      Better: Play Rookie (rule L6)" in out
    assert "Best decision:" in out
    assert "大きなミス" in run(capsys, "review", thrown, "--lang", "ja").out


@pytest.mark.parametrize("name", ["lbx-finished", "musume-finished"])
def test_old_saves_have_a_graph(capsys, name):
    status, out, _ = run(capsys, "review", kept_path(name), "--graph-only", "--json")
    assert (status, list(json.loads(out))) == (0, ["graph"]) and len(json.loads(out)["graph"]) > 5
    assert "Luck" not in run(capsys, "review", kept_path(name), "--graph-only").out


def test_a_game_conceded_at_once_has_nothing_to_judge(capsys, tmp_path):
    path = write(tmp_path / "conceded.json", save_text(played(last_battle(), "concede")[0]))
    status, out, _ = run(capsys, "review", path)
    assert (status, out.count("nothing to decide")) == (0, 2)


def test_moves_that_no_longer_replay_are_left_out(capsys):
    data = json.loads(save_text(thrown_game()))
    data["moves"][1] = "p2 action"
    status, out, err = run(capsys, "review", store_save("old", data), "--json")
    assert (status, [each["after"] for each in json.loads(out)["decisions"]]) == (0, [0])
    assert "A rule was corrected" in err


def test_unfinished_and_bad_files_are_refused_and_the_rest_reviewed(capsys, thrown, tmp_path):
    bad = store_save("bad", kept_data("lbx-finished") | {"moves": 3})
    status, out, err = run(capsys, "review", kept_path("lbx-mid-effect"), bad, tmp_path / "none", thrown, "--json")
    assert (status, len(out.splitlines())) == (1, 1)
    assert "isn't over" in err and str(bad) in err and "no such file" in err


@pytest.mark.parametrize("arguments", [(), ("x", "--seed", "-1")])
def test_wrong_usage(capsys, arguments):
    assert run(capsys, "review", *arguments).status == 2
