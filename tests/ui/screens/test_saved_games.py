import errno
import os
from functools import partial
from unittest import mock

from danbo_tui.core.moves import CONCEDE
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.storage.saves import read_save, read_summary
from danbo_tui.ui.screens.replay.mode import ReplayMode
from danbo_tui.ui.screens.saved_games import SavedGamesScreen
from tests.support.app import running, ui_test
from tests.support.saves import kept, kept_data, list_saves, store_save, with_another_deal
from tests.support.score import store_game
from tests.support.sessions import lbx_record, make, seated

CONTINUE, REPLAYS = partial(SavedGamesScreen, False), partial(SavedGamesScreen, True)


@ui_test
async def test_continue_returns_to_the_middle_of_an_effect_behind_the_curtain():
    path, made = store_save("musume-mid-effect"), len(kept("musume-mid-effect").moves)
    async with running() as user:
        await user.press("enter")
        assert "Van vs カズ" in user.text and "Van (Lance)" in user.text and "best of 3, 1-0" in user.text
        await user.press("enter")
        session = user.page.controller.session
        assert (session.awaiting, session.view.question.name, session.eyes) == (Awaiting.CURTAIN, "choose", None)
        await user.press("space", "1")
    assert list_saves() == [path] and len(read_save(path).moves) == made + 1


@ui_test
async def test_the_enter_that_continues_a_game_does_not_answer_its_question():
    make(seated(lbx_record(), store=SaveFile().write), "play HIGH", "play MID")
    async with running(CONTINUE) as user:
        await user.press("enter")
        with mock.patch("danbo_tui.hotseat.bounce.QUIET_SECONDS", 10**9):
            await user.press("enter")
        assert (
            user.page.controller.session.awaiting is Awaiting.ASKING
            and len(user.page.controller.session.record.moves) == 2
        )


@ui_test
async def test_a_corrected_rule_and_a_full_disk_are_told_at_the_table():
    store_save("old", with_another_deal("musume-mid-effect"))
    async with running(CONTINUE) as user:
        await user.press("c")
        assert "A rule was corrected" in user.text
        with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
            await user.press("space", "1")
        assert "NOT SAVED: No space left on device" in user.text


@ui_test
async def test_a_damaged_save_says_why_and_hides_no_other():
    os.utime(store_save("lbx-mid-effect"), (1, 1))
    damaged = store_save("a[b]", kept_data("lbx-mid-effect") | {"format": 2})
    before = damaged.read_bytes()
    async with running(CONTINUE, size=(200, 24)) as user:
        assert "Can't be opened: a[b].json" in user.text and "a[b].json:2: format: Format 2 is from" in user.text
        await user.press("enter")
        assert "This save can't be opened." in user.text
        await user.press("enter", "down", "right", "enter")
        assert isinstance(user.page.mode, ReplayMode)
    assert damaged.read_bytes() == before


@ui_test
async def test_deleting_asks_first():
    path = store_save("lbx-finished")
    async with running(REPLAYS) as user:
        assert " won" in user.text
        await user.press("right", "enter", "enter")
        assert path.exists()
        await user.press("d", "down", "enter")
        assert not path.exists() and "A game comes here when it ends" in user.text


@ui_test
async def test_the_list_follows_a_game_that_has_ended_meanwhile():
    session = seated(lbx_record(), store=SaveFile().write)
    async with running(CONTINUE, language="ja") as user:
        session.play(0, CONCEDE)
        await user.press("enter")
        assert isinstance(user.page.mode, ReplayMode)
        await user.press("escape")
        assert "とちゅうのゲームはありません" in user.text


@ui_test
async def test_the_marked_games_last_moves_are_shown_as_both_saw_them():
    make(seated(lbx_record(), store=SaveFile().write), "pass")
    with mock.patch.object(SavedGamesScreen, "set_timer", lambda page, delay, show: page.call_later(show) and None):
        async with running(CONTINUE) as user:
            assert "Van draws a card." in user.text


@ui_test
async def test_only_the_saves_in_sight_are_read():
    for _ in range(60):
        store_game()
    with mock.patch("danbo_tui.ui.screens.saved_games.read_summary", wraps=read_summary) as read:
        async with running() as user:
            await user.press("w")
            assert "Van" in user.text and 0 < read.call_count < 24
