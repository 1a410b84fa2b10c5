import asyncio
import io
import math
import subprocess
import sys

import pytest

from danbo_tui.bots import thinking
from danbo_tui.bots.players import POLICIES, choose
from danbo_tui.bots.thinker import Thinker
from danbo_tui.core.rng import Rng
from tests.support.bots import positions


@pytest.fixture(scope="module")
def question():
    """A view with several sensible answers, and its matchup."""
    games = positions("lbx", games=1)
    policy = POLICIES["lbx"](games[0].matchup)
    game = next(game for game in games[::-1] if len(policy.options(game, game.legal_moves())) > 2)
    return game.view(game.question.seat), game.matchup


@pytest.fixture
def thinker():
    """One with time to spare, so that a busy machine changes no answer."""
    thinker = Thinker(seconds=120)
    yield thinker
    thinker.close()


def test_hard_thinks_in_another_process_that_outlasts_a_cancellation(thinker, question, monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, io.StringIO())

    async def think_again():
        first = asyncio.create_task(thinker.think("hard", *question, 1))
        await asyncio.sleep(0)
        first.cancel()
        with pytest.raises(asyncio.CancelledError):
            await first
        return await thinker.think("hard", *question, 2)

    expected = choose("hard", *question, Rng(2), iterations=thinking.MOST_PLAYOUTS)
    monkeypatch.setattr("danbo_tui.bots.thinker.choose", None)
    thinker.warm_up()
    process = thinker._worker.process
    assert asyncio.run(think_again()) == expected
    assert thinker._worker.process is process
    thinker.close()
    assert process.poll() is not None


@pytest.mark.parametrize(("deadline", "given_up"), [(math.inf, {7}), (0, set())])
def test_a_search_that_is_given_up_or_out_of_time_makes_no_playout(question, monkeypatch, deadline, given_up):
    monkeypatch.setattr("danbo_tui.bots.search.playout", None)
    assert thinking.answer(thinking.Request(7, *question, 1, deadline), given_up) == choose("normal", *question, Rng(1))


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_the_other_levels_need_no_process(thinker, question, level, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", None)
    assert asyncio.run(thinker.think(level, *question, 5)) == choose(level, *question, Rng(5))


def test_normal_stands_in_if_the_process_dies_and_the_next_question_starts_another(thinker, question):
    async def think_while_it_dies():
        task = asyncio.create_task(thinker.think("hard", *question, 1))
        await asyncio.sleep(0)
        thinker._worker.process.kill()
        thinker._worker.process.wait()
        return await task

    assert asyncio.run(think_while_it_dies()) == choose("normal", *question, Rng(1))
    thinker.warm_up()
    assert thinker._worker.is_alive()


def test_normal_stands_in_if_no_process_can_start(thinker, question, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert asyncio.run(thinker.think("hard", *question, 1)) == choose("normal", *question, Rng(1))


def test_the_process_ends_when_its_parents_pipe_closes(thinker):
    thinker.warm_up()
    thinker._worker.process.stdin.close()
    assert thinker._worker.process.wait() == 0
