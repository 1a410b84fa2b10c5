"""Lessons on the real screen, by keys."""

import re
import shutil
from functools import partial

import pytest

from danbo_tui.cli.terminal import Terminal
from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.hotseat import bounce
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.storage.progress import load_progress
from danbo_tui.storage.save_index import has_unfinished
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.lessons.coach import Phase
from danbo_tui.teach.lessons.course import BASICS, lessons_left, shipped_lessons
from danbo_tui.teach.lessons.lint import remarks
from danbo_tui.teach.lessons.model import first_match
from danbo_tui.teach.lessons.wording import coach_says, spoken
from danbo_tui.teach.puzzles.collection import shipped_puzzles
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.learn.building import BuildingLessonScreen
from danbo_tui.ui.screens.learn.contents import LearnScreen
from danbo_tui.ui.screens.learn.lesson import LessonMode
from danbo_tui.ui.screens.learn.lists import CoachedGameScreen
from danbo_tui.ui.screens.result import ResultScreen
from danbo_tui.ui.screens.rulebook import RulebookScreen
from danbo_tui.ui.widgets.lines import wrap
from tests.support.app import running, ui_test
from tests.support.lessons import LESSONS, documented_lesson, first_wrong_try, install_lesson
from tests.support.table import make_move, press_option
from tests.support.tin import INPUTS, run


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(LessonMode, "bot_pace", 0)
    monkeypatch.setattr(bounce, "QUIET_SECONDS", 0)


def squeezed(text):
    return re.sub(r"\s", "", text)


async def wait_for_the_learner(user):
    """Lets the opponent answer, and checks that all the coach's words are on the screen."""
    coach = user.page.mode.coach
    while not coach.is_speaking and coach.session.awaiting is not Awaiting.ASKING:
        if coach.session.awaiting is Awaiting.PAUSED:
            await user.press("enter")
        await user.app.workers.wait_for_complete()
        await user.settle()
        coach = user.page.mode.coach
    assert squeezed(coach_says(coach, user.app.say)) in squeezed(user.text), user.text
    return coach


def keys_named(remark):
    """The letters and signs that stand alone in its words. `a` is English, and no lesson names it as a key."""
    found = re.findall(r"(?:^|(?<=[ (（、。]))[b-z?*](?=[ .,:)）]|$)", f"{remark.say.en} {remark.say.ja}")
    return set(found)


def keys_that_work(user):
    """With those that need the cursor on a card first."""
    options = user.page.controller.prompts.top.prompt.options
    dimmed = {option.key for option in options if option.refusal}
    on_cards = {shortcut.key for option in options for shortcut in option.shortcuts}
    return {command.key for command in user.page.commands()} - dimmed | on_cards


def kinds_under_the_cursor(user):
    option = user.page.controller.prompts.current
    return {move.kind for move in option.leads_to or [option.does]}


async def play_lesson(user):
    """To its last page, going wrong once. The keys that the coach names must work, and the cursor must help."""
    slipped = False
    while (coach := await wait_for_the_learner(user)).phase is not Phase.FINISHED:
        if coach.is_speaking:
            assert keys_named(coach.remark) <= keys_that_work(user), coach.remark
            await user.press("enter")
            continue
        if not slipped and (wrong := first_wrong_try(coach)):
            for move in wrong:
                await make_move(user, move)
                await wait_for_the_learner(user)
            assert user.app.say("learn.badge.wrong") in user.text
            await user.press("enter")
            slipped = True
        step, worked = coach.step, set()
        for pattern in step.solution:
            worked |= keys_that_work(user)
            assert coach.remark is step or keys_named(coach.remark) <= worked, coach.remark
            assert pattern in ("pass", "end") or pattern.split()[0] in kinds_under_the_cursor(user), user.text
            await make_move(user, first_match(pattern, coach.session.view.legal))
            await wait_for_the_learner(user)
        assert all(keys_named(remark) <= worked for remark in (step, *step.mistakes)), step
    assert slipped
    assert user.app.say("lesson.complete") in user.text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
