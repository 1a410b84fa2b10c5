"""Sets that were made by different people, in one cards folder."""

import shutil
from pathlib import Path

import pytest

from danbo_tui.core.words import LANGUAGES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.cards.set_writing import new_set_id
from danbo_tui.formats.decks.decks import read_deck
from tests.support.tin import TIN, TIN_TEXT, in_words, run, write

FRIENDS = TIN_TEXT.replace("Élan", "Paper Dragon")


def test_two_peoples_first_sets_work_together(capsys, monkeypatch, tmp_path):
    paths = []
    for person in ("friend", "me"):
        monkeypatch.setenv("DANBO_HOME", str(tmp_path / person))
        paths.append(Path(run(capsys, "cards", "new").out.strip()))
    shutil.copy(paths[0], paths[1].parent)
    pool = load_pool("lbx")
    assert (pool.problems, {Path(each.file).name for each in pool.sets[-2:]}) == ([], {path.name for path in paths})


def test_a_deck_list_reads_new_numbers_in_any_case():
    cards = {f"{new_set_id()}-001": None for _ in range(50)}
    cards = {number: TIN["TIN-001"].model_copy(update={"id": number}) for number in cards}
    text = "\n".join(f"{number.lower()} x2" for number in cards)
    assert read_deck(text, "lbx", cards=cards).cards == dict.fromkeys(cards, 2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_collision_is_told_once_and_names_both_files(capsys, danbo_home, language):
    mine, theirs = write(danbo_home / "cards/a.yaml", TIN_TEXT), write(danbo_home / "cards/b.yaml", FRIENDS)
    for command, status in ((("cards", "lbx"), 0), (("check", mine), 0), (("check", theirs), 1)):
        result = run(capsys, *command, "--lang", language)
        [told] = [line for line in result.err.splitlines() if str(mine) in line]
        assert (result.status, told.startswith(f"{theirs}:5: "), "TIN-001" in told) == (status, True, True)


def test_check_warns_before_a_friends_set_is_installed_but_not_of_a_backup(capsys, danbo_home, tmp_path):
    mine = write(danbo_home / "cards/a.yaml", TIN_TEXT)
    status, _, err = run(capsys, "check", write(tmp_path / "friend.yaml", FRIENDS))
    assert (status, f"beside {mine}" in err, "new numbers" in err) == (0, True, True)
    assert run(capsys, "check", write(tmp_path / "backup.yaml", TIN_TEXT))[::2] == (0, "")


def test_each_pair_of_files_has_its_own_message(danbo_home):
    shipped = load_pool("lbx").sets[0]
    mine = write(danbo_home / "cards/a.yaml", TIN_TEXT)
    write(danbo_home / "cards/b.yaml", FRIENDS.replace("TIN-012", next(iter(shipped.cards))))
    write(danbo_home / "cards/c.yaml", TIN_TEXT)
    with_mine, with_shipped, copy = in_words(load_pool("lbx").problems)
    assert f"{mine}: both have a card numbered TIN-001 (11 numbers in common)" in with_mine
    assert (shipped.file in with_shipped, "(1 number in common)" in with_shipped) == (True, True)
    assert f"already in {mine}" in copy
