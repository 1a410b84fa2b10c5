"""Triggers, abilities and commands that stay in play."""

import pytest
from pydantic import TypeAdapter, ValidationError

from danbo_tui.core.moves import read_move
from danbo_tui.formats.scenarios.scenarios import run_scenario
from danbo_tui.musume.cards import WrittenCard
from tests.support.bots import move_by, turn_by
from tests.support.games import TESTS, game_at, play
from tests.support.scenarios import read_scenarios

SCENARIOS = read_scenarios(TESTS / "musume" / "triggers.yaml")
CARDS = TypeAdapter(WrittenCard)


@pytest.mark.parametrize("loaded", SCENARIOS, ids=lambda loaded: loaded.scenario.title.en)
def test_scenario(loaded):
    assert loaded.scenario.expect
    assert run_scenario(loaded).failures == []


def table(*moves, foe=None, **side):
    deck = ["20 PIN"]
    opposing = {"deck": deck, "main": foe or {"unit": "BLADE"}}
    return game_at("musume", *moves, turn=3, p1={"deck": deck} | side, p2=opposing)


MEDIC = {"unit": "MEDIC"}
PASSER = {"unit": "PLAIN", "uniforms": ["BATON"]}


@pytest.mark.parametrize(
    ("side", "move", "reason"),
    [
        ({"main": MEDIC}, "activate r1 1", "empty_place"),
        ({"main": MEDIC}, "activate main 3", "no_such_ability"),
        ({"main": MEDIC, "reserve": [MEDIC | {"state": "wrecked"}]}, "activate r1 1", "wrecked"),
        ({"main": MEDIC, "reserve": [MEDIC]}, "activate r1 2", "ability_needs_main"),
        ({"main": PASSER}, "activate main 1", "ability_needs_reserve"),
        ({"main": MEDIC, "reserve": [MEDIC | {"state": "light"}]}, "activate r1 1", "ability_unmet"),
        ({"main": MEDIC | {"lasting": [{"do": "jam", "until": 3}]}}, "activate main 2", "ability_stopped"),
        ({"main": MEDIC, "reserve": [PASSER], "deck": ["PIN"]}, "activate r1 1", "cannot_pay"),
    ],
)
def test_an_ability_is_refused_with_its_reason(side, move, reason):
    game = table(**side)
    assert game.refusal(0, read_move(move)).reason == reason
    assert read_move(move) not in game.legal_moves()


@pytest.mark.parametrize(("number", "uses", "reason"), [(2, 1, "once_a_turn"), (1, 99, "too_many_uses")])
def test_an_ability_runs_out(number, uses, reason):
    game, move = table(main=MEDIC), read_move(f"activate main {number}")
    for _ in range(uses):
        assert move in game.legal_moves()
        game.apply(move)
    assert game.refusal(0, move).reason == reason


def test_each_copy_of_a_uniform_has_its_own_use_which_follows_the_unit():
    game = table(
        "p1 activate r1 1", main={"unit": "THORNS"}, reserve=[PASSER | {"uniforms": ["2 BATON"]}], hand=["SWAP"]
    )
    play(game, "p1 retreat r1", "p1 use SWAP")
    assert [str(move) for move in game.legal_moves() if move.kind == "activate"] == ["activate r1 2"]


def test_a_bot_repeats_an_ability_for_as_long_as_it_does_good():
    moves = turn_by("normal", table(main={"unit": "BLADE", "damage": 30}, reserve=[MEDIC]))
    assert moves.count("activate r1 1") == 3


@pytest.mark.parametrize(("damage", "move"), [(0, "skill 1"), (80, "end")])
def test_a_bot_does_not_lose_its_last_unit_to_what_its_target_strikes_back(damage, move):
    assert turn_by("normal", table(main={"unit": "RAGES", "damage": damage}, foe={"unit": "THORNS"}))[-1] == move


def test_a_bot_declines_a_draw_that_would_lose():
    assert move_by("normal", table("p1 deploy THORNS", main=MEDIC, hand=["THORNS"])) == "accept"
    assert move_by("normal", table("p1 deploy THORNS", main=MEDIC, hand=["THORNS"], deck=["PIN"])) == "decline"


@pytest.mark.parametrize(("in_play", "uses"), [(None, 1), ("SMOKE", 0)])
def test_a_bot_puts_a_command_in_play_but_never_over_its_own_copy(in_play, uses):
    game = table(main={"unit": "RAGES"}, hand=["4 SMOKE"], in_play=in_play, deck=["20 SMOKE"])
    assert turn_by("normal", game).count("use SMOKE") == uses


HURT_ATTACKER = {"do": "damage", "amount": 10, "unit": "attacker"}


@pytest.mark.parametrize(
    ("kind", "keys", "problem"),
    [
        ("tactic", {"effects": {"do": "judge", "win": {"do": "repair", "unit": "this"}}}, "command_has_no_unit"),
        ("tactic", {"effects": HURT_ATTACKER}, "no_attacker"),
        ("tactic", {"standing": {"do": "guard", "amount": 10}}, "command_needs_reach"),
        ("uniform", {"standing": {"do": "guard", "amount": 10, "only": {"name": "A"}}}, "only_needs_reach"),
        ("uniform", {"triggers": {"when": "charged", "effects": HURT_ATTACKER}}, "no_attacker"),
        ("uniform", {"triggers": {"when": "deployed", "effects": {"do": "pin"}}}, "uniform_not_deployed"),
        ("tactic", {"effects": HURT_ATTACKER | {"target": "you"}}, "unit_has_other_owner"),
    ],
)
def test_misuse_is_named(kind, keys, problem):
    with pytest.raises(ValidationError) as raised:
        CARDS.validate_python({"id": "A", "name": "A", "kind": kind, "attribute": "slash", **keys})
    assert [error["type"] for error in raised.value.errors()] == [problem]
