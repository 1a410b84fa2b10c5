"""Random keys, clicks and resizes, from every screen. Set MONKEY_SEED to send others."""

import os
import random
import re
from pathlib import Path
from unittest import mock

import pytest

import danbo_tui.ui
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.ui.app import DanboApp
from danbo_tui.ui.screens.ask import AskScreen
from danbo_tui.ui.screens.home import HomeScreen
from danbo_tui.ui.screens.table.game_mode import GameMode
from danbo_tui.ui.screens.table.screen import TableScreen
from tests.support.app import running, ui_test
from tests.support.builder import held_searches
from tests.support.drafts import saved
from tests.support.practice import keep_thrown_mistake, reviewed_game
from tests.support.saves import NAMES, store_save

LBX, MUSUME = "1 enter enter", "2 enter enter"
DRAFT = "1 down down down down down down left left s"
CONCEDE = "escape end up up up enter enter y"
# Each screen or mode of the table, and the keys that lead to it from home.
STARTS = [
    ("HomeScreen", ""),
    ("HelpScreen", "?"),
    ("PaletteScreen", "ctrl+p"),
    ("SettingsScreen", "s"),
    ("RulebookScreen", "r"),
    ("SetupScreen", "2"),
    ("AskTextScreen", "d c r"),
    ("DeckChoiceScreen", "1 down down enter"),
    ("DeckCurtainScreen", "2 down down down down down down right s"),
    ("DraftScreen", DRAFT),
    ("DraftReadingScreen", f"{DRAFT} i"),
    ("DraftPicksScreen", f"{DRAFT} enter enter d"),
    ("DraftDecksScreen", "c end enter"),
    ("DraftAdjustScreen", "c end enter down enter"),
    ("SkippedFilesScreen", "d end enter"),
    ("GreetingScreen", "1 enter"),
    ("GameMode", LBX),
    ("GameMode", MUSUME),
    ("GameMode", "c enter"),
    ("GameMode", "c down enter"),
    ("InspectorScreen", "c enter i"),
    ("LogScreen", "c down enter l"),
    ("CommandMenu", f"{LBX} escape"),
    ("AskScreen", f"{LBX} escape end up up up enter"),
    ("ResultScreen", f"{LBX} {CONCEDE}"),
    ("BetweenGamesScreen", f"1 up up up right s enter {CONCEDE} escape c enter"),
    ("SavedGamesScreen", "c"),
    ("ScoreScreen", "p"),
    ("ReplayMode", "w enter"),
    ("ReviewScreen", "w end enter r"),
    ("DecksScreen", "d"),
    ("EditorScreen", "d enter"),
    ("EditorScreen", "d enter t"),
    ("BrowserScreen", "d l"),
    ("CardScreen", "d enter i"),
    ("PasteScreen", "d p"),
    ("ExportScreen", "d e"),
    ("WorkshopScreen", "d w"),
    ("SetScreen", "d w n enter"),
    ("CopyScreen", "d w n enter c"),
    ("FormScreen", "d w n enter c enter"),
    ("PickScreen", "d w n enter n down down enter"),
    ("NotesScreen", "d n x enter w"),
    ("LearnScreen", "t"),
    ("ExerciseListScreen", "t down enter"),
    ("LessonMode", "t down enter enter"),
    ("BuildingLessonScreen", "t down enter end up up enter"),
    ("CoachedGameScreen", "t down enter end up enter"),
    ("PuzzleMode", "t down down enter enter"),
    ("PositionScreen", "t end up up up enter"),
    ("CardPickerScreen", "t end up up up enter down down down enter"),
    ("MistakesScreen", "t end up up enter"),
    ("TournamentScreen", "2 end up enter"),
    ("RivalResultScreen", "2 end up enter enter enter escape end up up up up enter enter y"),
    ("RetryMode", "t enter"),
]
# Where the left arrow has other work, and there is an entry for leaving. By screen, or by route.
WAYS_OUT = {
    "ReplayMode": "enter up",
    "SettingsScreen": "up",
    "PositionScreen": "up",
    "EditorScreen": "up left left" + " down" * 9,
    "d enter t": "up right" + " down" * 9,
    "BuildingLessonScreen": "up " * 8 + "left" + " down" * 6,
}
PLAYED = ("GameMode", "LessonMode", "PuzzleMode", "RetryMode")
STEPS = 20
# The workshop's pages lead into one another, and are slow to reach, so their walks are shorter.
SHORT_WALKS = dict.fromkeys(("WorkshopScreen", "SetScreen", "CopyScreen", "PickScreen"), 4)
KEYS = [
    *["enter"] * 10, *["left", "right", "up", "down"] * 3, "space", "space", "escape", "tab", "shift+tab", "home",
    "end", "pageup", "pagedown", "backspace", "f1", "ctrl+p", *"123459apyn?[/]１あ",
]  # fmt: skip
SIZES = [(80, 24)] * 6 + [(81, 25), (116, 34), (170, 44), (120, 24), (40, 10), (1, 1)]


