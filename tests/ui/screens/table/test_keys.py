"""Curtains, bounced keys, animations and the mouse."""

import asyncio
from unittest import mock

import pytest

from danbo_tui.hotseat.record import Options
from danbo_tui.lbx.events import ActionTaken
from danbo_tui.present.games import PRESENTERS
from danbo_tui.ui.screens.rulebook import RulebookScreen
from tests.support.app import ui_test
from tests.support.sessions import AGAINST_A_BOT, Clock, lbx_record, musume_record
from tests.support.table import at_table, carry_on, make_move


async def to_the_action_step(user):
    await user.press("space", "enter", "space", "enter")


@ui_test
async def test_enter_never_lifts_a_curtain_however_slowly_it_is_pressed():
    async with at_table(lbx_record()) as user:
        await user.press("space", *["enter"] * 6)
        assert "Kaz, press Space when Van has looked away" in user.text
        assert "Trooper" not in user.text


@pytest.mark.parametrize("keys", [["space"], ["\u3000"], ["left", "enter"]])
@ui_test
async def test_the_ways_to_lift_a_curtain_and_a_double_press_plays_no_card(keys):
    record = lbx_record()
    async with at_table(record, Clock()) as user:
        await user.press(*keys, keys[-1], keys[-1])
        assert "Cheer" in user.text
        assert record.moves == []


@ui_test
async def test_only_a_click_on_its_own_button_lifts_a_curtain():
    async with at_table(lbx_record()) as user:
        await user.click("press Space")
        assert "Cheer" not in user.text
        await user.click("Show my hand")
        await user.click("Impact 3000")
        assert "Van plays Heavy" in user.text


@pytest.mark.parametrize("key", ["enter", "p"])
@pytest.mark.parametrize("motion", [False, True])
@ui_test
async def test_a_held_key_never_answers_for_the_other_seat(key, motion):
    record, clock = lbx_record(), Clock()
    async with at_table(record, clock, motion=motion) as user:
        await to_the_action_step(user)
        clock.now += 1
        for wait in (0, 0.66, *[0.03] * 20):
            clock.now += wait
            await user.press(key)
        assert [seat for seat, _ in record.moves] == [0, 1, 0]


@ui_test
async def test_a_double_click_never_answers_for_the_other_seat():
    record = lbx_record()
    async with at_table(record, Clock()) as user:
        await to_the_action_step(user)
        await user.click("Pass")
        await user.click("Pass")
        assert len(record.moves) == 3


@pytest.mark.parametrize("key", ["enter", "space", "p", "x"])
@ui_test
async def test_any_key_skips_an_animation_and_answers_nothing(key):
    record = lbx_record()
    async with at_table(record, motion=True) as user:
        await to_the_action_step(user)
        await user.press("a")
        assert user.page.controller.animation
        await user.press(key)
        assert user.page.controller.animation is None
        assert "Kaz: take an action?" in user.text


@pytest.mark.parametrize("page", [[], ["i"], ["l"], ["enter"], ["e"], ["l", "enter"], ["escape"]])
@ui_test
async def test_one_key_hides_the_hand_from_any_page(page):
    async with at_table(musume_record(p1={"hand": ["RALLY"]}), size=(200, 50)) as user:
        await user.press("space", *page)
        assert user.app.screen_stack[1].controller.session.eyes == 0
        await user.press("h")
        assert "Rally" not in user.text and "Rock" not in user.text
        assert "press Space" in user.text


@ui_test
async def test_a_dimmed_card_says_why_and_leads_to_its_rule():
    record = lbx_record(p1={"hand": ["LATE"]})
    async with at_table(record) as user:
        await user.press("space", "１")
        assert "(L6)" in user.text
        assert record.moves == []
        await user.press("?")
        assert isinstance(user.page, RulebookScreen)
        assert "L6" in user.lines[0] + user.lines[1] + user.lines[2]


@ui_test
async def test_a_take_back_is_put_to_the_opponent_and_a_bounce_does_not_accept_it():
    record = lbx_record()
    async with at_table(record, Clock()) as user:
        await to_the_action_step(user)
        await user.press("a", "u", "enter", "enter")
        assert "Kaz: may Van take back a move?" in user.text
        assert "Van has seen 1 hidden card" in user.text
        await user.press("y")
        assert len(record.moves) == 2


