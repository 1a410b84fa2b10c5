"""What the board says that a skill would deal is what it then deals."""

from itertools import pairwise

import pytest

from danbo_tui.core.seats import P1, P2, SEATS
from danbo_tui.musume.ailments import confusion
from danbo_tui.musume.events import Struck
from danbo_tui.musume.threats import threats
from tests.support.games import game_at, play, random_game


def unit(card_id, *skills):
    facts = {"kind": "unit", "attribute": "slash", "hp": 200, "retreat": 1, "weapon": "melee"}
    return {
        "id": card_id,
        "name": card_id,
        "skills": [{"name": "Skill", "cost": 0, **each} for each in skills],
        **facts,
    }


def facing(*skills):
    """P1's turn, and P2's main unit has these skills."""
    cards = [unit("WALL", {"damage": 10, "effects": [{"do": "guard", "amount": 20}]}), unit("FOE", *skills)]
    sides = {seat: {"deck": ["9 WALL"], "main": {"unit": main}} for seat, main in (("p1", "WALL"), ("p2", "FOE"))}
    return game_at("musume", cards=cards, turn=3, **sides)


def ranges(game, seat):
    return [(each.least, each.most, each.short) for each in threats(game.view(None), seat, game.cards)]


def test_gambles_effects_damage_and_energy_to_come_are_counted():
    game = facing(
        {"damage": 10, "effects": [{"do": "judge", "win": [{"do": "damage_bonus", "amount": 30}]}]},
        {"cost": 2, "effects": [{"do": "damage", "amount": 40, "unit": "any"}]},
        {"damage": 0, "effects": [{"do": "damage_bonus", "amount": 10, "per": {"count": "energy"}}]},
    )
    assert ranges(game, P2) == [(10, 40, 0), (40, 40, 2), (0, 10, 0)]


def test_a_skill_whose_target_may_be_gone_first_keeps_its_working():
    banisher = unit("FOE", {"damage": 30, "effects": [{"do": "recall", "target": "opponent"}]})
    side = {"deck": ["9 FOE"], "main": {"unit": "FOE"}, "reserve": [{"unit": "FOE"}]}
    game = game_at("musume", cards=[banisher], turn=3, p1=side, p2=side)
    [threat] = threats(game.view(None), P1, game.cards)
    assert ([term.amount for term in threat.working.terms], threat.least) == ([30, 0], 0)


def test_a_guard_counts_until_it_runs_out():
    game = facing({"damage": 50}, {"damage": 10, "effects": [{"do": "guard", "amount": 5}]})
    play(game, "p1 skill 1")
    assert ranges(game, P2)[0] == (30, 30, 0)
    play(game, "p2 skill 2")
    assert (ranges(game, P1), ranges(game, P2)[0]) == ([(5, 5, 0)], (50, 50, 0))


@pytest.mark.parametrize("seed", range(8))
def test_every_viewer_is_told_the_same_and_a_skill_deals_what_was_told(seed):
    _, history = random_game("musume", seed)
    for before, played in pairwise(history):
        game, seat = before.game, played.seat
        told = threats(game.view(None), seat, game.cards)
        assert all(threats(game.view(viewer), seat, game.cards) == told for viewer in SEATS)
        if played.move.kind == "skill":
            threat = told[int(played.move.args[0]) - 1]
            assert (threat.short, threat.barred) == (0, None)
            for event in (frame.event(None) for frame in played.frames):
                if isinstance(event, Struck):
                    assert event.damage.total <= threat.most
                    may_vary = threat.skill.effects or threat.skill.after or confusion(game.sides[seat].units[0])
                    assert may_vary or event.damage.total == threat.least
