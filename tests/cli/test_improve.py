import json
import sys
from dataclasses import replace

import pytest
from rich.cells import cell_len

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.deck_search.trials import Trials
from danbo_tui.formats.decks.decks import deck_text, find_deck, shipped_decks, starters
from tests.support.tin import run, write


@pytest.fixture
def improve(capsys):
    return lambda *arguments: run(capsys, "deck", "improve", "--games=20", "--jobs=1", *arguments)


@pytest.fixture
def mine(danbo_home):
    text = deck_text(replace(starters("lbx")[0], plan=None), "en").replace("# name: Achilles", "# name: Mine")
    return write(danbo_home / "decks" / "mine.txt", text)


def test_the_json_adds_up_and_no_file_changes(improve, mine, danbo_home):
    before = mine.read_bytes()
    status, out, err = improve(mine, "--json")
    report = json.loads(out)
    assert (status, err, report["complete"], report["saved"]) == (0, "", True, None)
    assert [each["name"] for each in report["against"]] == [deck.name.en for deck in shipped_decks("lbx")]
    assert sum(each["games"] for each in report["against"]) == report["gain"]["after"]["games"] < report["games"]
    assert 0 < sum(swap["copies"] for swap in report["swaps"]) <= 10 and sum(report["cards"].values()) == 30
    assert report["gain"]["interval"][0] < report["gain"]["share"] < report["gain"]["interval"][1]
    assert mine.read_bytes() == before and [path for path in danbo_home.rglob("*") if path.is_file()] == [mine]


@pytest.mark.parametrize(
    "options",
    [("--against", "Hunter", "Mine"), ("--against=Hunter", "Mine"), ("--against", "Hunter", "--against=Mine")],
)
def test_against_takes_several_decks(improve, mine, options):
    report = json.loads(improve("Achilles", *options, "--json", "--games=1").out)
    assert [each["name"] for each in report["against"]] == ["Hunter", "Mine"]


def test_so_many_games_give_one_result_for_any_jobs(improve, mine):
    def result(*options):
        return json.loads(improve(mine, "--json", "--games=60", *options).out) | {"seed": None}

    assert result() == result("--jobs=2") != result("--seed=2")


def test_save_makes_a_new_deck_beside_the_old(improve, mine):
    before = mine.read_bytes()
    report = json.loads(improve(mine, "--json", "--save").out)
    saved = find_deck("Mine copy")
    assert (saved.cards, str(saved.path), saved.problems) == (report["cards"], report["saved"], [])
    assert mine.read_bytes() == before


@pytest.mark.parametrize(("game", "language"), list(zip(GAME_NAMES * 2, ["en", "ja", "ja", "en"], strict=True)))
def test_the_report_names_the_swaps_in_80_columns(improve, game, language):
    deck = starters(game)[0]
    out = improve(deck.path, "--lang", language).out
    assert deck.name.in_language(language) in out and any(number in out for number in deck.cards)
    assert max(map(cell_len, out.splitlines())) <= 80


def test_drafts_and_the_other_games_decks_are_refused(improve, mine):
    status, out, err = improve(mine, "--against", starters("musume")[0].name.en)
    assert (status, out) == (1, "") and "for musume, not for lbx" in err
    write(mine, mine.read_text(encoding="utf-8") + "1 Nothing Such\n")
    for arguments in ([mine], ["Hunter", "--against", mine]):
        status, out, err = improve(*arguments)
        assert (status, out) == (1, "") and "mine.txt:" in err and "Nothing Such" in err


@pytest.mark.parametrize("trials", [0, 3])
def test_ctrl_c_reports_what_is_known_and_saves_nothing(improve, mine, monkeypatch, trials):
    play = Trials.play

    def interrupted(self, trial):
        if trial.number == trials:
            raise KeyboardInterrupt
        return play(self, trial)

    monkeypatch.setattr(Trials, "play", interrupted)
    status, out, err = improve(mine, "--json", "--save", "--games=1000")
    assert (status, json.loads(out)["games"], json.loads(out)["complete"]) == (130, 2 * trials, False)
    assert err == f"Stopped after {2 * trials} games. No file was changed.\n"
    assert list(mine.parent.iterdir()) == [mine]


def test_a_terminal_gets_a_progress_bar(improve, mine, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    drawn = improve(mine, "--ascii").err
    assert "... Measuring, 2 games" in drawn and "#" * 30 + " Done" in drawn
