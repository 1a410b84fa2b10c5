"""Puzzles at 80x24, by keys."""

import pytest
from rich.cells import cell_len

from danbo_tui.core.moves import read_move
from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.storage.progress import load_progress
from danbo_tui.teach.lessons.wording import read_out
from danbo_tui.teach.puzzles.collection import shipped_puzzles
from danbo_tui.teach.puzzles.model import Challenge
from danbo_tui.teach.puzzles.solver import Solver
from danbo_tui.text.cards import passages, plain_text
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.learn.contents import ExerciseListScreen
from danbo_tui.ui.screens.learn.exercises import ListedExercise
from danbo_tui.ui.screens.learn.lists import puzzle_list
from danbo_tui.ui.screens.learn.puzzle import PuzzleMode
from danbo_tui.ui.screens.rulebook import RulebookScreen
from tests.support.app import running, ui_test
from tests.support.puzzles import MINE, PUZZLES, THEIRS, puzzle_file
from tests.support.table import make_move


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(PuzzleMode, "bot_pace", 0)
    monkeypatch.setattr("danbo_tui.hotseat.bounce.QUIET_SECONDS", 0)


def at_puzzle(name, language="en", **app):
    puzzles = puzzle_list(name.partition("/")[0], Translator(language))
    row = [exercise.id for exercise in puzzles.exercises].index(name)
    return running(ListedExercise(puzzles, row).screen, language=language, **app)


def shows(user, words):
    """Whole, however they are wrapped."""
    return "".join(words.split()) in "".join(user.text.split())


async def run_on(user):
    """To the player's next question, or to the verdict."""
    mode = user.page.mode
    while not mode.is_paused() and mode.session.awaiting is not Awaiting.ASKING:
        if mode.session.awaiting is Awaiting.BOT:
            await user.app.workers.wait_for_complete()
            await user.settle()
        else:
            await user.press("enter")


async def play(user, *moves):
    for move in moves:
        await run_on(user)
        await make_move(user, move)
    await run_on(user)


async def solve(user):
    mode = user.page.mode
    solver = Solver(mode.challenge)
    await run_on(user)
    while not mode.is_paused():
        assert shows(user, user.app.say(f"puzzle.{mode.challenge.goal}.name"))
        await play(user, solver.solution(mode.challenge.game_after(mode.session.record.moves)))


def assert_explained(user, language):
    task = user.page.mode.challenge.loaded.scenario.puzzle
    sign = "*" if task.ruling else ""
    assert shows(user, f"{read_out(task.explanation, Translator(language), set())}{sign} ({task.rule})"), user.text
    assert shows(user, f"* {user.app.say('learn.ruling.button')}") == bool(task.ruling), user.text


def assert_in_sight(user, language):
    """The opponent's hand and each known deck's top card stand above the question."""
    mode = user.page.mode
    game, notices = mode.challenge.game_after(mode.session.record.moves), mode.notices()
    assert all(shows(user, str(line)) for line in notices), user.text
    assert all(game.cards[card].name.in_language(language) in str(notices[0]) for card in game.sides[1].hand)
    for side, whose in zip(game.sides, ("yours", "theirs"), strict=True):
        assert shows(user, user.app.say(f"puzzle.deck.{whose}") + ":") == bool(side.bottom)


@pytest.mark.parametrize("game", GAME_NAMES)
@ui_test
async def test_every_puzzle_is_solved_in_turn_with_no_words_cut_in_either_language(game):
    names = [name for name in PUZZLES if name.startswith(game)]
    async with running(lambda: ExerciseListScreen(game, "puzzles")) as user:
        await user.press("enter")
        for number, name in enumerate(names):
            scenario, languages = PUZZLES[name].scenario, LANGUAGES[:: 1 if number % 2 else -1]
            sides = user.page.mode.challenge.game_after().sides
            tiles = [option.face.card.id for option in user.page.panels.prompt_panel.prompt.cards]
            assert all(card in tiles for side in sides for card in (*side.hand, *side.known_bottom()))
            assert shows(user, scenario.title.in_language(user.app.say.language))
            await user.press("enter")
            await run_on(user)
            for language in languages:
                await speak(user, language)
                assert_in_sight(user, language)
                await user.press("t")
                assert shows(user, read_out(scenario.puzzle.nudge, Translator(language), set())), user.text
                await user.press("escape")
            await solve(user)
            for language in reversed(languages):
                await speak(user, language)
                assert_explained(user, language)
            await user.press("enter")
        assert isinstance(user.page, ExerciseListScreen) and user.text.count("✓") == len(names)
    assert load_progress().finished["puzzles"] == set(names)


async def speak(user, language):
    if user.app.say.language != language:
        user.app.switch_language()
        await user.settle()