@ui_test
async def test_a_whole_course_with_a_wrong_move_in_every_lesson(game, language):
    async with running(partial(LearnScreen, game), language=language) as user:
        await user.press("enter")
        for row, listed in enumerate(shipped_lessons(game), 1):
            assert user.page.mode.coach.loaded is listed.loaded
            await play_lesson(user)
            assert (squeezed(user.app.say("lesson.enough")) in squeezed(user.text)) == (row == BASICS)
            await user.press("enter")
        assert isinstance(user.page, BuildingLessonScreen)
        await user.press("6")
        await user.click(user.app.say("learn.lessons.skip"))
        assert isinstance(user.page, CoachedGameScreen)
        await user.press("escape")
        assert user.text.count("✓") == len(shipped_lessons(game))
    assert load_progress().finished["lessons"] == {listed.id for listed in shipped_lessons(game)}
    assert not has_unfinished()


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_words_leave_room_for_the_cards_at_80_columns(language):
    """A task has two lines, so that the card under the cursor can still be read, and a page has four."""
    say = Translator(language)
    for loaded in LESSONS.values():
        plan = loaded.scenario.lesson
        for path, remark, _ in remarks(plan):
            asks = "cues" in path or getattr(remark, "goal", None)
            badge = say(f"learn.badge.{'goal' if asks else 'wrong' if 'mistakes' in path else 'right'}")
            words = spoken(remark.say, say, plan.steps[: path[2]])
            words += "*" * bool(remark.ruling)
            lines = wrap(f" {badge}  {words}" + f" ({', '.join(remark.rule)})" * bool(remark.rule), 78)
            assert len(lines) <= (2 if asks else 4), words


@pytest.mark.parametrize("game", GAME_NAMES)
@ui_test
async def test_every_zone_that_a_lesson_can_show_is_marked_without_colour(game, monkeypatch):
    async with running(partial(LearnScreen, game), ascii=True) as user:
        await user.press("enter")
        boards = set()
        for zones in ((), *([zone] for zone in TEACHING[game].zones)):
            monkeypatch.setattr(LessonMode, "spotlight", lambda self, zones=zones: zones)
            user.page.controller.redraw()
            await user.settle()
            boards.add(user.text)
        assert len(boards) == 1 + len(TEACHING[game].zones)


@ui_test
async def test_the_first_launch_leads_into_the_first_lesson_by_enter_alone():
    async with running(welcomed=False) as user:
        await user.press("enter", "enter", "enter")
        assert user.page.mode.coach.loaded is LESSONS["lbx/first-battle"]


@ui_test
async def test_hint_try_again_rule_and_language_in_the_middle_of_a_task():
    async with running(partial(LearnScreen, "musume")) as user:
        await user.press(*["down"] * 5, "enter", "enter", "t")
        assert "Hint: Use Study Hour" in user.text
        await user.press("d")
        assert user.page.mode.coach.made
        await user.press("u")
        assert (user.page.mode.coach.made, "Hint:" in user.text) == ([], False)
        await user.press("?")
        assert isinstance(user.page, RulebookScreen)
        await user.press("escape")
        user.app.switch_language()
        await user.settle()
        assert squeezed(coach_says(user.page.mode.coach, Translator("ja"))) in squeezed(user.text)
        assert "ライバル" in user.text and "Rival" not in user.text


@ui_test
async def test_hints_alone_lead_through_a_payment_that_must_be_changed():
    async with running(partial(LearnScreen, "lbx")) as user:
        assert "Rule L8" in user.text and "Rules L7 L8" in user.text
        await user.click("Choosing how to pay")
        await wait_for_the_learner(user)
        await user.press("enter")
        await wait_for_the_learner(user)
        await user.press("t", "enter")
        await wait_for_the_learner(user)
        for _ in ("put Guardian back", "pick Ronin", "use Tornado"):
            await user.press("t", "enter")
        assert [str(move) for move in user.page.mode.coach.made] == ["play NINJA", "function RONIN"]


