"""Small Soukou Musume positions in which any other turn would be absurd."""

import pytest

from tests.support.bots import move_by, turn_by
from tests.support.games import game_at

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])


def unit(number, *skills, hp=100, retreat=0):
    skills = [{"name": "Hit", **skill} for skill in skills]
    body = {"attribute": "slash", "hp": hp, "retreat": retreat, "weapon": "melee", "skills": skills}
    return {"id": number, "kind": "unit", "name": number, **body}


def tactic(number, *effects):
    return {"id": number, "kind": "tactic", "name": number, "attribute": "pierce", "effects": effects}


CARDS = [
    unit("JAB", {"cost": 0, "damage": 30}),
    unit("SLOW", {"cost": 0, "damage": 10}, {"cost": 2, "damage": 70}),
    unit("RASH", {"cost": 0, "damage": 20}, {"cost": 0, "damage": 90, "after": [{"do": "draw", "amount": 3}]}),
    unit("BURN", {"cost": 0, "damage": 10}, {"cost": 1, "damage": 60, "after": [{"do": "discard_energy"}]}),
    unit("IDLE", hp=50),
    tactic("BLANK"),
    tactic("RALLY", {"do": "damage_bonus", "amount": 10}),
    tactic("MEND", {"do": "heal", "amount": 30}),
    tactic("FIX", {"do": "repair"}),
    tactic("READ", {"do": "draw", "amount": 3}),
    tactic("SCUFF", {"do": "inflict", "state": "medium"}),
    tactic("DART", {"do": "damage", "amount": 20, "unit": "any"}),
    tactic("BLAST", {"do": "damage", "amount": 40}, {"do": "damage", "amount": 40, "target": "you"}),
    tactic("ECHO", {"do": "move", "from": "discard", "to": "hand"}),
    {"id": "SUIT", "kind": "uniform", "name": "Suit", "attribute": "slash", "fits": "any", "hp": 20, "damage": 10},
]
SPARE = [{"unit": "JAB"}]


def at(main="JAB", foe=None, their_reserve=SPARE, **mine):
    """p1, the bot, is at the start of turn 3, and draws a blank card unless given another deck."""
    p1 = {"deck": ["20 BLANK"], "main": main if isinstance(main, dict) else {"unit": main}, **mine}
    p2 = {"deck": ["20 BLANK"], "main": {"unit": "JAB", **(foe or {})}, "reserve": their_reserve}
    return game_at("musume", cards=CARDS, turn=3, p1=p1, p2=p2)


def test_it_wins_at_once_when_it_can(level):
    assert turn_by(level, at(hand=["JAB", "READ", "SUIT"], foe={"damage": 70}, their_reserve=[])) == ["skill 1"]


@pytest.mark.parametrize(("hand", "damage"), [([], 60), (["RALLY"], 50), (["RALLY", "SUIT"], 40)])
def test_it_does_not_charge_away_the_cards_that_win(level, hand, damage):
    game = at(hand=hand, deck=["RALLY", "19 BLANK"], foe={"damage": damage}, their_reserve=[])
    turn_by(level, game)
    assert game.winner == "p1"


def test_it_charges_to_reach_a_winning_skill(level):
    game = at({"unit": "SLOW", "energy": ["BLANK"]}, foe={"damage": 30}, their_reserve=[], reserve=[{"unit": "SLOW"}])
    assert turn_by(level, game) == ["charge BLANK main", "skill 2"]


def test_it_wins_with_a_skill_that_discards_its_own_energy(level):
    assert turn_by(level, at({"unit": "BURN", "energy": ["BLANK"]}, foe={"damage": 50}, their_reserve=[])) == [
        "skill 2"
    ]


def test_it_charges_even_a_uniform_when_that_wins(level):
    game = at({"unit": "SLOW", "energy": ["BLANK"]}, deck=["SUIT", "19 BLANK"], foe={"damage": 30}, their_reserve=[])
    assert turn_by(level, game) == ["charge SUIT main", "skill 2"]


def test_it_deploys_a_lone_units_stand_in_and_charges_a_useless_card(level):
    assert turn_by(level, at("SLOW", hand=["JAB"]))[:2] == ["deploy JAB", "charge BLANK main"]


def test_it_hits_as_hard_as_it_can(level):
    assert turn_by(level, at({"unit": "SLOW", "energy": ["2 BLANK"]}))[-1] == "skill 2"


def test_it_equips(level):
    assert "equip SUIT main" in turn_by(level, at(hand=["SUIT"]))


def test_it_mends_nothing_that_is_whole(level):
    assert not [move for move in turn_by(level, at(hand=["MEND", "FIX", "BLANK"])) if move.startswith("use")]


def test_it_heals_a_last_unit_out_of_reach(level):
    assert "use MEND" in turn_by(level, at({"unit": "JAB", "damage": 80}, hand=["MEND"]))


def test_it_spends_nothing_on_a_unit_that_it_is_about_to_wreck(level):
    moves = turn_by(level, at(hand=["SCUFF", "RALLY"], foe={"damage": 80}))
    assert moves[-1] == "skill 1"
    assert not [move for move in moves if move.startswith("use")]


def test_it_retreats_a_unit_that_cannot_fight(level):
    assert turn_by(level, at("IDLE", reserve=SPARE))[-2:] == ["retreat r1", "skill 1"]


@pytest.mark.parametrize("left", [0, 1])
def test_it_neither_charges_nor_draws_itself_to_death(level, left):
    assert turn_by(level, at("RASH", hand=["READ"], deck=[f"{left + 1} BLANK"])) == ["skill 1"]


def test_it_does_not_wreck_its_own_last_unit(level):
    assert "use BLAST" not in turn_by(level, at({"unit": "JAB", "damage": 60}, hand=["BLAST"]))


def test_it_does_not_go_round_in_circles(level):
    assert turn_by(level, at(hand=["ECHO"], discard=["ECHO"])).count("use ECHO") <= 1


def test_it_aims_at_the_unit_that_will_fall(level):
    game = at(hand=["DART"], their_reserve=[{"unit": "JAB"}, {"unit": "SLOW", "damage": 80, "energy": ["2 BLANK"]}])
    game.apply(next(move for move in game.legal_moves() if move.kind == "use" and move.args == ("DART",)))
    assert move_by(level, game) == "choose r2"
