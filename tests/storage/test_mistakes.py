"""The file of mistakes that are kept for practice."""

import json
from datetime import date, timedelta

import pytest

from danbo_tui.storage.mistakes import STORE, keep_mistakes, load_mistakes, put_off, retire, source_of
from danbo_tui.storage.saves import parse_save, save_text
from danbo_tui.text.translator import Translator
from tests.support.practice import keep_thrown_mistake
from tests.support.reviews import thrown_game

TODAY = date.today()


def change_file(change):
    data = json.loads(STORE.path.read_text(encoding="utf-8"))
    change(data)
    STORE.path.write_text(json.dumps(data), encoding="utf-8")


def test_a_mistake_has_its_game_with_it_and_is_kept_once():
    mistake = keep_thrown_mistake()
    keep_thrown_mistake(parse_save(save_text(thrown_game()), "copy.json"))
    kept = load_mistakes()
    assert (kept.waiting, kept.trouble) == ([mistake], None)
    assert kept.record(mistake).moves == thrown_game().moves


def test_a_mistake_that_is_put_off_is_due_tomorrow():
    put_off(keep_thrown_mistake(), TODAY)
    assert (len(load_mistakes().due(TODAY)), len(load_mistakes().due(TODAY + timedelta(days=1)))) == (0, 1)


@pytest.mark.parametrize("mended", [True, False])
def test_another_look_at_the_review_does_not_bring_back_what_is_over(mended):
    retire(keep_thrown_mistake(), mended=mended)
    keep_thrown_mistake()
    assert load_mistakes()[:3] == ([], int(mended), {})


@pytest.mark.parametrize("text", ['{"format": 1,\n"waiting": [', "[]", "{}", "\0"])
def test_a_damaged_file_is_told_of_and_set_aside(danbo_home, text):
    mistake = keep_thrown_mistake()
    STORE.path.write_text(text, encoding="utf-8")
    told = load_mistakes().trouble.text(Translator("en"))
    assert f"mistakes.json:{1 + text.count(chr(10))}: damaged" in told
    assert keep_mistakes(thrown_game(), [mistake]).kind == "damaged"
    assert (danbo_home / "mistakes.damaged-1.json").read_text(encoding="utf-8") == text
    assert (load_mistakes().waiting, load_mistakes().trouble) == ([mistake], None)


@pytest.mark.parametrize(
    ("change", "place"),
    [
        (lambda data: data["waiting"].insert(0, {**data["waiting"][0], "loss": 7}), "waiting.0.loss"),
        (lambda data: data["waiting"].append(None), "waiting.1"),
        (lambda data: data.update(dropped=3), "dropped"),
        (lambda data: data["games"].update(other=[]), "games.other"),
    ],
)
def test_a_damaged_entry_loses_no_other(change, place):
    mistake = keep_thrown_mistake()
    change_file(change)
    kept = load_mistakes()
    assert (kept.waiting, list(kept.games)) == ([mistake], [mistake.source])
    assert f"mistakes.json: {place} is damaged" in kept.trouble.text(Translator("en"))


def test_a_review_restores_a_damaged_game():
    mistake = keep_thrown_mistake()
    change_file(lambda data: data["games"].update({mistake.source: "{"}))
    keep_thrown_mistake()
    assert source_of(load_mistakes().record(mistake)) == mistake.source


def test_a_newer_file_is_left_as_it_is():
    mistake = keep_thrown_mistake()
    change_file(lambda data: data.update(format=2))
    before = STORE.path.read_bytes()
    assert keep_mistakes(thrown_game(), [mistake]).kind == "newer"
    assert STORE.path.read_bytes() == before
