import json
import sys

import pytest
from rich.cells import cell_len

from danbo_tui.bots import series
from danbo_tui.cli import main
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.decks.decks import deck_text, shipped_decks, starters
from danbo_tui.storage.saves import read_save


@pytest.fixture
def simulate(capsys):
    def run(*arguments, status=0):
        assert main(["simulate", "--bot1=random", "--bot2=random", "--jobs=1", *map(str, arguments)]) == status
        return capsys.readouterr()

    return run


def own_deck(folder, name, cut=0):
    """The first LBX starter under another name, less its last `cut` lines."""
    lines = [line for line in deck_text(starters("lbx")[0], "en").splitlines() if not line.startswith("# name")]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{len(name)}.txt"
    path.write_text("\n".join([f"# name: {name}", *lines[: len(lines) - cut]]), encoding="utf-8")
    return path


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_json_adds_up(simulate, game):
    out, err = simulate(game, "--games", 9, "--json")
    report = json.loads(out)
    assert not err
    assert report["games"] == 9 and report["complete"]
    assert sum(report["wins"].values()) == sum(report["turns"].values()) == sum(report["endings"].values()) == 9
    assert report["wins"].keys() == {"p1", "p2", "draw"}
    assert 0 <= report["first_player_wins"] <= 9
    assert str(report["median_turns"]) in report["turns"]
    assert report["decisions"] > 9 * report["median_turns"] and report["cpu_seconds"] > 0
    assert report["cards"]["p2"].keys() == starters(game)[1].cards.keys()
    assert all(card["wins"] <= card["games"] <= card["plays"] for card in report["cards"]["p1"].values())


def test_the_results_depend_on_the_seed_and_not_on_the_jobs(simulate):
    def results(*options):
        report = json.loads(simulate("lbx", "--bot1=easy", "--games=7", "--json", *options).out)
        return report | {"cpu_seconds": None, "seed": None}

    assert results("--seed=4") == results("--seed=4", "--jobs=2") != results("--seed=5")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("options", [(), ("--matrix",)])
def test_the_report_fits_80_columns(simulate, game, language, options):
    out = simulate(game, "--games=2", "--lang", language, *options).out
    assert max(map(cell_len, out.splitlines())) <= 80
    assert starters(game)[1].name.in_language(language) in out


def test_the_report_has_every_part_and_keeps_a_users_text_as_text(simulate, tmp_path):
    out = simulate("lbx", "--games=5", "--ascii", "--deck1", own_deck(tmp_path, "a[/]b [bold]")).out
    assert out.isascii()
    for part in ("p1 a[/]b [bold] (Random)", "95% interval", "Whoever was first", "####", "How games", "Then won"):
        assert part in out


def test_the_matrix_takes_in_the_users_decks_but_not_their_drafts(simulate, danbo_home):
    own_deck(danbo_home / "decks", "Mine")
    own_deck(danbo_home / "decks", "Unfinished", cut=1)
    out, err = simulate("lbx", "--matrix", "--games=2", "--json")
    report, size = json.loads(out), len(shipped_decks("lbx")) + 1
    assert report["decks"][size - 1 :] == ["Mine"]
    assert '"Unfinished" is a draft' in err
    assert report["games"] == size * (size - 1)
    wins = report["pairings"][0]["wins"]
    assert [row[:2] for row in report["matrix"][:2]] == [[None, wins["p1"] / 2], [wins["p2"] / 2, None]]


def test_unequal_bots_play_each_pairing_both_ways(simulate):
    size = len(shipped_decks("musume"))
    report = json.loads(simulate("musume", "--matrix", "--bot1=easy", "--games=1", "--json").out)
    assert len(report["pairings"]) == size * (size - 1)


def test_saved_games_replay_and_overwrite_nothing(simulate, tmp_path):
    folder = tmp_path / "new" / "games"
    wins = json.loads(simulate("lbx", "--games=2", "--save", folder, "--json").out)["wins"]
    records = [read_save(path) for path in sorted(folder.iterdir())]
    assert [record.first for record in records] == [0, 1]
    assert sum(record.winner == "p1" for record in records) == wins["p1"]
    assert not any(record.replay().mended for record in records)
    simulate("lbx", "--games=2", "--save", folder, "--seed=2")
    assert len(list(folder.iterdir())) == 4


def test_ctrl_c_reports_the_games_so_far(simulate, monkeypatch):
    play_game = series.play_game

    def interrupted(*arguments):
        if arguments[-1] == 3:
            raise KeyboardInterrupt
        return play_game(*arguments)

    monkeypatch.setattr(series, "play_game", interrupted)
    monkeypatch.setattr(series, "REPORT_EVERY", -1)
    out, err = simulate("lbx", "--json", status=130)
    assert (json.loads(out)["games"], json.loads(out)["complete"]) == (3, False)
    assert err == "Stopped after 3 of 200 games.\n"
    assert "3 games" in simulate("lbx", "--matrix", status=130).out


def test_a_terminal_gets_a_progress_bar_that_is_then_wiped(simulate, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    drawn = [line.strip() for line in simulate("lbx", "--games=2", "--ascii").err.split("\r") if line]
    assert drawn[0] == "." * 30 + " 0 of 2 games"
    assert drawn[-2:] == ["#" * 30 + " 2 of 2 games, 0:00 to go", ""]


@pytest.mark.parametrize("option", ["--games=0", "--jobs=0", "--bot1=clever", "--seed=-1"])
def test_wrong_usage(simulate, option):
    assert option.partition("=")[0] in simulate("lbx", option, status=2).err


def test_a_draft_or_a_folder_that_cannot_be_made_stops_it_before_it_starts(simulate, tmp_path):
    draft = own_deck(tmp_path, "Unfinished", cut=1)
    assert "L1" in simulate("lbx", "--deck2", draft, status=1).err
    assert "can't make this folder" in simulate("lbx", "--save", draft, status=1).err
