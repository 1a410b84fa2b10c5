"""Lessons that a teacher has put in the data folder."""

import shutil
from pathlib import Path

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.teach.lessons.coach import Coach
from danbo_tui.teach.lessons.course import own_lessons
from danbo_tui.text.translator import Translator
from tests.support.lessons import LESSONS, documented_lesson, install_lesson
from tests.support.tin import INPUTS, run

EXAMPLE = documented_lesson()


def test_the_documented_example_joins_its_own_games_course(danbo_home, capsys):
    path = install_lesson(danbo_home, EXAMPLE)
    [listed], problems = own_lessons("lbx")
    assert (listed.id, problems, own_lessons("musume")) == ("lbx/own/mine.yaml/1", [], ([], []))
    assert Coach(listed.loaded).rehearse()
    assert run(capsys, "check", path).status == 0


def test_a_shipped_lesson_can_be_copied_with_its_cards(danbo_home):
    original = Path(LESSONS["musume/charging"].document.file)
    for path in (original, original.with_name("cards.yaml")):
        install_lesson(danbo_home, path.read_text(encoding="utf-8"), path.name)
    lessons, problems = own_lessons("musume")
    assert (len(lessons), problems) == (1, [])


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_lesson_written_for_the_first_release_still_plays(danbo_home, game):
    shutil.copytree(INPUTS / "first_release" / game, danbo_home / "lessons")
    [listed], problems = own_lessons(game)
    assert (problems, Coach(listed.loaded).rehearse()) == ([], True)


def test_the_scenarios_moves_are_made_first(danbo_home):
    install_lesson(danbo_home, EXAMPLE.replace("  opponent: [play TIN]\n", "") + "moves: [p2 play TIN]\n")
    [listed], _ = own_lessons("lbx")
    coach = Coach(listed.loaded)
    coach.run_on()
    assert coach.outcome["p2"]["battle"] == "TIN"


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("solution: [play OAK]", "solution: [play TIN]", "doesn't reach the goal"),
        ("solution: [play OAK]", "solution: [play OKA]", 'no card "OKA"'),
        ("solution: [play OAK]", "solution: [p1 play OAK]", "without its seat"),
        ("move: play TIN", "move: concede", "not a move"),
        ("goal: {p1: {chance: 1}}", "goal: {p1: {chanse: 1}}", "chance"),
        ("show: p2.battle", "show: p2.main", 'Unknown word "p2.main"'),
        ("rule: L11", "rule: L99", 'no rule "L99"'),
        ("passes: [action, support]", "passes: [attack]", 'Unknown word "attack"'),
        ("say: 3500 beats 3000.", f"say: {'Long. ' * 90}", "Split them"),
        ("say: Your opponent is first, so a tie is theirs.", "turns: 2\n      say: Go.", "a goal and a solution"),
        ("game: lbx", "moves: [p1 play OAK]\ngame: lbx", "L5"),
    ],
)
def test_a_broken_lesson_is_reported_with_its_line_and_skipped(danbo_home, capsys, right, wrong, cause):
    path = install_lesson(danbo_home, EXAMPLE.replace(right, wrong))
    install_lesson(danbo_home, EXAMPLE, "sound.yaml")
    place = f"{path}:{EXAMPLE[: EXAMPLE.index(right)].count(chr(10)) + 1}:"
    lessons, problems = own_lessons("lbx")
    told = [text for problem in problems if place in (text := problem.text(Translator("en"))) and cause in text]
    assert ([each.id for each in lessons], len(told)) == (["lbx/own/sound.yaml/1"], 1), problems
    assert all(problem.text(Translator("ja")) for problem in problems)
    status, _, err = run(capsys, "check", path)
    assert (status, told[0] in err) == (1, True)


@pytest.mark.parametrize("text", ["", "just some words", "lesson: [", "format: 1\ngame: lbx\nlesson: 3\n"])
def test_a_file_that_is_no_lesson_is_reported(danbo_home, text):
    path = install_lesson(danbo_home, text)
    lessons, problems = own_lessons("lbx")
    assert (lessons, {problem.file for problem in problems}) == ([], {str(path)})
