"""The commands that read files, as a user runs them."""

import json
from pathlib import Path

import pytest

from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from tests.support.tin import CONFORMANCE, INPUTS, TIN_DECK, TIN_TEXT, install_tin, run, write

CASE = f"""format: 1
game: lbx
sets: [{json.dumps(str(CONFORMANCE / "lbx-cards.yaml"))}]
position: {{p1: {{deck: [9 LOW]}}, p2: {{deck: [9 LOW]}}}}
"""


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        (INPUTS / "cards/same/windows.yaml", "card set"),
        (INPUTS / "decks/same/names-with-headings.txt", "deck"),
        (INPUTS / "decks/same/spreadsheet-utf16.txt", "deck"),
        (CONFORMANCE / "musume.yaml", "scenarios"),
    ],
)
@pytest.mark.parametrize("name", ["file.txt", "file.yaml"])
def test_check_goes_by_content(capsys, danbo_home, tmp_path, path, kind, name):
    install_tin(danbo_home)
    (tmp_path / "musume-cards.yaml").write_bytes((CONFORMANCE / "musume-cards.yaml").read_bytes())
    (tmp_path / name).write_bytes(path.read_bytes())
    status, out, err = run(capsys, "check", tmp_path / name)
    assert (status, err) == (0, "")
    assert kind in out.partition("OK")[2]


def test_a_deck_that_looks_like_yaml_is_a_deck(capsys, danbo_home, tmp_path):
    install_tin(danbo_home)
    text = "Name: Tin\nCards:\n" + "".join(f"- {card}: 3\n" for card in TIN_DECK).replace("TIN-007", "Élan")
    assert 'the deck "Tin"' in run(capsys, "check", write(tmp_path / "tin.yaml", text)).out


def test_check_reports_every_file(capsys, danbo_home):
    install_tin(danbo_home)
    bad = [*sorted(INPUTS.glob("*/bad/*")), Path("nowhere.txt"), INPUTS]
    status, out, err = run(capsys, "check", *bad, INPUTS / "cards.yaml")
    assert (status, out.count("OK")) == (1, 1)
    assert [path for path in bad if f"{path}:" not in err] == []


def test_check_minds_a_scenarios_keys_but_not_its_result(capsys, tmp_path):
    assert run(capsys, "check", write(tmp_path / "a", CASE + "expect: {turn: 9}")).status == 0
    status, _, err = run(capsys, "check", write(tmp_path / "a", CASE + "expect: {trun: 1}"))
    assert (status, err.endswith('Did you mean "turn"?\n')) == (1, True)


def test_check_says_when_a_set_would_be_skipped(capsys, danbo_home, tmp_path):
    install_tin(danbo_home)
    rival = TIN_TEXT.replace("id: TIN,", "id: ZINC,").replace("Tin ", "Zinc ")
    status, _, err = run(capsys, "check", write(tmp_path / "zinc.yaml", rival))
    assert (status, "tin.yaml: both have" in err) == (0, True)
    status, _, err = run(capsys, "check", write(danbo_home / "cards/zinc.yaml", rival))
    assert (status, err.count("12 numbers in common")) == (1, 1)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_cards_as_json_read_back_as_the_same_cards(capsys, tmp_path, game):
    cards = json.loads(run(capsys, "cards", game, "--json").out)
    whole = {"format": 1, "game": game, "set": {"id": "ALL", "name": "All"}, "cards": cards}
    path = write(tmp_path / "all.json", json.dumps(whole))
    assert read_card_set(path).cards == dict(load_pool(game))
    assert "card set" in run(capsys, "check", path).out


def test_cards_lists_the_good_sets_and_reports_the_broken(capsys, danbo_home):
    write(danbo_home / "cards/tin.yaml", TIN_TEXT.replace("Paper Owl", '"a[/]b"'))
    broken = write(danbo_home / "cards/broken.yaml", "cards: [")
    status, out, err = run(capsys, "cards", "LBX")
    assert (status, "TIN-008 a[/]b" in out, f"{broken}:1:" in err, "skipped" in err) == (0, True, True, True)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_new_sets_are_playable_at_once_and_never_clash(capsys, game, language):
    paths = {run(capsys, "cards", "new", game, "--lang", language).out for _ in range(2)}
    pool = load_pool(game)
    assert (len(paths), pool.problems) == (2, [])
    assert all(f"{card_set.id}-001" in pool for card_set in pool.sets[-2:])
    assert {f"{card_set.file}\n" for card_set in pool.sets[-2:]} == paths