@pytest.mark.parametrize("language", LANGUAGES)
@ui_test
async def test_the_wordiest_card_of_each_game_can_be_read_whole_before_starting(language):
    say = Translator(language)

    for game in GAME_NAMES:
        fielded = [
            (listed.id, listed.loaded.cards[card])
            for listed in shipped_puzzles(game)
            for side in Challenge.of(listed.loaded).game_after().sides
            for card in (*side.hand, *(unit.card.id for unit in getattr(side, "units", ()) if unit.state != "wrecked"))
        ]
        name, card = max(fielded, key=lambda entry: cell_len(plain_text(entry[1], say)))
        async with at_puzzle(name, language) as user:
            tiles = [option.face.card for option in user.page.panels.prompt_panel.prompt.cards]
            await user.press(str(tiles.index(card) + 1))
            assert all(shows(user, passage.body) for passage in passages(card, say)), user.text


@ui_test
async def test_a_failed_try_is_played_out_and_offered_again_from_the_start_or_from_the_slip():
    async with at_puzzle("lbx/read-the-top") as user:
        await user.press("enter")
        await play(user, "play SWALLOW", "pass", "pass")
        assert "Not quite" in user.text and user.page.controller.session.view.sides[0].level[-1] == "SWALLOW"
        assert not load_progress().finished["puzzles"]
        await user.press("b")
        assert read_move("action") in user.page.controller.session.view.legal
        await play(user, "pass", "pass")
        await user.press("r")
        await play(user, "play SWALLOW", "action", "pass")
        assert "Yes!" in user.text
        await user.press("?")
        assert "L9" in user.text and isinstance(user.page, RulebookScreen)


@ui_test
async def test_a_failure_is_told_over_the_battle_with_no_further_key():
    async with at_puzzle("lbx/read-the-top") as user:
        await user.press("enter")
        await play(user, "play SENTRY", "pass")
        await make_move(user, "pass")
        assert "Not quite" in user.text and "AP 4000 (Sentry)" in user.text


@ui_test
async def test_the_opponent_punishes_a_slip_and_any_way_of_surviving_counts():
    async with at_puzzle("musume/mercy") as user:
        await user.press("enter")
        await play(user, "use LURE", "choose r1", "end")
        assert "That lost the game" in user.text and user.page.controller.session.record.winner == "p2"
        await user.press("r")
        await play(user, "charge FIRST-AID main", "use LURE", "choose r2", "end")
        assert "Yes!" in user.text


@ui_test
async def test_every_known_card_can_be_read_in_the_middle_of_a_try():
    async with at_puzzle("musume/stacked-deck") as user:
        await user.press("enter")
        assert "Your deck: Pierce, Slash, Pierce, Slash" in user.text and "Their deck: Impact, Impact" in user.text
        await user.press("o")
        assert "Scrap Cutter" in user.text
        await user.press("escape")
        await play(user, "use SNOWBALL")
        assert "Your deck: Slash, Pierce, Slash, Pierce" in user.text
        await user.press("u")
        assert "Your deck: Pierce, Slash, Pierce, Slash" in user.text


@ui_test
async def test_a_users_puzzle_is_listed_and_played_from_either_seat_even_if_too_large_to_defend(
    danbo_home, monkeypatch
):
    monkeypatch.setattr("danbo_tui.ui.screens.learn.puzzle.PATIENCE", 0)
    puzzle_file(danbo_home / "lessons" / "mine.yaml", {"seat": "p2"}, THEIRS, MINE, "p1")
    async with running(lambda: ExerciseListScreen("lbx", "puzzles")) as user:
        await user.press("up")
        assert "Your own puzzles" in user.text and "Mine a[/]b" in user.text
        await user.press("enter", "enter")
        await solve(user)
        assert "You have won." in user.text
    assert load_progress().finished["puzzles"] == {"lbx/own/mine.yaml/1"}


@ui_test
async def test_an_undo_logs_no_hidden_cards():
    async with at_puzzle(shipped_puzzles("musume")[0].id) as user:
        await user.press("enter")
        await make_move(user, next(move for move in user.page.controller.session.view.legal if move.kind == "charge"))
        await user.press("u", "l")
        assert user.app.screen_stack[-2].controller.session.record.undos[-1].seen == (0, 0)
        assert "hidden" not in user.text


@pytest.mark.parametrize("name", ["lbx/a-tie-is-enough", "musume/before-the-double"])
@ui_test
async def test_the_answer_is_played_out_after_two_failed_tries_and_earns_no_tick(name):
    async with at_puzzle(name) as user:
        mode = user.page.mode
        for _ in range(2):
            assert "Watch the answer" not in user.text
            await user.press("enter")
            await run_on(user)
            while not mode.is_paused():
                await play(user, next(move for move in mode.session.view.legal if move.kind in ("pass", "end")))
        await user.click("Watch the answer")
        await user.app.workers.wait_for_complete()
        await user.settle()
        await run_on(user)
        while not mode.is_paused():
            assert "The answer's next move" in user.text
            await user.press("enter")
            await run_on(user)
        assert_explained(user, "en")
        assert "Yes!" not in user.text and not load_progress().finished["puzzles"]
        await user.press("enter")
        await solve(user)
    assert load_progress().finished["puzzles"] == {name}
