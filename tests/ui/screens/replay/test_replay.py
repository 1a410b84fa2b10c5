from functools import partial

import pytest

from danbo_tui.storage.saves import read_save
from danbo_tui.ui.screens.replay.mode import replay_table
from danbo_tui.ui.screens.result import ResultScreen
from danbo_tui.ui.screens.table.game_mode import GameMode
from danbo_tui.ui.screens.table.inspector import InspectorScreen
from danbo_tui.ui.screens.table.log_screen import LogScreen
from tests.by_hand.test_random_adjustments import adjusted_game
from tests.support.app import running, ui_test
from tests.support.saves import kept, kept_data, list_saves, parsed
from tests.support.scenarios import read_scenarios
from tests.support.sessions import Clock


@pytest.mark.parametrize(("name", "size"), [("lbx-finished", (80, 24)), ("musume-finished", (120, 32))])
@ui_test
async def test_a_game_is_watched_to_its_end_and_back(name, size):
    record = kept(name)
    count = len(record.moves)
    async with running(partial(replay_table, record), size=size) as user:
        assert f"Move 0 of {count}" in user.text and " holds: " in user.text
        await user.press("right", "right", "left", "v")
        assert f"Move 1 of {count}" in user.text and "Van's view" in user.text and "カズ holds" not in user.text
        await user.click("Turn ↓")
        assert user.page.mode.cursor.stop.move in [opening.moves_made for opening in record.openings]
        await user.press("end")
        assert f"Move {count} of {count}" in user.text and " won" in user.text and "Play on" not in user.text
        for key, page in (("i", InspectorScreen), ("l", LogScreen)):
            await user.press(key)
            assert isinstance(user.page, page)
            await user.press("escape")
        await user.press("home")
        assert f"Move 0 of {count}" in user.text


@ui_test
async def test_playing_on_starts_a_new_save_and_exports_say_where_they_went(danbo_home):
    record = kept("lbx-finished")
    async with running(partial(ResultScreen, record, Clock(step=1)), size=(120, 30)) as user:
        await user.click("Watch the replay")
        await user.press("down", "down", "right", "s")
        assert "lbx-turn3-1.yaml" in "".join(line.strip("╱│ ") for line in user.lines)
        await user.press("enter", "x", "enter", "enter", *["down"] * 4, "enter")
        assert isinstance(user.page.mode, GameMode)
    (loaded,) = read_scenarios(danbo_home / "exports" / "lbx-turn3-1.yaml")
    assert loaded.position == record.opening_of(3).position
    assert "Turn 3" in (danbo_home / "exports" / "lbx-log-1.txt").read_text(encoding="utf-8")
    next_of_the_match, branch = sorted((read_save(path).moves for path in list_saves()), key=len)
    assert (next_of_the_match, branch) == ([], record.moves[: record.opening_of(3).moves_made + 1])


@ui_test
async def test_an_unfinished_game_shows_the_table_only(danbo_home):
    async with running(partial(replay_table, kept("musume-mid-effect"))) as user:
        await user.press("end", "v", "s", "p")
        assert "The table only" in user.text and "Not finished" in user.text
        assert user.page.mode.model.hands == (None, None) and user.page.mode.model.view.viewer is None
    assert not (danbo_home / "exports").exists() and not list_saves()


@ui_test
async def test_a_corrected_rule_and_a_failed_export_are_both_told(danbo_home):
    data = kept_data("lbx-finished")
    data["moves"][0] = "p1 done"
    async with running(partial(replay_table, parsed(data))) as user:
        assert "A rule was corrected since this game was saved" in user.text
        await user.press("right")
        assert "this move by Van can't be shown" in user.text
        (danbo_home / "exports").write_text("in the way")
        await user.press("x")
        assert "couldn't be written" in user.text


@pytest.mark.parametrize(("game", "seed"), [("lbx", 4), ("musume", 3)])
@ui_test
async def test_a_game_with_adjustments_is_replayed_in_ascii(game, seed):
    record, _ = adjusted_game(game, seed)
    async with running(partial(replay_table, record), ascii=True) as user:
        mode = user.page.mode
        while not mode.cursor.at_end:
            mode.cursor.step(1)
            mode.update_text()
        await user.press("l", "home")
        assert "adjusts the table by hand" in user.text and user.text.isascii()
