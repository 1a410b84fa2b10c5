"""Learning together, as an entry of Learn."""

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.hotseat.record import Options
from danbo_tui.ui.screens.learn.contents import LearnScreen
from tests.support.app import running, ui_test


@pytest.mark.parametrize("game", GAME_NAMES)
@ui_test
async def test_learn_starts_a_teaching_game_for_two(game):
    async with running(LearnScreen) as user:
        await user.click(f"{user.app.say(f'word.{game}')}: learning together")
        assert "learning together" in user.text
        await user.press("enter")
        record = user.page.record
    assert (record.game, record.options) == (game, Options(open_hands=True, teaching=True))
    assert not any(player.bot for player in record.players)
