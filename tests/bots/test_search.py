import pytest

from danbo_tui.bots.players import POLICIES, counted
from danbo_tui.bots.search import Candidates, search
from danbo_tui.core.moves import read_move
from tests.support.games import game_at

END, SKILL = read_move("end"), read_move("skill 1")


def searched(moves, budget):
    """Whoever strikes first wins. Returns the move found, and the number of worlds that it took."""
    side = {"deck": ["9 PLAN"], "main": {"unit": "PLAIN", "damage": 30}}
    game, worlds = game_at("musume", turn=3, p1=side, p2=side), []

    def imagine():
        worlds.append(game.clone())
        return worlds[-1]

    return search(POLICIES["musume"](game.matchup), Candidates(moves, 4, 6), imagine, budget), len(worlds)


def test_it_overrules_a_losing_favourite_and_stops_once_that_is_clear():
    assert searched([END, SKILL], counted(1000)) == (SKILL, 6)


def test_it_keeps_to_its_budget():
    assert searched([END, SKILL], counted(4)) == (SKILL, 2)


def test_with_no_budget_the_favourite_stands():
    assert searched([END, SKILL], counted(0)) == (END, 0)


def test_a_lone_candidate_needs_no_search():
    assert searched([END, END], counted(1000)) == (END, 0)


@pytest.mark.parametrize(
    ("gain", "long_shots", "found"), [(0, (), END), (0.02, (), SKILL), (0.02, [SKILL], END), (0.05, [SKILL], SKILL)]
)
def test_a_tie_goes_to_the_favourite_at_once_and_a_long_shot_must_gain_more(monkeypatch, gain, long_shots, found):
    worlds = iter(range(4))
    monkeypatch.setattr(
        "danbo_tui.bots.search.playout", lambda _, world, move, turns: world / 9 + gain * (move == SKILL)
    )
    assert search(None, Candidates([END, SKILL], 1, 4, long_shots), worlds.__next__, counted(1000)) == found
