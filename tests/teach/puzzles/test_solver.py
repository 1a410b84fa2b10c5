from copy import deepcopy

import pytest

from danbo_tui.core.moves import read_move, read_seated_move
from danbo_tui.teach.puzzles.model import Challenge
from danbo_tui.teach.puzzles.solver import Solver, TooLarge, fingerprint
from tests.support.puzzles import PUZZLES, load_puzzle


def solver_at(name, *moves):
    challenge = Challenge.of(PUZZLES[name])
    return Solver(challenge), challenge.game_after(map(read_seated_move, moves))


@pytest.mark.parametrize("name", ["lbx/after-you", "lbx/the-last-card", "lbx/hands-off", "musume/nothing-to-draw"])
def test_it_agrees_at_every_position_with_a_search_that_takes_no_shortcut(name):
    solver, start = solver_at(name)
    answers = []

    def search(game):
        if (answer := solver.challenge.verdict(game)) is None:
            lines = [search(solver.after(game, move)) for move in game.legal_moves()]
            answer = any(lines) if solver.is_players(game) else all(lines)
        answers.append((answer, solver.solvable(game)))
        return answer

    search(start)
    assert set(answers) == {(True, True), (False, False)}


def test_moves_in_another_order_reach_the_same_position_and_other_moves_do_not():
    def after(*moves):
        return fingerprint(solver_at("musume/one-outfit-each", *(f"p1 {move}" for move in moves))[1])

    assert after("equip SILVER-CAPE r1", "equip SNEAKERS main") == after("equip SNEAKERS main", "equip SILVER-CAPE r1")
    assert after("equip SNEAKERS r1") != after("equip SNEAKERS main") != after("equip RED-SASH main")


@pytest.mark.parametrize(("mine", "answer"), [("action", "pass"), ("pass", "action")])
def test_the_defence_punishes_a_slip(mine, answer):
    solver, game = solver_at("lbx/after-you", "p1 play SENTRY", "p2 play BISON", f"p1 {mine}")
    assert solver.defence(game) == read_move(answer)


def test_a_lost_defence_sets_the_hardest_task():
    solver, game = solver_at("lbx/the-last-card", "p1 play FALCON")
    assert solver.defence(game) == read_move("play GOLEM")


def test_the_slip_is_the_move_that_let_the_goal_go():
    moves = ["p2 play BISON", "p1 play SWALLOW", "p2 pass", "p1 pass", "p1 pass"]
    solver, _ = solver_at("lbx/read-the-top")
    assert solver.first_slip([*map(read_seated_move, moves)]) == 3
    assert solver.first_slip([*map(read_seated_move, moves[:3])]) is None


def test_the_player_may_not_choose_by_a_card_that_they_cannot_see(tmp_path):
    """Either top card wins with the right LBX, but the LBX is played before the card is turned."""
    mine = {"deck": ["SWALLOW", "SHOGUN", "DRONE"], "hand": ["FALCON"]}
    challenge = Challenge.of(load_puzzle(tmp_path, p1=mine, p2={"deck": ["DRONE", "WIZARD"], "bottom": 2}))
    slash, pierce = challenge.game_after(), challenge.game_after()
    pierce.sides[0].deck[0] = "FALCON"
    solver = Solver(challenge)
    assert solver.solvable(slash) and solver.solvable(pierce)
    assert not solver.solvable(slash, pierce)


@pytest.mark.parametrize(("goal", "first", "last_turn"), [("win", "p1", 5), ("survive", "p1", 6), ("survive", "p2", 5)])
def test_in_soukou_musume_it_lasts_until_the_side_that_threatens_has_had_a_turn(tmp_path, goal, first, last_turn):
    side = {"deck": ["5 DRONE"], "main": {"unit": "DRONE"}}
    loaded = load_puzzle(tmp_path, {"goal": goal}, side, deepcopy(side), first, turn=5, game="musume")
    assert Challenge.of(loaded).last_turn == last_turn


def test_it_stops_at_its_limit():
    solver, game = solver_at("musume/fresh-legs")
    with pytest.raises(TooLarge):
        Solver(solver.challenge, limit=20).solvable(game)
