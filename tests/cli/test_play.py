import pytest

from danbo_tui.cli.terminal import Terminal
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.record import Player
from danbo_tui.storage.settings import save_settings
from danbo_tui.ui.screens import greeting
from tests.support.tin import INPUTS, TIN_DECK, install_tin, run


@pytest.fixture
def records(monkeypatch):
    """The games that would have been greeted."""
    greeted = []
    monkeypatch.setattr(greeting, "GreetingScreen", greeted.append)
    monkeypatch.setattr(Terminal, "launch", lambda self, first: first() or 0)
    return greeted


def test_with_no_options_two_people_play_the_starters(capsys, records):
    assert run(capsys, "play", "musume").status == 0
    run(capsys, "play", "musume", "--lang", "ja")
    english, japanese = records
    first, second = starters("musume")
    assert english.players == (Player("Player 1", first.name.en), Player("Player 2", second.name.en))
    assert japanese.players[1] == Player("プレイヤー2", second.name.ja)
    assert (english.first, list(english.matchup.decks[1])) == (None, sorted(second.card_list()))
    assert english.seed != japanese.seed


def test_every_option(capsys, records, danbo_home):
    install_tin(danbo_home)
    deck = INPUTS / "decks/same/spreadsheet.csv"
    run(capsys, "play", "lbx", "--p1", "a[/]b", "--deck2", deck, "--first", "P2", "--seed", "0", "--bot", "hard")
    [record] = records
    assert (record.players[0].name, record.players[1]) == ("a[/]b", Player("Hard bot", "Tin Toys", "hard"))
    assert (record.first, record.seed, set(record.matchup.decks[1])) == (1, 0, set(TIN_DECK))


def test_a_coach_needs_a_bot(capsys, records):
    refused = run(capsys, "play", "lbx", "--coach")
    assert refused.status == 2 and "--bot" in refused.err and not records
    run(capsys, "play", "lbx", "--bot", "easy")
    run(capsys, "play", "lbx", "--bot", "easy", "--coach")
    assert [record.is_coached for record in records] == [False, True]


def test_remembered_names(capsys, records):
    save_settings(names=("Van", "Kaz"))
    run(capsys, "play", "lbx", "--p1", "Ami")
    assert [player.name for player in records[0].players] == ["Ami", "Kaz"]


@pytest.mark.parametrize("name", ["a\x1b[2Jb", "a\nb", "x" * 21, "あ" * 11])
def test_names_that_would_spoil_the_screen(capsys, records, name):
    status, _, err = run(capsys, "play", "lbx", "--p2", name)
    assert (status, err.startswith("--p2: "), records) == (2, True, [])


def test_an_illegal_deck_is_not_played(capsys, records, danbo_home):
    install_tin(danbo_home)
    status, _, err = run(capsys, "play", "lbx", "--deck1", INPUTS / "decks/bad/short.txt")
    assert (status, "27 of 30" in err, records) == (1, True, [])
