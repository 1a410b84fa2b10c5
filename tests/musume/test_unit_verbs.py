"""What scenarios can't show of the verbs on units: misuse, secrets, forecasts, and the bots' sense."""

import pytest
from pydantic import ValidationError

from danbo_tui.bots.players import choose
from danbo_tui.core.moves import read_move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2
from danbo_tui.musume.position import SidePosition
from tests.support.games import engine_cards, game_at, play, read_cards

TWICE = {"do": "judge", "times": 2}
POISON = {"do": "poison", "amount": 10, "ends": "leaving"}


def side(unit="PLAIN", **more):
    return {"deck": ["20 PLAN"], "main": unit if isinstance(unit, dict) else {"unit": unit}, **more}


def at(*moves, p1, p2=None):
    return game_at("musume", *moves, turn=3, p1=p1, p2=p2 or side("BLADE"))


@pytest.mark.parametrize(
    ("effect", "problem"),
    [
        ({"do": "afflict", "ailment": "sleep", "amount": 10}, "harmless_ailment"),
        (TWICE | {"needed": 3}, "too_few_judgements"),
        (TWICE | {"win": {"do": "may", "effects": TWICE}}, "nested_judgements"),
        ({"do": "damage", "amount": 10, "per": {"count": "hand", "card": {"kind": "unit"}}}, "card_needs_discard"),
        ({"do": "energize", "amount": "all"}, "top_needs_number"),
        ({"do": "energize", "from": "hand", "unit": "each"}, "pick_needs_one_unit"),
        ({"do": "move_energy", "unit": "any"}, "energy_route"),
        ({"do": "move_damage", "amount": 10, "unit": "main", "to": "main"}, "same_unit"),
        ({"do": "copy_skill"}, "copy_needs_skill"),
    ],
)
def test_misuse_is_named(effect, problem):
    with pytest.raises(ValidationError, match=problem):
        read_cards("musume", [{"id": "X", "kind": "tactic", "name": "X", "attribute": "slash", "effects": effect}])


@pytest.mark.parametrize("depends", [{"per": {"count": "retreat"}}, {"if": {"more": "retreat"}}])
def test_a_retreat_cost_cannot_depend_on_one(depends):
    card = engine_cards("musume")["PLAIN"].as_data() | {"standing": {"do": "retreat_cost", "amount": 1, **depends}}
    with pytest.raises(ValidationError, match="circular_retreat_cost"):
        read_cards("musume", [card])


def test_a_position_has_no_ailment_in_reserve():
    written = SidePosition.model_validate(side(reserve=[{"unit": "PLAIN", "lasting": [POISON]}]))
    assert [fault.problem for fault in written.faults(engine_cards("musume"))] == ["ailing_reserve"]


def test_energy_from_the_hand_stays_secret_and_that_from_the_discard_pile_stays_known():
    game = at("p1 use FEED", p1=side(hand=["FEED", "HEAL"], discard=["PIN"]))
    frames = play(game, "p1 choose HEAL")
    assert "HEAL" not in repr([(frame.event(P2), frame.view(P2)) for frame in frames])
    assert game.view(P2).sides[P1].glimpsed == ("PIN",)


def test_a_confused_units_damage_is_not_sure():
    game = at(p1=side({"unit": "PLAIN", "lasting": [{"do": "confusion", "amount": 30, "ends": "leaving"}]}))
    assert [each.total for each in game.forecast(read_move("skill 1"))] == [0, 30]


def test_a_skill_whose_uniform_is_taken_off_deals_nothing():
    skill = {"name": "Shed", "cost": 0, "damage": 50, "effects": {"do": "unequip"}}
    cape = {"id": "CAPE", "kind": "uniform", "name": "Cape", "attribute": "slash", "fits": "any", "skills": skill}
    wearer = side({"unit": "PLAIN", "uniforms": ["CAPE"]})
    game = game_at("musume", "p1 skill 2", cards=[cape], turn=3, p1=wearer, p2=side())
    assert (game.sides[P1].discard, game.sides[P2].units[0].damage) == (["CAPE"], 0)


@pytest.mark.parametrize(
    ("main", "card", "move"),
    [
        ({"lasting": [{"do": "paralysis", "until": 3}]}, "CURE", "use CURE"),
        ({}, "CURE", "skill 1"),
        ({}, "SCOOP", "skill 1"),
        ({}, "FEED", "skill 1"),
    ],
)
def test_a_bot_uses_a_command_only_where_it_helps(main, card, move):
    own = side({"unit": "PLAIN", **main}, deck=["20 DENT"], hand=[card, card], reserve=[{"unit": "PLAIN"}])
    game = at("p1 charge DENT r1", p1=own | {"deck": ["DENT", *[card] * 19]})
    assert str(choose("normal", game.view(P1), game.matchup, Rng(0))) == move
