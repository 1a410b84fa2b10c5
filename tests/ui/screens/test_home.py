import pytest

from danbo_tui.storage.settings import STORE, load_settings
from danbo_tui.ui.screens.home import KEYS, HomeScreen
from danbo_tui.ui.screens.settings import SettingsScreen
from tests.support.app import running, ui_test


def marked(user):
    return next(line for line in user.lines if line.startswith("  ▸"))


@pytest.mark.parametrize("language", ["en", "ja"])
@ui_test
async def test_every_entry_is_whole_at_the_smallest_size_and_the_picture_fills_the_largest(language):
    async with running(language=language) as user:
        for name in KEYS.keys() - {"continue"}:
            assert user.app.say(f"home.{name}.line") in user.text
        await user.resize(200, 50)
        assert sum(line == "▄" * 200 for line in user.lines) >= 25


SCREENS = {
    "lbx": "SetupScreen", "musume": "SetupScreen", "learn": "LearnScreen", "decks": "DecksScreen",
    "replays": "SavedGamesScreen", "rules": "RulebookScreen", "settings": "SettingsScreen",
}  # fmt: skip


@pytest.mark.parametrize("name", SCREENS)
@ui_test
async def test_every_entry_opens_a_page_that_has_help_and_a_way_back(name):
    key, screen = KEYS[name], SCREENS[name]
    async with running() as user:
        await user.press(key)
        assert type(user.page).__name__ == screen
        await user.press("f1")
        assert type(user.page).__name__ != screen
        await user.press("escape", "escape", "escape", "space")
        assert isinstance(user.page, HomeScreen)


@ui_test
async def test_continue_is_there_and_marked_only_while_a_game_is_unfinished(monkeypatch):
    async with running(SettingsScreen) as user:
        for unfinished in (True, False):
            monkeypatch.setattr("danbo_tui.ui.screens.home.glance_for_unfinished", lambda now=unfinished: now)
            await user.press("escape")
            assert ("Continue" in user.text) == ("Continue" in marked(user)) == unfinished
            await user.press("s")


@ui_test
async def test_the_first_launch_offers_the_course_until_something_is_chosen():
    async with running(welcomed=False) as user:
        assert "New here?" in user.text and "Learn to play" in marked(user)
        await user.press("l")
        assert "はじめてですか" in user.text and "遊び方" in marked(user)
        await user.press("s", "escape")
        assert "はじめてですか" not in user.text
    assert (load_settings().welcomed, load_settings().language) == (True, "ja")


@ui_test
async def test_settings_take_effect_at_once_and_are_remembered():
    async with running(SettingsScreen) as user:
        await user.press("down", "right", "down", "enter")
        assert (user.app.theme, user.app.animation_level) == ("light", "full")
        await user.click("Reminders")
        await user.click("Player 2's name")
        await user.press(*"Kaz", "enter")
        await user.click("ASCII only")
        assert "< On >" in user.text and "▄" not in user.text
    stored = load_settings()
    assert (stored.theme, stored.motion, stored.reminders, stored.ascii) == ("light", True, False, True)
    assert stored.names == ("", "Kaz")


@ui_test
async def test_options_of_one_run_are_not_remembered():
    async with running(SettingsScreen, language="ja", ascii=True) as user:
        await user.press("down", "left")
    assert (load_settings().theme, load_settings().language, load_settings().ascii) == ("contrast", "en", False)


@ui_test
async def test_trouble_with_the_settings_file_is_on_the_screen():
    STORE.path.mkdir(parents=True)
    async with running() as user:
        assert "can't be read" in " ".join(user.text.split())
        await user.press("l")
        assert "終わる" in user.text


@ui_test
async def test_the_palette_leads_home_from_any_depth():
    async with running(SettingsScreen) as user:
        await user.press("?", "ctrl+p", "f1", "ctrl+p", *"home", "enter")
        assert user.app.screen_stack == [user.page]


@pytest.mark.parametrize("language", ["en", "ja"])
@ui_test
async def test_the_palette_lists_each_of_the_apps_commands_once(language):
    async with running(language=language, size=(80, 40)) as user:
        await user.press("ctrl+p")
        labels = [choice.label for choice in user.page._menu.choices]
        assert sum("にほんご" in label or "English" in label for label in labels) == 1
        assert len(set(labels)) == len(labels) == 14
