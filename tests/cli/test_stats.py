import json

import pytest

from danbo_tui.storage.merges import STORE, load_merges
from danbo_tui.storage.settings import load_settings, save_settings
from tests.support.score import store_game, store_review
from tests.support.tin import run

WIN = {"wins": 1, "losses": 0, "draws": 0}
DRAW = {"wins": 0, "losses": 0, "draws": 1}


def test_with_no_games_it_says_how_to_start_one_and_writes_nothing(capsys, danbo_home):
    assert "danbo play musume" in run(capsys, "stats", "musume").out
    assert tuple(run(capsys, "stats", "--json")) == (0, '{"players": {}}\n', "")
    assert not danbo_home.exists()


def test_json_has_each_persons_totals_and_breakdowns_and_damage_goes_to_stderr(capsys):
    store_review(store_game({"name": "Van", "deck": "アキレス"}), 0.02)
    store_game(p2={"name": "Mio", "bot": "easy", "rival": "mio"}, winner="draw", game="musume")
    (cut := store_game()).write_text('{"format": 1, "kind": "save",', encoding="utf-8")
    ran = run(capsys, "stats", "--json")
    assert ran.status == 0 and f"{cut}:1: " in ran.err
    players = json.loads(ran.out)["players"]
    assert list(players) == ["Van", "Kaz"]
    assert players["Van"] == {
        "wins": 1, "losses": 0, "draws": 1, "streak": {"outcome": "draw", "games": 1},
        "games": {"lbx": WIN, "musume": DRAW}, "decks": {"lbx": {"Achilles": WIN}, "musume": {"": DRAW}},
        "opponents": {"Kaz": WIN}, "rivals": {"mio": DRAW}, "bots": {"easy": DRAW},
        "reviews": [{"date": "2026-01-01", "game": "lbx", "error_rate": 0.02}],
    }  # fmt: skip
    assert list(json.loads(run(capsys, "stats", "musume", "--json").out)["players"]) == ["Van"]


def test_every_line_of_the_tables_makes_sense_alone(capsys):
    store_game(p2="[b]カズ")
    lines = [" ".join(line.split()) for line in run(capsys, "stats").out.splitlines()]
    assert lines[:4] == [
        "Van: 1 win and 0 losses in 1 game",
        "Won the last game.",
        "By opponent",
        "[b]カズ 1 won 0 lost",
    ]
    assert "danbo review" in lines[-1]
    assert "Van：1戦1勝0敗" in run(capsys, "stats", "--lang", "ja").out


def test_a_merge_mends_the_remembered_name_and_is_undone_by_the_name_twice(capsys):
    save = store_game("Vna")
    before = save.read_bytes()
    save_settings(names=("Vna", "Kaz"))
    assert list(json.loads(run(capsys, "stats", "--merge", "vna", "Van", "--json").out)["players"]) == ["Van", "Kaz"]
    assert load_settings().names == ("Van", "Kaz") and save.read_bytes() == before
    assert "counted apart again" in run(capsys, "stats", "--merge", "Vna", "Vna").out and not load_merges().pairs


@pytest.mark.parametrize(
    ("names", "complaint"),
    [(("Vann", "Kaz"), "Van"), (("Van", "VAN"), "already"), (("Van", " "), "letter"), (("Van", "x" * 21), "too long")],
)
def test_a_merge_that_makes_no_sense_is_refused(capsys, names, complaint):
    store_game()
    ran = run(capsys, "stats", "--merge", *names)
    assert ran.status == 2 and complaint in ran.err and not STORE.path.exists()


def test_a_merge_that_cannot_be_stored_fails(capsys):
    store_game()
    STORE.path.mkdir()
    ran = run(capsys, "stats", "--merge", "Van", "Ban")
    assert (ran.status, ran.out) == (1, "") and "merges.json" in ran.err


def test_two_merged_names_cannot_play_each_other(capsys):
    store_game("Vna")
    run(capsys, "stats", "--merge", "Vna", "Van")
    assert run(capsys, "play", "lbx", "--plain", "--p1", "Vna", "--p2", "Van").status == 2