def test_a_new_set_never_overwrites_a_file(capsys, tmp_path):
    path = tmp_path / "mine.yaml"
    assert run(capsys, "cards", "new", path).status == 0
    assert run(capsys, "cards", "new", "musume", path).status == 1
    assert read_card_set(path).game == "lbx"


def test_the_schema_has_the_keys_as_they_are_written(capsys):
    models = json.loads(run(capsys, "cards", "schema", "lbx").out)["$defs"]
    assert {"do", "if", "from", "then"} <= set(models["MoveCards"]["properties"])
    assert "斬" in models["Lbx"]["properties"]["attribute"]["enum"]
    assert models["Lbx"]["additionalProperties"] is False
    assert len(json.loads(run(capsys, "cards", "schema").out)["anyOf"]) == 2


def test_deck_list(capsys, danbo_home):
    install_tin(danbo_home)
    write(danbo_home / "decks/draft.txt", "3 TIN-001")
    write(danbo_home / "decks/junk.txt", "milk")
    status, out, err = run(capsys, "deck", "list", "lbx", "--json")
    decks = json.loads(out)
    assert (status, "junk.txt" in err) == (0, True)
    assert (decks[0], decks[-1]) == (
        {"name": starters("lbx")[0].name.en, "game": "lbx", "tier": "starter"},
        {"name": "draft", "game": "lbx"},
    )
    assert "(draft) The deck has 3 of 30" in run(capsys, "deck", "list").out


def test_deck_show(capsys, danbo_home):
    install_tin(danbo_home)
    clean = INPUTS / "decks/same/clean.txt"
    assert run(capsys, "deck", "show", clean) == (0, clean.read_text(encoding="utf-8"), "")
    shown = json.loads(run(capsys, "deck", "show", clean, "--json").out)
    assert shown == {"name": "Tin Toys", "game": "lbx", "cards": TIN_DECK, "problems": []}
    status, out, err = run(capsys, "deck", "show", INPUTS / "decks/bad/misspelt.txt", "--json")
    assert (status, json.loads(out)["problems"]) == (1, err.splitlines())


def test_scenario_prints_a_line_for_each_document(capsys, tmp_path):
    endings = ["expect: {turn: 1}", "expect: {turn: 2}", "moves: [p1 fly]", "moves: [p2 pass]", ""]
    path = write(tmp_path / "cases.yaml", "".join(f"{CASE}{ending}\n---\n" for ending in endings))
    status, out, err = run(capsys, "scenario", path, "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, [line.get("turn") for line in lines], len(err.splitlines())) == (1, [1, 1, None, 1, 1], 3)
    assert lines[3]["refused"]["rule"] == "L5"
    assert run(capsys, "scenario", path, "nowhere.yaml").out.endswith("2 passed, 4 failed\n")
    assert run(capsys, "scenario", write(path, CASE)).status == 0


@pytest.mark.parametrize(
    ("added", "words"),
    [
        ("art: lancr", ["set.yaml:65: TIN-009: art:", 'Did you mean "lancer"?']),
        ("only: Tin Lanser", ["set.yaml:65: TIN-009: only:", 'Did you mean "Tin Lancer"?']),
        ("only: Tin Lancer, Tin Guard", ["set.yaml:65:", "one name"]),
        ("art: Lancer\n    only: [ブリキ槍兵, Zzyzx]", []),
    ],
)
def test_check_notes_what_is_valid_but_probably_a_slip(capsys, tmp_path, added, words):
    text = TIN_TEXT.replace("    effects:", f"    {added}\n    effects:", 1)
    status, out, err = run(capsys, "check", write(tmp_path / "set.yaml", text))
    assert (status, "OK" in out, len(err.splitlines())) == (0, True, bool(words))
    assert all(word in err for word in words)


def test_check_notes_a_name_that_a_comment_cuts_short(capsys, tmp_path):
    text = TIN_TEXT.replace("{en: Tin Lancer, ja: ブリキ槍兵}", "Lancer #2")
    assert 'set.yaml:7: Note: this is read as "Lancer"' in run(capsys, "check", write(tmp_path / "set.yaml", text))[2]


@pytest.mark.parametrize("seed", ["x", "-1"])
def test_a_wrong_number_is_explained_in_the_users_language(capsys, seed):
    status, _, err = run(capsys, "play", "lbx", f"--seed={seed}", "--lang", "ja")
    assert status == 2 and err.startswith("--seed には、0 から")