@pytest.fixture(autouse=True)
def a_lived_in_home(danbo_home):
    for name in NAMES:
        store_save(name)
    reviewed, oldest = reviewed_game(), SaveFile()
    oldest.write(reviewed)
    os.utime(oldest.path, (1e9, 1e9))
    keep_thrown_mistake(reviewed)
    os.utime(saved("musume", picks=24).path, (1e9, 1e9))
    (danbo_home / "cards").mkdir()
    (danbo_home / "cards" / "broken.yaml").write_text("game: lbx\ncards: [", encoding="utf-8")


def test_the_monkey_starts_from_every_screen():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(danbo_tui.ui.__file__).parent.rglob("*.py"))
    screens = set(re.findall(r"^class (\w+(?:Screen|Mode|Menu))\((?!NamedTuple|Protocol)", source, re.MULTILINE)) - {
        "TableScreen",
        "PlayedMode",
        "ClickFilterScreen",
        "BundleMenu",
        "_CardMenu",
    }
    assert screens == {name for name, _ in STARTS}


async def act(user, rng):
    chance = rng.random()
    if chance < 0.03 or user.app.too_small:
        await user.resize(*rng.choice(SIZES))
    elif chance < 0.18:
        await user.click_at(rng.randrange(user.app.size.width), rng.randrange(user.app.size.height))
    else:
        # Some keys come in a burst, before the screen has answered the first.
        own = [command.key for command in user.page.commands() if command.key]
        user.send(*(rng.choice(own if own and rng.random() < 0.25 else KEYS) for _ in range(rng.choice((1, 1, 3)))))
        await user.settle()


async def go_home(user):
    """By Esc, and where that opens a menu or a question, by its last answer."""
    await user.resize(80, 24)
    for _ in range(40):
        if isinstance(user.page, HomeScreen):
            return
        await user.press("escape")
        if isinstance(user.page, AskScreen):
            await user.press("end", "enter")
    pytest.fail(f"no way home from:\n{user.text}")


@pytest.mark.parametrize(("screen", "route"), STARTS)
@ui_test
async def test_no_crash_and_no_dead_end(screen, route):
    rng = random.Random(f"{os.environ.get('MONKEY_SEED', '')}{screen}{route}")
    with (
        mock.patch.object(DanboApp, "exit"),
        mock.patch.object(GameMode, "bot_pace", 0),
        mock.patch.object(BounceGuard, "allows", return_value=True),
        mock.patch("secrets.randbits", rng.getrandbits),
        held_searches(),
    ):
        names = "a[/]b", "[@click=app.quit]"
        async with running(language=rng.choice(["en", "ja"]), every_frame=True, names=names) as user:
            await user.press(*route.split())
            assert type(user.page.mode if isinstance(user.page, TableScreen) else user.page).__name__ == screen
            for _ in range(SHORT_WALKS.get(screen, STEPS)):
                if isinstance(user.page, HomeScreen) and rng.random() < 0.5:
                    await user.press(*route.split())
                await act(user, rng)
                assert user.app.too_small or user.lines[-1].strip(), "every screen has its key bar"
            await go_home(user)


@pytest.mark.parametrize(("screen", "route"), [start for start in STARTS if start[0] not in PLAYED][1:])
@ui_test
async def test_the_arrows_and_enter_alone_can_leave_every_screen(screen, route):
    async with running() as user:
        with mock.patch.object(BounceGuard, "allows", return_value=True), held_searches():
            await user.press(*route.split())
        page = user.page
        await user.press(*WAYS_OUT.get(route, WAYS_OUT.get(screen, "")).split())
        for _ in range(0 if screen in WAYS_OUT else 30):
            if page._key_bar._marked() is None and user.page is page:
                await user.press("left")
        await user.press("enter")
        assert page not in user.app.screen_stack


@ui_test
async def test_a_double_click_does_not_pass_through_to_the_next_page():
    async with running() as user:
        row = next(row for row, line in enumerate(user.lines) if "Play LBX" in line)
        await user.click_at(10, row)
        with mock.patch("danbo_tui.ui.app.DOUBLE_CLICK_SECONDS", 60):
            await user.click_at(10, row, again=True)
        assert type(user.page).__name__ == "SetupScreen"
