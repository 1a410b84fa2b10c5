"""Whatever danbo saves or exports, it opens: no limit on what people type applies to what a game can reach."""

import json
import os
import random
from dataclasses import replace
from itertools import combinations

import pytest
from pydantic import TypeAdapter

from danbo_tui.core.moves import read_seated_move
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.scenarios.scenarios import scenario_text
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Player
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.storage.saves import read_save, read_summary, save_text
from tests.support.extremes import MOST, eight_symbols, extreme_cards, huge_hits, random_extreme_start
from tests.support.games import read_cards
from tests.support.saves import kept, list_saves
from tests.support.scenarios import read_scenarios
from tests.support.sessions import case_cards, record_at

GAMES_EACH = int(os.environ.get("DANBO_EXTREME_GAMES", 2))


def after(record, *moves):
    game = record.begin().game
    for move in moves:
        game = record.play(game, *read_seated_move(move)).game
    return game


def reopened(record, folder):
    path = folder / "save.json"
    path.write_text(text := save_text(record), encoding="utf-8")
    again = read_save(path)
    assert save_text(again) == text
    assert read_summary(path).turn == record.openings[-1].position.turn
    return again


def check_export(record, folder):
    _, position, seed = record.openings[-1]
    path = folder / "position.yaml"
    path.write_text(scenario_text(record.game, record.matchup.cards, position, seed), encoding="utf-8")
    (loaded,) = read_scenarios(path)
    assert loaded.position.as_data() == position.as_data()
    assert all(card == record.matchup.cards[number] for number, card in loaded.cards.items())


def check_both(record, folder):
    assert not reopened(record, folder).replay().mended
    check_export(record, folder)


@pytest.mark.parametrize("seed", range(GAMES_EACH))
@pytest.mark.parametrize("name", GAMES)
def test_a_random_game_of_extreme_cards_reopens_after_every_move(name, seed, tmp_path):
    rng = random.Random(seed)
    record = random_extreme_start(name, rng)
    game = record.begin().game
    while game.question and len(record.moves) < 25:
        moves = game.shortlist()
        kind = rng.choice(sorted({move.kind for move in moves} - {"pass", "end"}) or [moves[0].kind])
        game = record.play(game, game.question.seat, rng.choice([move for move in moves if move.kind == kind])).game
        reopened(record, tmp_path)
    check_both(record, tmp_path)


def test_a_released_save_with_six_figure_damage_opens(tmp_path):
    record = kept("musume-huge-damage")
    assert record.outcome["p2"]["main"]["damage"] == 120_000
    check_both(record, tmp_path)


def test_the_turns_go_on_past_99999(tmp_path):
    record = huge_hits(turn=MOST)
    assert after(record, "p1 skill 1").turn == 100_000
    check_both(record, tmp_path)


def test_effects_pile_up_past_what_a_card_may_print(tmp_path):
    bonus = {"do": "ap_bonus", "amount": MOST, "per": {"count": "trash"}, "turn": "next"}
    low = case_cards("lbx")["LOW"].as_data() | {"triggers": [{"when": "played", "effects": [bonus] * 12}] * 2}
    p1 = {"deck": ["9 LOW"], "hand": ["LOW"], "trash": ["LOW"] * 10_001}
    record = record_at("lbx", cards=read_cards("lbx", [low]), p1=p1, p2={"deck": ["9 LOW"]})
    after(record, "p1 play LOW", "p2 pass", "p1 pass", "p1 pass", "p2 pass")
    assert [change.amount for change in record.openings[-1].position.p1.changes] == [MOST * 10_001] * 24
    check_both(record, tmp_path)


def test_a_pile_grows_past_999(tmp_path):
    full = ["99 BIG-2"] * 10 + ["9 BIG-2"]
    side = {"deck": full, "hand": full, "main": {"unit": "BIG-1"}}
    record = record_at("musume", cards=extreme_cards("huge-hits"), p1=side, p2=side)
    after(record, "p1 end")
    assert len(record.openings[-1].position.p1.hand) == 1000
    check_both(record, tmp_path)