@ui_test
async def test_a_skipped_lesson_is_not_ticked_and_the_list_marks_what_comes_next():
    async with running(partial(LearnScreen, "lbx")) as user:
        await user.press("enter", "escape")
        await user.click("Skip this lesson")
        await play_lesson(user)
        await user.press("r")
        assert (await wait_for_the_learner(user)).index == 0
        await user.press("escape")
        await user.click("Back to the list")
        assert re.search(r"▸ +3 ", user.text) and re.search(r"✓ +2 ", user.text) and "1 of 15" in user.text


@ui_test
async def test_the_coached_game_has_notes_and_hints_and_is_ticked_when_it_ends():
    async with running(partial(LearnScreen, "musume")) as user:
        await user.press("end", "up", "enter", "enter", "enter")
        assert user.page.controller.session.record.players[1].bot == "easy"
        assert "M2:" in user.text and "t Hint" in user.text
        user.page.controller.session.offer_concession(0)
        user.page.controller.advance()
        await press_option(user, lambda option: option.key == "y")
        assert isinstance(user.page, ResultScreen)
    assert load_progress().finished["lessons"] == {"musume/coached-game"}


@ui_test
async def test_a_teachers_lesson_is_played_and_a_broken_one_is_listed(danbo_home):
    install_lesson(danbo_home, documented_lesson().replace("Ties go", "a[/]b go"))
    install_lesson(danbo_home, documented_lesson().replace("L11", "L99"), "broken.yaml")
    async with running(partial(LearnScreen, "lbx")) as user:
        await user.press("end", "enter")
        assert "broken.yaml:18:" in squeezed(user.text.replace("│", ""))
        await user.press("escape", "up")
        await user.click("a[/]b go")
        await play_lesson(user)
    assert load_progress().finished["lessons"] == {"lbx/own/mine.yaml/1"}


@ui_test
async def test_enter_alone_charges_when_the_goal_is_a_charge():
    async with running(partial(LearnScreen, "musume")) as user:
        await user.press("down", "enter", "enter", "enter", "enter")
        assert [move.kind for move in user.page.mode.coach.made] == ["charge"]


@ui_test
async def test_a_rulings_sign_opens_its_note():
    async with running(partial(LearnScreen, "musume")) as user:
        await user.press("enter", "enter", "enter", "enter")
        await wait_for_the_learner(user)
        await user.press("enter")
        assert "hits back.* (M4)" in user.text and "ruling" not in user.text
        await user.press("*")
        assert "Our ruling" in user.text and "finishes your turn" in user.text
        await user.press("escape")
        assert "hits back.*" in user.text


@pytest.mark.parametrize("game", GAME_NAMES)
@ui_test
async def test_a_course_that_was_finished_before_it_grew_keeps_every_tick_and_is_not_urged_again(danbo_home, game):
    danbo_home.mkdir(exist_ok=True)
    shutil.copy(INPUTS / "first_release" / "progress.json", danbo_home)
    finished = load_progress().finished
    assert {puzzle.id for puzzle in shipped_puzzles(game)} <= finished["puzzles"]
    assert lessons_left(game, finished["lessons"]) == []
    assert lessons_left(game, finished["lessons"] - {f"{game}/coached-game"})[0] == f"{game}/reading-a-card"
    async with running(partial(LearnScreen, game)) as user:
        assert user.text.count("✓") == 13 and "13 of 15" in user.text
        await user.press("escape")
        assert "Next: Beat Pip Boxhead" in user.text


def test_the_command(capsys, monkeypatch):
    opened = []
    monkeypatch.setattr(Terminal, "launch", lambda self, first: opened.append((first.func, first.args)) or 0)
    statuses = [run(capsys, "learn", *words).status for words in ((), ("MUSUME",), ("chess",))]
    assert (statuses, opened) == ([0, 0, 2], [(LearnScreen, (None,)), (LearnScreen, ("musume",))])
