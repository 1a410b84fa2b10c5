"""`danbo draft`, in `--plain`, and `resume` and `check` on a draft."""

import io
import os

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.draft.files import DraftFile
from danbo_tui.formats.decks.decks import own_decks
from danbo_tui.storage.save_index import find_drafts, find_saves
from danbo_tui.storage.saves import read_save
from tests.support.drafts import dealt, install, own_copies, saved
from tests.support.tin import run

NAMES = "--p1", "Van", "--p2", "Kaz"


@pytest.fixture
def typing(capsys, monkeypatch):
    def type_into(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return run(capsys, *arguments, "--plain")

    return type_into


def only_draft():
    (found,) = find_drafts()
    return DraftFile.open(found.path).draft


@pytest.mark.parametrize(("game", "language"), list(zip(GAME_NAMES, ("en", "ja"), strict=True)))
def test_ones_lead_through_the_draft_into_its_match(typing, game, language):
    options = "--seed", "5", "--first", "p1", "--best-of", "3", "--open-hands", "--lang", language
    status, _, _ = typing(["1"] * 28, "draft", game, *NAMES, *options)
    (save,) = find_saves(finished=False)
    record, draft = read_save(save.path), dealt(game, picks=24, seed=5)
    assert (status, find_drafts()) == (0, [])
    assert record.matchup.decks == tuple(tuple(sorted(deck.elements())) for deck in draft.decks)
    assert (record.seed, record.first, record.options.best_of, record.options.open_hands) == (5, 0, 3, True)
    assert record.players[0].deck == {"en": "Van's draft", "ja": "Vanのドラフト"}[language]
    assert record.moves


def test_a_draft_that_was_left_goes_on_as_if_it_had_not_been(typing):
    start = "draft", "lbx", "--seed", "5", "--bot", "easy"
    _, out, _ = typing(["2"] * 3, *start)
    assert f"danbo resume --plain {find_drafts()[0].path}" in out
    assert "Easy bot took" in out
    typing(["2"] * 3, "resume")
    resumed = only_draft()
    find_drafts()[0].path.unlink()
    typing(["2"] * 6, *start)
    assert only_draft() == resumed


def test_resume_takes_up_the_latest_of_games_and_drafts(typing):
    typing([], "play", "lbx")
    file = saved()
    assert "A draft of" in typing([], "resume")[1]
    os.utime(file.path, (1, 1))
    assert "A draft of" not in typing([], "resume")[1]
    assert "A draft of" in typing([], "resume", str(file.path))[1]


def test_cards_can_be_read_and_a_pick_taken_back(typing):
    file = saved()
    first = next(iter(file.draft.table[0]))
    _, out, _ = typing(["9", "undo", "inspect 1", "i nobody", "help", "1", "table", "u", "quit", "1"], "resume")
    for words in ("from 1 to 6", "no pick to take back", first, '"nobody"', "both players' picks", "is taken back"):
        assert words in out
    assert only_draft().picks == []


def test_a_deck_is_adjusted_and_kept(typing):
    before = saved(picks=24).draft
    typing(["2", "2", "2", "1", "3"], "resume")
    after = only_draft()
    assert (before.deck(0) - after.deck(0)).total() == 1
    assert [deck.cards for deck in own_decks()[0]] == [after.deck(0)]


@pytest.mark.parametrize("option", ["--deck1", "--deck2", "--from"])
def test_a_draft_takes_no_deck(typing, option):
    status, _, err = typing([], "draft", "lbx", option, "Achilles")
    assert (status, f"{option} can't be used with a draft" in err) == (2, True)


def test_too_few_own_cards_start_nothing(typing):
    install("lbx", own_copies("lbx", 8))
    status, _, err = typing(["1"], "draft", "lbx", "--own-cards")
    assert (status, find_drafts()) == (1, [])
    assert "8 of the 20 different cards needed" in err


def test_a_folder_that_cannot_be_written_stops_nothing(typing, danbo_home):
    danbo_home.mkdir()
    (danbo_home / "deck-drafts").write_text("in the way")
    status, out, _ = typing(["1"] * 2, "draft", "lbx")
    assert (status, out.count(" took "), out.count("NOT SAVED")) == (1, 2, 2)


def test_check_and_resume_report_a_draft_that_is_cut_short(capsys, typing):
    path = saved(picks=3).path
    assert "OK: a draft (lbx, 3 of 24 picks)" in run(capsys, "check", str(path))[1]
    path.write_text(cut := path.read_text(encoding="utf-8")[:400], encoding="utf-8")
    for status, _, err in (run(capsys, "check", str(path)), typing([], "resume")):
        assert (status, f"{path}:" in err, "stops before its end" in err) == (1, True, True)
    assert path.read_text(encoding="utf-8") == cut
