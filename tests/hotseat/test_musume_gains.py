"""Which Soukou Musume commands are wasteful, so that the cursor doesn't start on them."""

import pytest

from danbo_tui.core.moves import read_move
from danbo_tui.hotseat.musume_gains import does_nothing, gain
from tests.support.games import game_at


def card(number, kind, **body):
    return {"id": number, "kind": kind, "name": number, "attribute": "slash", **body}


def unit(number):
    skills = [{"name": "Hit", "cost": 1, "damage": 10}]
    return card(number, "unit", hp=100, retreat=2, weapon="melee", skills=skills)


def fetch(source, kind, amount=1):
    return {"do": "move", "from": source, "to": "hand", "amount": amount, "card": {"kind": kind}}


BONUS = {"do": "damage_bonus", "amount": 10}
CARDS = [
    unit("ANN"),
    unit("BEA"),
    card("GOWN", "uniform", fits="BEA", hp=10),
    card("BLANK", "tactic", effects=[]),
    card("CALL", "tactic", effects=[fetch("deck", "unit")]),
    card("RECALL", "tactic", effects=[fetch("discard", "unit")]),
    card("SHOP", "tactic", effects=[fetch("deck", "uniform", 2)]),
    card("CLUB", "tactic", effects=[fetch("deck", "unit"), BONUS]),
    card("RALLY", "tactic", effects=[BONUS]),
]
ANN, WRECKED_BEA = {"unit": "ANN"}, {"unit": "BEA", "state": "wrecked"}
FULL = [ANN] * 4


def holding(command, turn=3, **mine):
    side = {"deck": ["BLANK", "2 BEA", "2 GOWN", "9 BLANK"], "main": ANN, "reserve": [ANN]}
    return game_at("musume", cards=CARDS, turn=turn, p1={**side, "hand": [command], **mine}, p2=side)


def judged(judge, game, command):
    return bool(judge(game.view(0), 0, read_move(f"use {command}"), game.matchup))


@pytest.mark.parametrize(
    ("command", "side", "is_useful"),
    [
        ("CALL", {}, True),
        ("CALL", {"reserve": FULL}, False),
        ("CALL", {"reserve": [WRECKED_BEA] * 4}, False),
        ("CALL", {"deck": ["9 BLANK"]}, False),
        ("RECALL", {"discard": ["BEA"]}, True),
        ("RECALL", {"discard": ["BEA"], "reserve": FULL}, False),
        ("RECALL", {"discard": ["ANN", "BEA"], "reserve": FULL}, False),
        ("SHOP", {}, True),
        ("SHOP", {"reserve": FULL, "main": {"unit": "BEA"}}, True),
        ("SHOP", {"reserve": [WRECKED_BEA, ANN, ANN, ANN]}, False),
        ("CLUB", {"reserve": FULL}, True),
    ],
)
def test_a_search_gains_only_if_it_can_bring_a_card_that_can_be_played(command, side, is_useful):
    assert judged(gain, holding(command, **side), command) == is_useful


@pytest.mark.parametrize(("turn", "place", "is_useful"), [(3, "main", True), (3, "r1", False), (1, "main", False)])
def test_more_damage_gains_only_if_a_skill_can_follow(turn, place, is_useful):
    game = holding("RALLY", turn)
    game.play(0, read_move(f"charge BLANK {place}"))
    assert judged(gain, game, "RALLY") == is_useful


@pytest.mark.parametrize(("side", "is_idle"), [({"deck": ["9 BLANK"]}, True), ({"reserve": FULL}, False)])
def test_a_search_is_said_to_do_nothing_only_if_it_would_find_nothing(side, is_idle):
    assert judged(does_nothing, holding("CALL", **side), "CALL") == is_idle