@ui_test
async def test_a_resize_in_the_middle_of_a_choice_loses_nothing():
    async with at_table(musume_record(p1={"hand": ["RALLY"]})) as user:
        await user.press("space", "c", "right")
        for size in ((160, 45), (40, 10), (80, 24)):
            await user.resize(*size)
        assert "which unit gets Rally" in user.text
        await user.press("enter")
        assert "charges Lance" in "".join(
            line.text for line in user.page.controller.session.log.lines(user.page.controller.model.narrator)
        )


@ui_test
async def test_a_hint_names_a_move_and_goes_with_the_hand():
    async with at_table(lbx_record(options=Options(advice=True))) as user:
        await user.press("t")
        assert "Hint" not in user.text
        await user.press("space", "t")
        await user.app.workers.wait_for_complete()
        await user.settle()
        assert "Hint: " in user.text
        await user.press("h")
        assert "Hint" not in user.text


@ui_test
async def test_a_hint_that_another_page_interrupts_is_no_longer_promised():
    async def never(*question):
        await asyncio.Event().wait()

    async with at_table(lbx_record(options=Options(advice=True))) as user:
        with mock.patch.object(user.app.thinker, "think", never):
            await user.press("space", "t")
            assert "Looking for a good move" in user.text
            await user.press("l", "escape")
        assert "Looking for a good move" not in user.text


@ui_test
async def test_undo_cancels_a_thinking_bot():
    record = lbx_record(players=AGAINST_A_BOT)
    async with at_table(record) as user:
        user.page.mode.bot_pace = 60
        await make_move(user, "play HIGH")
        assert "Kaz is thinking" in user.text
        await user.press("u")
        await carry_on(user)
        assert record.moves == []
        assert not [worker for worker in user.app.workers if worker.is_running]


@ui_test
async def test_background_work_that_is_dropped_before_it_begins_is_never_called():
    async with at_table(lbx_record()) as user:
        dropped, kept = mock.AsyncMock(), mock.AsyncMock()
        user.page.controller.run_in_background(dropped)
        user.page.controller.run_in_background(kept)
        await user.settle()
        dropped.assert_not_called()
        kept.assert_awaited_once()


@ui_test
async def test_nothing_tells_how_an_action_ends_until_its_card_has_turned():
    async with at_table(lbx_record(p1={"deck": ["12 HIGH"]}), motion=True) as user:
        await to_the_action_step(user)
        with mock.patch.dict(PRESENTERS["lbx"].animation_seconds, {ActionTaken: 3600}):
            await user.press("a")
        assert "3000" in user.text
        assert "6000" not in user.text and "succeeds" not in user.text


@ui_test
async def test_the_menus_keys_work_on_the_menu():
    async with at_table(lbx_record()) as user:
        await user.press("space", "escape", "h")
        assert "press Space" in user.text


@ui_test
async def test_a_double_click_that_drifts_does_not_lift_the_next_curtain():
    async with at_table(lbx_record(), Clock(), reminders=False) as user:
        await user.press("space")
        await user.click_at(6, 22)
        await user.click_at(7, 22, again=True)
        assert "Kaz, press Space" in user.text


@pytest.mark.parametrize("before", [["space"], ["right"]])
@ui_test
async def test_a_double_enter_on_the_menu_does_not_fall_through_to_the_table(before):
    record = lbx_record()
    async with at_table(record, Clock()) as user:
        await user.press(*before)
        awaiting = user.page.controller.session.awaiting
        await user.press("escape", "enter", "enter")
        assert (user.page.controller.session.awaiting, record.moves) == (awaiting, [])


@ui_test
async def test_a_long_hand_is_paged_by_clicking_its_marks():
    async with at_table(musume_record(p1={"hand": ["13 PAPER", "MEND"]})) as user:
        await user.press("space")
        await user.click("9▸")
        await user.click("3▸")
        assert "Mend" in user.text
        await user.click("◂9")
        assert "◂3" in user.text
