"""`normal` takes an action for the sake of an effect that needs one."""

import pytest

from danbo_tui.bots.players import choose
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1
from tests.support.games import game_at

PAYOFF = [{"do": "damage_bonus", "amount": 3, "if": [{"action": "hit"}]}]


def machine(number, ap, **more):
    action = {"attributes": ["slash"], "ap": 1000}
    printed = {"attribute": "slash", "color": "red", "ap": {0: ap}, "action": action}
    return {"id": number, "kind": "lbx", "name": number} | printed | more


@pytest.mark.parametrize(
    ("extra", "verb"),
    [
        ({}, "pass"),
        ({"ability": {"effects": PAYOFF}}, "action"),
        ({"triggers": [{"when": "wins", "effects": [PAYOFF[0] | {"do": "mill", "target": "opponent"}]}]}, "action"),
    ],
)
def test_an_lbx_that_is_sure_to_win_acts_only_for_a_payoff(extra, verb):
    game = game_at(
        "lbx",
        "p1 play STRONG",
        "p2 play WEAK",
        cards=[machine("STRONG", 9000, **extra), machine("WEAK", 1000)],
        p1={"deck": ["20 WEAK"], "hand": ["STRONG"]},
        p2={"deck": ["20 WEAK"]},
    )
    assert choose("normal", game.view(P1), game.matchup, Rng(0)).kind == verb
