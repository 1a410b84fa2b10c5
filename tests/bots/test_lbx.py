"""Small LBX positions in which any other move would be absurd."""

import pytest

from tests.support.bots import move_by
from tests.support.games import game_at

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])


def lbx(number, ap, action=1000, attribute="slash", **more):
    turned = {"attributes": [attribute], "ap": action}
    return {"id": number, "kind": "lbx", "name": number, "attribute": attribute, "color": "red"} | {
        "ap": {0: ap}, "action": turned, **more,
    }  # fmt: skip


def support(number, *effects):
    action = {"attributes": ["impact"], "ap": 1000}
    return {"id": number, "kind": "support", "name": number, "color": "red", "action": action, "effects": effects}


CARDS = [
    lbx("WEAK", 1000),
    lbx("FAIR", 3000),
    lbx("GOOD", 4000),
    lbx("HUGE", 9000),
    lbx("LUCKY", 1000, action=3000),
    lbx("OTHER", 1000, attribute="pierce"),
    lbx("GUN", 1000, function={"name": "Shot", "cost": ["any"], "ap": 8000, "damage": 3}),
    lbx("ACE", 1000, function={"name": "Finisher", "name_cost": ["any"], "ap": 9000, "damage": 4}),
    lbx("BURNS", 3000, ability={"effects": [{"do": "mill", "amount": 2}]}),
    support("BOOST", {"do": "ap_bonus", "amount": 2000}),
    support("SHIELD", {"do": "damage_bonus", "amount": -1, "target": "opponent"}),
    support("READ", {"do": "draw", "amount": 2}),
    support("SNIPE", {"do": "mill", "amount": 2, "target": "opponent"}),
    support("TITHE", {"do": "move", "from": "hand", "to": "trash", "target": "opponent"}),
]


def facing(theirs, *moves, their_deck="15 OTHER", **mine):
    """p2 is the bot. p1, who is first, has played `theirs` and holds nothing but the card that they drew."""
    p1 = {"deck": [their_deck], "hand": [theirs]}
    return game_at("lbx", f"p1 play {theirs}", *moves, cards=CARDS, p1=p1, p2={"deck": ["15 OTHER"], **mine})


def at_support(theirs, mine, **more):
    return facing(theirs, f"p2 play {mine}", *_action_passes(theirs, mine), "p1 pass", **more)


def _action_passes(theirs, mine):
    ap = {card["id"]: card["ap"][0] for card in CARDS if card["kind"] == "lbx"}
    return ("p1 pass", "p2 pass") if ap[theirs] >= ap[mine] else ("p2 pass", "p1 pass")


def test_it_wins_with_the_cheapest_lbx_that_will_do(level):
    assert move_by(level, facing("WEAK", hand=["HUGE", "GOOD"], deck=["15 FAIR"], their_deck="15 GOOD")) != "play HUGE"


def test_it_loses_a_lost_battle_cheaply_but_not_undefended(level):
    assert move_by(level, facing("HUGE", hand=["GOOD", "WEAK"], deck=["15 WEAK"], their_deck="15 FAIR")) == "play WEAK"


def test_it_plays_the_lbx_whose_function_ends_the_game(level):
    assert move_by(level, facing("FAIR", hand=["GOOD", "GUN"], chance=["WEAK"], their_deck="4 OTHER")) == "play GUN"


def test_it_keeps_the_card_that_pays_a_name_cost(level):
    game = facing("GOOD", "p2 play GUN", hand=["GUN", "ACE"], chance=["ACE", "WEAK"], their_deck="4 OTHER")
    assert move_by(level, game) == "function WEAK"


def test_it_acts_when_that_is_sure_to_turn_the_battle(level):
    game = facing("GOOD", "p2 play FAIR", "p1 pass", hand=["FAIR"], deck=["8 LUCKY"], their_deck="2 OTHER")
    assert move_by(level, game) == "action"


@pytest.mark.parametrize(("theirs", "deck"), [("GOOD", "15 OTHER"), ("HUGE", "15 LUCKY"), ("GOOD", "2 LUCKY")])
def test_it_takes_no_action_that_must_miss_or_cannot_help_or_would_empty_its_deck(level, theirs, deck):
    assert move_by(level, facing(theirs, "p2 play FAIR", "p1 pass", hand=["FAIR"], deck=[deck])) == "pass"


def test_it_takes_no_action_when_far_ahead(level):
    assert move_by(level, facing("WEAK", "p2 play HUGE", hand=["HUGE"], deck=["15 LUCKY"])) == "pass"


def test_it_uses_the_support_that_turns_a_battle_that_it_cannot_afford_to_lose(level):
    game = at_support("GOOD", "FAIR", hand=["FAIR", "READ", "BOOST"], deck=["2 OTHER"], their_deck="2 OTHER")
    assert move_by(level, game) == "support BOOST"


@pytest.mark.parametrize(("theirs", "card"), [("HUGE", "BOOST"), ("WEAK", "BOOST"), ("WEAK", "SHIELD")])
def test_it_wastes_no_support_that_changes_nothing(level, theirs, card):
    assert move_by(level, at_support(theirs, "FAIR", hand=["FAIR", card])) == "pass"


def test_it_never_draws_its_last_cards(level):
    assert move_by(level, at_support("WEAK", "FAIR", hand=["FAIR", "READ"], deck=["3 OTHER"])) == "pass"


def test_it_uses_no_ability_that_only_hurts(level):
    assert move_by(level, at_support("WEAK", "BURNS", hand=["BURNS"])) == "pass"


def test_it_empties_the_opposing_deck_when_it_can(level):
    game = at_support("HUGE", "FAIR", hand=["FAIR", "SHIELD", "SNIPE"], their_deck="3 OTHER")
    assert move_by(level, game) == "support SNIPE"


def test_it_gives_up_its_worst_card(level):
    p1 = {"deck": ["15 FAIR"], "hand": ["TITHE"]}
    p2 = {"deck": ["15 WEAK"], "hand": ["HUGE"]}
    game = game_at("lbx", "p1 pass", "p2 pass", "p1 support TITHE", cards=CARDS, p1=p1, p2=p2)
    assert move_by(level, game) == "choose WEAK"
