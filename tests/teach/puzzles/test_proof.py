"""`danbo check` on a user's puzzle."""

import re
from pathlib import Path

import pytest

from danbo_tui.formats.scenarios.scenarios import scenario_text
from danbo_tui.teach.puzzles.proof import prove_puzzle
from tests.support.puzzles import MINE, PUZZLES, THEIRS, load_puzzle, puzzle_file
from tests.support.tin import in_words, run, write


@pytest.mark.parametrize(
    "parts",
    [
        {},
        {"puzzle": {"obvious": "play SENTRY"}},
        {"puzzle": {"seat": "p2"}, "p1": THEIRS, "p2": MINE, "first": "p1"},
    ],
)
def test_a_sound_puzzle_passes(capsys, tmp_path, parts):
    ran = run(capsys, "check", puzzle_file(tmp_path / "mine.yaml", **parts))
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"p2": {"deck": ["GOLEM", "WIZARD"]}}, "No moves reach this goal"),
        ({"p1": {**MINE, "bottom": 1}}, "deck cards that the player can't see"),
        ({"p1": {}, "p2": {}}, "over before anyone has a move"),
        ({"puzzle": {"obvious": "play SWALLOW"}}, "can still be solved"),
        ({"puzzle": {"obvious": "play GOLEM"}}, '"play GOLEM" can\'t be played'),
        ({"puzzle": {"obvious": "p1 pass"}}, "without its seat"),
        ({"puzzle": {"rule": "L99"}}, 'no rule "L99"'),
        ({"puzzle": {"nudge": "word " * 50}}, "200 fit on the screen"),
        ({"moves": ["p2 pass"]}, "no decks and no moves"),
    ],
)
def test_an_unsound_one_is_reported_with_its_line_and_cause(capsys, tmp_path, parts, cause):
    ran = run(capsys, "check", puzzle_file(tmp_path / "mine.yaml", **parts))
    assert ran.status == 1
    assert re.search(rf"mine\.yaml:\d+: .*{re.escape(cause)}", ran.err), ran.err


def test_one_that_is_too_large_is_called_unproved_and_not_unsolvable(tmp_path):
    (problem,) = in_words(prove_puzzle(load_puzzle(tmp_path), limit=3))
    assert "Too many choices to prove within 3 positions" in problem


def test_an_exported_position_becomes_a_puzzle_as_the_docs_say(capsys, tmp_path):
    docs = (Path(__file__).parents[3] / "docs" / "puzzles.md").read_text(encoding="utf-8")
    loaded = PUZZLES["lbx/read-the-top"]
    exported = scenario_text("lbx", loaded.cards, loaded.position, 7, "Van against Kaz, turn 13")
    added = re.search(r"```yaml\n(.*?)```", docs, re.S)[1]
    ran = run(capsys, "check", write(tmp_path / "mine.yaml", exported + added))
    assert (ran.status, ran.err) == (0, "")
