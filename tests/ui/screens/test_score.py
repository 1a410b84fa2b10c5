import subprocess
import sys
from functools import partial
from threading import Event

import pytest

from danbo_tui.storage.merges import load_merges
from danbo_tui.storage.save_index import GLANCED_AT, glance_for_unfinished
from danbo_tui.storage.saves import read_save, save_text
from danbo_tui.ui.screens import home
from danbo_tui.ui.screens.result import ResultScreen
from danbo_tui.ui.screens.score import screen
from danbo_tui.ui.screens.score.screen import ScoreScreen
from danbo_tui.ui.screens.settings import SettingsScreen
from danbo_tui.ui.screens.setup import SetupScreen
from tests.support.app import running, ui_test
from tests.support.saves import kept
from tests.support.score import store_game, store_review


async def sees(user, words):
    """Waits for what a thread is reading."""
    for _ in range(500):
        await user.settle()
        if words in user.text:
            return
        await user.pilot.pause(0.01)
    raise AssertionError(f"{words!r} never came:\n{user.text}")


def marked(user):
    return next(line for line in user.lines if "▸" in line)


@ui_test
async def test_home_says_how_the_pair_stand_and_a_click_opens_the_page():
    store_game("a[/]b")
    async with running() as user:
        await sees(user, "a[/]b leads Kaz 1-0")
        await user.press("l")
        await user.click("a[/]bがKazに1勝0敗")
        await sees(user, "1戦1勝0敗")
        store_game("a[/]b", winner="p2")
        await user.press("escape")
        await sees(user, "1勝1敗で五分五分")


def test_the_page_and_the_standing_need_none_of_the_heavy_libraries():
    path = store_game()
    path.write_text(save_text(read_save(path)), encoding="utf-8", newline="")
    store_review(path, 0.02)
    code = (
        "import sys, danbo_tui.score.standing; from danbo_tui.ui.screens.score.screen import *;"
        "print(*read_error_rates(load_history()).values(), {'pydantic', 'yaml'} & set(sys.modules))"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert ran.stdout.strip() == b"[0.02, None] set()"


@ui_test
async def test_an_old_unfinished_game_is_found_after_the_paint_and_at_once_the_next_time(monkeypatch):
    waiting = store_game(winner=None)
    for _ in range(GLANCED_AT):
        store_game()
    go_on, search = Event(), home.search_for_unfinished
    monkeypatch.setattr(home, "search_for_unfinished", lambda: go_on.wait(10) and search())
    async with running() as user:
        await user.press("down")
        row = user.lines.index(marked(user))
        assert "Continue" not in user.text
        go_on.set()
        await sees(user, "Continue")
        assert "Musume" in marked(user) and user.lines.index(marked(user)) == row
    assert glance_for_unfinished() is True
    store_game()
    store_game().replace(waiting)
    assert glance_for_unfinished() is None and not search()
    store_game(winner=None)
    assert glance_for_unfinished() is True


@ui_test
async def test_the_page_shows_its_progress_and_then_that_nothing_was_played(monkeypatch):
    go_on, load = Event(), screen.load_history
    monkeypatch.setattr(screen, "load_history", lambda progress: (progress(500, 2000), go_on.wait(10), load())[-1])
    async with running() as user:
        await user.press("p")
        await sees(user, "500 of 2,000")
        go_on.set()
        await sees(user, "there is no score")


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
@ui_test
async def test_arrows_and_enter_reach_every_chart_and_command(size):
    for number in range(12):
        store_game({"name": "Van", "deck": f"Deck {number}"}, f"[b]{'長' * 8}{number % 10}")
    store_review(store_game(game="musume"), 0.02)
    store_game().write_text("", encoding="utf-8")
    async with running(ScoreScreen, size=size) as user:
        await sees(user, "13 wins and 0 losses")
        assert "↓ more" in user.text
        seen = user.text
        await user.press("right")
        for _ in range(40):
            await user.press("down")
            seen += user.text
        assert "↓ more" not in user.text
        assert all(words in seen for words in ("By opponent", "Lately 2.0%", "Deck 11", "By deck in Soukou Musume"))
        await user.press("left", "down")
        assert "0 wins and 1 loss" in user.text
        await user.press("g", "g")
        assert "Score: Soukou Musume" in user.text and "Van" in marked(user) and "長" not in user.text
        await user.press("left", "right", "enter")
        assert "00000d.json" in "".join(line.strip(" │╱") for line in user.lines)


@ui_test
async def test_a_mistyped_name_is_merged_and_parted_again():
    store_game()
    store_game("Vna")
    async with running(ScoreScreen, names=("Vna", "Kaz")) as user:
        await sees(user, "Vna")
        await user.press("m", "enter")
        await user.click("Van")
        await user.press("down", "enter")
        assert "2 wins" in user.text and "Also played as Vna" in user.text
        assert user.app.settings.names == ("Van", "Kaz")
        await user.press("u", "enter")
        assert "Vna" in marked(user) and not load_merges().pairs
        await user.press("m", "enter", "enter", "enter")
        assert "already one player's" in user.text
        await user.press(*"Ami", "enter", "down", "enter")
        assert "Ami" in marked(user)


@ui_test
async def test_a_seats_name_is_picked_from_those_used_before_or_typed():
    for number in range(30):
        store_game(f"Old {number}", "Player 2")
    store_game("Ami", {"name": "Hard bot", "bot": "hard"}, winner=None)
    store_game()
    async with running(SettingsScreen, names=("Van", "Kaz")) as user:
        await user.click("Player 1's name")
        labels = [choice.label for choice in user.page._menu.choices]
        assert labels[:5] == ["Type a new name…", "Van", "Kaz", "Ami", "Old 29"] and len(labels) == 34
        await user.click("Kaz")
        assert user.app.settings.names == ("Kaz", "Van")
        await user.press("enter", "end")
        assert "Old 0" in marked(user)
        await user.press("home", "enter", *"Jin", "enter")
        assert user.app.settings.names == ("Jin", "Van")


@pytest.mark.parametrize("page", [partial(SetupScreen, "musume"), lambda: ResultScreen(kept("lbx-finished"))])
@ui_test
async def test_the_set_up_and_the_result_say_how_the_pair_stand(page):
    for winner in ("p1", "p2", "p2"):
        store_game(p2="カズ", winner=winner)
    async with running(page, names=("Van", "カズ")) as user:
        await sees(user, "カズ leads Van 2-1")
