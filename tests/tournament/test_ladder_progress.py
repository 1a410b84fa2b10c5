import json
from dataclasses import replace

import pytest

from danbo_tui.formats.decks.decks import shipped_decks
from danbo_tui.storage.merges import merge_names
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.challenges import (
    challenge_after,
    challenge_in,
    games_under_way,
    new_challenge,
    note_victory,
    remembered_deck,
)
from danbo_tui.tournament.progress import STORE, load_ladder_progress, mark_beaten
from danbo_tui.tournament.rivals import LADDERS
from tests.support.tournament import RIVALS, against, beat_first, beaten, finished

SAY = Translator("en")


def store(text):
    STORE.path.parent.mkdir(exist_ok=True)
    STORE.path.write_text(text, encoding="utf-8")


def test_only_a_win_of_ones_own_counts():
    for record in (finished("pip", won=False), against("pip"), replace(finished("pip", won=True), from_replay=True)):
        note_victory(record)
    assert beaten() == set()
    note_victory(finished("pip", won=True))
    assert (beaten(), beaten("musume"), beaten(player="Kaz")) == ({"pip"}, set(), set())
    progress = load_ladder_progress("lbx", "Van")
    assert [progress.status(RIVALS[name]) for name in ("pip", "dot", "turnip")] == ["beaten", "next", "ahead"]


@pytest.mark.parametrize(("one", "two"), [("Van", "ＶＡＮ"), ("Player 1", "プレイヤー1")])
def test_two_spellings_are_one_player_whose_last_choices_count(one, two):
    decks = shipped_decks("lbx")
    mark_beaten(RIVALS["pip"], one)
    mark_beaten(RIVALS["dot"], two)
    for name, deck, coach in ((two, decks[2], False), (one, decks[4], True)):
        new_challenge(RIVALS["turnip"], name, deck, coach, SAY)
    progress = load_ladder_progress("lbx", two)
    assert (progress.next_rival.id, remembered_deck(progress, decks), progress.coach) == ("turnip", decks[4], True)
    assert remembered_deck(progress, decks[:2]) == decks[0]


def test_unknown_keys_and_rivals_survive():
    store('{"format": 1, "cups": 2, "players": {"Van": {"chess": 1, "lbx": {"beaten": ["later"]}}}}')
    beat_first(1)
    expected = {"format": 1, "cups": 2, "players": {"Van": {"chess": 1, "lbx": {"beaten": ["later", "pip"]}}}}
    assert json.loads(STORE.path.read_bytes()) == expected


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('{"format": 1,\n"players": }', "tournament.json:2: damaged"),
        ('{"players": {}}', "format has a wrong value"),
        ('{"format": 1, "players": []}', "players has a wrong value"),
        ('{"format": 1, "players": {"Van": {"lbx": {"beaten": [[]]}}}}', "players.Van.lbx has a wrong value"),
    ],
)
def test_a_damaged_file_is_named_and_kept(danbo_home, text, told):
    store(text)
    assert told in load_ladder_progress("lbx", "Van").trouble.text(SAY)
    beat_first(1)
    assert beaten() == {"pip"} and text in [path.read_text(encoding="utf-8") for path in danbo_home.iterdir()]


def test_a_newer_file_is_left_alone():
    store(text := '{"format": 2, "players": 3}')
    assert "format 2" in note_victory(finished("pip", won=True)).text(SAY)
    assert STORE.path.read_text(encoding="utf-8") == text


def test_an_unwritable_folder_stops_nothing(danbo_home):
    danbo_home.write_text("a file in the way", encoding="utf-8")
    assert note_victory(finished("pip", won=True)).kind == "unsaved"


def test_the_games_under_way_are_the_players_own():
    records = against("pip"), against("dot", "Kaz"), against("muffin"), replace(against("turnip"), from_replay=True)
    saves = [SaveFile() for _ in records]
    for record, save in zip(records, saves, strict=True):
        record.begin()
        save.write(record)
    SaveFile().write(finished("fizz", won=False))
    assert games_under_way("lbx", "van") == {"pip": saves[0].path}


def test_the_next_game_is_played_with_the_same_cards():
    record = finished("pip", won=True)
    following = challenge_after(record, challenge_in("lbx", record.players), RIVALS["dot"], SAY)
    assert (following.matchup, following.players) == (against("dot").matchup, against("dot").players)


def test_progress_follows_a_merged_name():
    first, second, *_ = LADDERS["lbx"]
    mark_beaten(first, "Vna")
    mark_beaten(second, "Van")
    merge_names("Vna", "Van")
    assert load_ladder_progress("lbx", "van").beaten == {first.id, second.id}


def test_one_damaged_entry_costs_nobody_else_their_wins(danbo_home):
    danbo_home.mkdir(exist_ok=True)
    text = '{"format": 1, "players": {"Kaz": {"lbx": {"coach": "no"}}, "Van": {"lbx": {"beaten": ["pip"]}}}}'
    (danbo_home / "tournament.json").write_text(text, encoding="utf-8")
    assert load_ladder_progress("lbx", "Van").trouble
    mark_beaten(LADDERS["lbx"][1], "Van")
    assert load_ladder_progress("lbx", "Van").beaten == {"pip", "dot"}
    assert text in [path.read_text(encoding="utf-8") for path in danbo_home.glob("tournament*")]
