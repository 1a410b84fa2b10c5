import pytest

from danbo_tui.core.moves import read_move
from danbo_tui.teach.lessons.coach import LEARNER, Phase
from danbo_tui.teach.lessons.model import matches
from danbo_tui.teach.lessons.wording import coach_says
from danbo_tui.text.translator import Translator
from tests.support.lessons import LESSONS, tasks


def after(name, task, *moves):
    coach = list(tasks(LESSONS[name]))[task]
    for move in moves:
        coach.session.play(LEARNER, read_move(move))
        coach.run_on()
    return coach


@pytest.mark.parametrize(
    ("pattern", "move", "fits"),
    [
        ("play", "play A", True),
        ("play A", "play AB", False),
        ("charge * main", "charge A main", True),
        ("charge * main", "charge A r1", False),
        ("function B", "function A B", True),
        ("function B B", "function A B", False),
        ("skill 1", "end", False),
    ],
)
def test_patterns(pattern, move, fits):
    assert matches(pattern, read_move(move)) == fits


@pytest.mark.parametrize(
    "moves", [("retreat r1", "charge BANDAGE main", "skill 1"), ("charge BANDAGE r1", "retreat r1", "skill 1")]
)
def test_any_order_that_reaches_the_goal_is_right(moves):
    assert after("musume/retreat", 0, *moves).phase is Phase.RIGHT


@pytest.mark.parametrize(
    ("name", "task", "moves", "wasted"),
    [
        ("musume/retreat", 0, ("use BANDAGE", "charge BANDAGE r1", "retreat r1", "skill 1"), "Use Bandage"),
        ("lbx/functions", 0, ("play LANCER-2", "function GUARDIAN", "action"), "action"),
        ("lbx/whole-turn", 0, ("play FENCER", "action", "support MOTOR"), "Spare Motor"),
    ],
)
def test_a_goal_that_is_met_with_a_wasteful_move_is_tried_again(name, task, moves, wasted):
    coach = after(name, task, *moves)
    assert coach.phase is Phase.WRONG
    assert all(words in coach_says(coach, Translator("en")) for words in ("for nothing", wasted))
    coach.try_again()
    assert coach.attempt(coach.step.solution)


def test_a_retreat_that_mends_a_wrong_choice_earns_no_praise():
    coach = after("musume/advantage", 0, "promote r1", "retreat r2")
    assert coach.phase is Phase.WRONG and "costs energy" in coach_says(coach, Translator("en"))


def test_the_cursor_is_led_on_after_another_lbx_than_the_solutions():
    assert after("lbx/reading-a-card", 1, "play HARE").wanted == "support SPIKES"


def test_a_wrong_move_is_played_out_before_it_is_explained():
    coach = after("musume/reserve", 0, "skill 1")
    assert (coach.phase, coach.outcome["winner"]) == (Phase.WRONG, "p2")
    assert "nobody in reserve" in coach_says(coach, Translator("en"))


def test_a_mistake_with_no_words_of_its_own_names_the_missing_move():
    words = coach_says(after("musume/last-unit", 0, "use CHEER", "end"), Translator("en"))
    assert words.startswith("One move was missing: a skill. The goal was: It's all up to Gunner.")


def test_a_hint_follows_the_learner_until_the_goal_is_out_of_reach():
    assert str(after("musume/commands", 0, "use CHEER").hint()) == "use STUDY"
    assert after("musume/states", 0, "charge MARBLE main").hint() is None


def test_the_table_is_reset_only_when_the_learners_own_way_spoils_the_next_task():
    for moves, spoilt in (([], False), (["retreat r1"], True)):
        coach = after("musume/reserve", 0, "deploy TROOPER", *moves, "deploy LANCER")
        coach.read_on()
        coach.run_on()
        coach = coach.on_track()
        assert (coach.reset_table, coach.outcome["p1"]["main"]["unit"]) == (spoilt, "FENCER")
        assert coach.attempt(coach.step.solution)
