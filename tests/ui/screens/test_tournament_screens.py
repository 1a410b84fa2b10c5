from dataclasses import replace
from functools import partial
from itertools import count

import pytest

from danbo_tui.core.moves import CONCEDE
from danbo_tui.core.seats import P2
from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.challenges import challenge_in
from danbo_tui.tournament.rivals import LADDERS
from danbo_tui.ui.screens.greeting import GreetingScreen
from danbo_tui.ui.screens.learn.contents import LearnScreen
from danbo_tui.ui.screens.result import ResultScreen
from danbo_tui.ui.screens.tournament.result import RivalResultScreen, rival_result_screen
from danbo_tui.ui.screens.tournament.screen import TournamentScreen
from danbo_tui.ui.widgets.words import Words
from tests.support.app import running, ui_test
from tests.support.tournament import against, beat_first, beaten, finished

VAN = {"names": ("Van", "")}


def result_of(record, clock=None):
    return partial(RivalResultScreen, record, challenge_in(record.game, record.players), clock or count().__next__)


def fits(words):
    return words.visual.get_height(words.styles, words.size.width) <= words.size.height


@ui_test
async def test_enter_plays_the_next_rival_with_the_chosen_deck_and_coach():
    beat_first(2)
    async with running(partial(TournamentScreen, "lbx"), **VAN) as user:
        assert "2 of 8 beaten" in user.text and "Good things" in user.text
        await user.press("down", "enter")
        assert "Beat the rivals above to meet Captain Fizz." in user.text
        await user.press("end", "right", "up", "right")
        await user.click("Grandpa Turnip   next")
        record = user.page.record
        assert isinstance(user.page, GreetingScreen) and "Go on, win the first few." in user.text
        assert (record.players[0].deck, record.players[1].rival, record.is_coached) == ("Hunter", "turnip", True)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
@ui_test
async def test_all_that_is_said_of_a_rival_fits_the_smallest_terminal(game, language):
    async with running(partial(TournamentScreen, game), language=language, ascii=True) as user:
        for rival in LADDERS[game]:
            assert user.text.count(rival.text("name", Translator(language))) >= 2
            assert all(map(fits, user.page.query(Words)))
            await user.press("down")


@ui_test
async def test_a_game_under_way_is_continued_and_its_win_is_kept():
    record = against("pip")
    record.begin()
    SaveFile().write(record)
    async with running(partial(TournamentScreen, "lbx", "Van")) as user:
        assert "under way" in user.text
        await user.press("enter", "enter")
        table = user.page.controller
        assert table.session.record.seed == record.seed
        table.apply(partial(table.session.play, P2, CONCEDE))
        await user.settle()
        assert beaten() == {"pip"}


@ui_test
async def test_a_loss_tells_the_idea_and_leads_to_its_lesson():
    async with running(result_of(finished("dot", won=False))) as user:
        assert "When to take an action (rule L9)" in user.text and "would win the battle" in user.text
        await user.click("Lesson: Taking an action")
        assert "Lesson 4/" in user.text


@ui_test
async def test_a_win_leads_to_the_next_rival_but_not_by_a_held_enter():
    now = [0]
    async with running(result_of(finished("pip", won=True), lambda: now[0])) as user:
        await user.press("enter")
        assert "Van beats Pip Boxhead" in user.text
        now[0] += 5
        await user.press("enter")
        assert user.page.record.players[1].rival == "dot"


@ui_test
async def test_the_eighth_win_is_celebrated():
    beat_first(7)
    async with running(result_of(finished("abacus", won=True))) as user:
        assert "Van is the champion!" in user.text and user.page.query("#trophy")
        await user.press("enter")
        assert "Van is the champion" in user.text and user.text.count("✓") == 8


def test_an_unknown_rival_gets_the_usual_result():
    record = finished("pip", won=True)
    record.players = record.players[0], replace(record.players[1], rival="from-the-future")
    assert isinstance(rival_result_screen(record), ResultScreen)


@ui_test
async def test_learn_and_the_end_of_the_course_lead_here():
    async with running(LearnScreen) as user:
        await user.click("Soukou Musume TCG: tournament")
        assert "Mimi Muffin" in user.text
        await user.press("escape", "home", "down", "enter", "end", "enter")
        assert "Pip Boxhead" in user.text


@pytest.mark.parametrize(("answer", "kept"), [("enter", {"pip"}), ("escape", set())])
@ui_test
async def test_wins_without_a_name_are_offered_to_whoever_gives_one(answer, kept):
    beat_first(1, player="Player 1")
    async with running(partial(TournamentScreen, "lbx")) as user:
        await user.press("end", "up", "up", "enter", *"Mia", "enter")
        assert "Were Player 1's wins yours, Mia?" in user.text
        await user.press(answer)
        assert f"{len(kept)} of 8 beaten" in user.text
    assert beaten(player="Mia") == kept


@ui_test
async def test_so_are_they_to_a_name_that_was_given_elsewhere():
    beat_first(2, "musume", player="Player 1")
    async with running(partial(TournamentScreen, "musume"), names=("Mia", "")) as user:
        await user.press("enter")
        assert "2 of 8 beaten" in user.text