def test_a_long_seed_and_a_deck_named_after_an_odd_file(tmp_path):
    record = replace(huge_hits(), seed=-(10**40), players=(Player("Van", "a\tb\udc80"), Player("Kaz")))
    record.begin()
    again = reopened(record, tmp_path)
    assert (again.seed, again.players[0].deck) == (-(10**40), "a<U+0009>b<U+DC80>")


def with_cards(cards):
    side = {"deck": [card["id"] for card in cards], "main": {"unit": "BIG-1"}}
    record = record_at("musume", cards=extreme_cards("huge-hits") | read_cards("musume", cards), p1=side, p2=side)
    record.begin()
    return record


def test_a_card_nested_as_deeply_as_a_set_allows(tmp_path):
    effect = {"do": "draw", "amount": 1}
    for _ in range(28):
        effect = {"do": "judge", "win": effect}
    deep = {"id": "DEEP", "kind": "tactic", "name": "Deep", "attribute": "slash", "effects": effect}
    check_both(with_cards([deep]), tmp_path)


def test_cards_that_pass_5_mb_together(tmp_path):
    coat = extreme_cards("huge-hits")["BIG-2"].as_data() | {"flavor": {"en": "装" * 2000, "ja": "甲" * 2000}}
    record, file = with_cards([coat | {"id": f"C{n}"} for n in range(450)]), SaveFile()
    check_export(record, tmp_path)
    file.write(record)
    file.write(record)
    assert list_saves() == [file.path]
    assert file.path.stat().st_size > 5 * 2**20
    assert SaveFile().read(file.path).matchup == record.matchup


def test_a_game_too_large_to_open_is_not_called_saved(monkeypatch):
    record, file = huge_hits(), SaveFile()
    game = record.begin().game
    file.write(record)
    monkeypatch.setattr("danbo_tui.storage.guarded_file.LARGEST_SAVE", file.path.stat().st_size)
    record.play(game, *read_seated_move("p1 end"))
    with pytest.raises(OSError, match="too large"):
        file.write(record)
    assert read_save(file.path).moves == []


def test_a_save_that_lists_every_way_to_pay_opens_unchanged(tmp_path):
    record = eight_symbols()
    game = after(record, "p1 play EIG-1", "p2 pass")
    assert len(record.outcome["legal"]) <= 4
    assert len(save_text(record)) < 20_000
    record.outcome["legal"] = [f"p1 function {' '.join(paid)}" for paid in combinations(game.sides[0].chance, 8)]
    record.outcome["legal"].append("p1 pass")
    path = tmp_path / "save.json"
    assert path.write_text(save_text(record), encoding="utf-8") > 5 * 2**20
    assert not read_save(path).replay().mended


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        ({"turn": 10**9}, "too_big"),
        ({"p1": {"deck": ["99 LOW"] * 11}}, "pile_too_large"),
        ({"p1": {"deck": ["LOW"] * 15_001}}, "pile_too_large"),
        ({"p1": {"deck": ["LOW"] * 8000, "hand": ["LOW"] * 8000}}, "pile_too_large"),
        ({"p1": {"changes": [{"stat": "ap", "amount": 10**10}]}}, "too_big"),
        ({"title": "x" * 5 * 2**20}, "too_large"),
    ],
    ids=range(6),
)
def test_an_absurd_position_is_still_refused(position, problem, tmp_path):
    cards = [case_cards("lbx")["LOW"].as_data()]
    scenario = {"format": 1, "game": "lbx", "cards": cards, "position": {"p1": {}, "p2": {}, **position}}
    (tmp_path / "typed.yaml").write_text(json.dumps(scenario), encoding="utf-8")
    with pytest.raises(BadFile) as caught:
        read_scenarios(tmp_path / "typed.yaml")
    assert [each.key for each in caught.value.problems] == [problem]


@pytest.mark.parametrize("name", GAMES)
def test_the_card_schema_gives_bounds_in_its_own_words(name):
    schema = json.dumps(TypeAdapter(GAMES[name].written_card).json_schema())
    assert '"ge"' not in schema and '"le"' not in schema
    assert '"maximum": 99, "minimum": 1' in schema
