"""From a lost game to its review, and from there to a mistake that is mended."""

import asyncio
from datetime import date
from functools import partial
from unittest import mock

from danbo_tui.bots import background
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.hotseat.record import Options
from danbo_tui.storage.mistakes import STORE, load_mistakes
from danbo_tui.storage.save_index import find_saves
from danbo_tui.teach.review.store import keep_review
from danbo_tui.ui.screens.learn.contents import LearnScreen
from danbo_tui.ui.screens.result import ResultScreen
from danbo_tui.ui.screens.review.screen import ReviewScreen
from tests.support.app import running, ui_test
from tests.support.practice import keep_thrown_mistake, thrown_review
from tests.support.reviews import thrown_game
from tests.support.saves import kept
from tests.support.table import make_move

no_bounces = mock.patch.object(BounceGuard, "allows", new=lambda *_: True)


async def finish_work(user):
    """A try's worker ends by moving the table on, which cancels it."""
    await asyncio.gather(*(worker.wait() for worker in user.app.workers), return_exceptions=True)
    await user.settle()


async def try_move(user, move):
    await make_move(user, move)
    await finish_work(user)


@no_bounces
@ui_test
async def test_a_game_of_a_match_is_reviewed_and_tried_again_and_the_match_stands():
    record = thrown_game()
    record.options = Options(best_of=3)
    keep_review(record, thrown_review())
    async with running(partial(ResultScreen, record)) as user:
        waiting = {each.path: each.path.read_bytes() for each in find_saves(finished=False)}
        await user.click("Review the game")
        await finish_work(user)
        assert "a blunder by Van" in user.text and "1 mistake waits" in user.text
        await user.press("enter", "enter")
        await finish_work(user)
        assert "is the move that was played" in user.text
        await try_move(user, "play GROWS")
        assert "is the best move" in user.text
        await user.press("enter", "left")
        assert "Van's chance of winning went from" in user.text
        await user.press("escape")
        assert "0 - 1" in user.text and "Next game" in user.text
    assert waiting and waiting == {each.path: each.path.read_bytes() for each in find_saves(finished=False)}
    assert len(load_mistakes().due(date.today())) == 1


@no_bounces
@ui_test
async def test_only_a_right_first_try_mends_a_mistake():
    keep_thrown_mistake()
    async with running(LearnScreen) as user:
        await user.press("enter", "t")
        await try_move(user, "play GROWS")
        assert "comes back tomorrow" in user.text
        await user.press("enter")
        await user.click("Your own mistakes")
        assert "Tomorrow" in user.text and "which the lesson" in user.text
        await user.press("enter")
        await try_move(user, "play GROWS")
        await user.press("enter")
        assert "0 to solve, 1 mended" in user.text
        STORE.path.write_text("{", encoding="utf-8")
        await user.press("escape")
        assert "! file trouble" in user.text


@ui_test
async def test_the_graph_comes_first_and_leaving_ends_the_other_process():
    started = []

    def start(serve, real=background.start_worker):
        started.append(real(serve))
        return started[-1]

    with mock.patch.object(background, "start_worker", start):
        async with running(partial(ReviewScreen, kept("musume-finished")), language="ja", ascii=True) as user:
            await user.press("right")
            assert "ターン2" in user.text.replace(" ", "") and "50% " in user.text and "調べています" in user.text
            await user.press("escape")
            await asyncio.sleep(0)
            assert [process.returncode is not None for process in started] == [True]
