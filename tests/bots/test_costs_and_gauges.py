"""The bots pay a cost, choose an option or use a gauge's ability only where it does some good."""

import pytest

from tests.support.bots import move_by
from tests.support.games import game_at

DECK = {"deck": ["20 SLASH"]}
TO_SUPPORT = ("p2 pass", "p1 pass")


@pytest.mark.parametrize(
    ("p1", "foe", "moves", "best"),
    [
        ({"hand": ["FORK"]}, "PIERCE", ("p1 support FORK",), "option 2"),
        ({"hand": ["COSTLY", "5 MATE"]}, "SLASH", (), "pass"),
        ({"level": ["BACKS"]}, "PIERCE", (), "assist BACKS"),
        ({"level": ["BACKS"]}, "IMPACT", (), "pass"),
        ({"hand": ["EJECT"]}, "IMPACT", (), "support EJECT"),
    ],
)
def test_in_the_support_step(p1, foe, moves, best):
    actions = TO_SUPPORT[::-1] if foe == "SLASH" else TO_SUPPORT
    game = game_at("lbx", "p1 play SLASH", f"p2 play {foe}", *actions, *moves, p1=DECK | p1, p2=DECK | {"hand": [foe]})
    assert move_by("normal", game) == best


@pytest.mark.parametrize(("energy", "damage", "best"), [(["3 PLAN"], 20, "option 1"), (["PLAN"], 50, "option 2")])
def test_energy_is_paid_for_a_wreck_that_needs_it(energy, damage, best):
    side = {"deck": ["20 PLAN"], "reserve": [{"unit": "PLAIN"}]}
    p1, p2 = ({"main": {"unit": "BURNS", **unit}} | side for unit in ({"energy": energy}, {"damage": damage}))
    assert move_by("normal", game_at("musume", "p1 skill 2", turn=3, p1=p1, p2=p2)) == best
