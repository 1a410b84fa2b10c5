"""A move is saved just after it is painted. `settle` would save it, so some of these tests don't call that."""

import asyncio
import errno
from unittest import mock

import pytest

from danbo_tui.storage.saves import read_save
from danbo_tui.ui.screens.table.game_mode import game_table
from tests.support.app import running, ui_test
from tests.support.sessions import lbx_record

PATIENCE = 60


def saved_moves(home):
    return [move for path in home.glob("saves/*.json") for move in read_save(path).moves]


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


@ui_test
async def test_a_move_is_saved_without_another_key(danbo_home):
    async with running(lambda: game_table(lbx_record())) as user:
        await user.press("space")
        user.send("1")
        await until(lambda: saved_moves(danbo_home))
        assert len(saved_moves(danbo_home)) == 1


@ui_test
async def test_a_crash_while_a_move_is_being_drawn_does_not_lose_it(danbo_home):
    with pytest.raises(ZeroDivisionError), mock.patch("danbo_tui.ui.screens.table.autosave.PAINTED_SECONDS", 3600):
        async with running(lambda: game_table(lbx_record())) as user:
            await user.press("space")
            with mock.patch.object(user.page.controller, "redraw", side_effect=ZeroDivisionError):
                user.send("1")
                await until(lambda: user.app._exception)
    assert len(saved_moves(danbo_home)) == 1


@ui_test
async def test_quitting_asks_first_when_the_game_could_not_be_saved(danbo_home):
    async with running(lambda: game_table(lbx_record())) as user:
        with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
            await user.press("space", "1")
            assert "NOT SAVED: No space left on device" in user.text
            await user.press("ctrl+q")
            assert "could not be saved" in user.text
            await user.press("enter")
        await user.press("ctrl+q")
    assert len(saved_moves(danbo_home)) == 1
