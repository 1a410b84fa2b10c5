from dataclasses import replace
from unittest import mock

from danbo_tui.core.moves import PASS, read_move
from danbo_tui.hotseat.record import Options
from tests.support.app import ui_test
from tests.support.reviews import last_battle
from tests.support.sessions import AGAINST_A_BOT
from tests.support.table import at_table


@ui_test
async def test_a_slip_is_stopped_leads_to_the_better_move_and_can_be_played_anyway():
    record = replace(last_battle(), players=AGAINST_A_BOT, options=Options(coach=True))

    async def pass_and_wait(*more):
        await user.type(["p", *more])
        await user.app.workers.wait_for_complete()
        await user.settle()

    with mock.patch("subprocess.Popen", side_effect=OSError):
        async with at_table(record, reminders=False) as user:
            await pass_and_wait("1")
            assert not record.moves
            assert all(words in user.text for words in ('Are you sure about "Pass: no LBX"?', "100% to 0%", "Better:"))
            await user.press("enter")
            assert "Hint: Play" in user.text
            assert user.page.controller.prompts.current.does == read_move("play GROWS")
            await pass_and_wait()
            await user.press("y")
            assert record.moves[0] == (0, PASS)
