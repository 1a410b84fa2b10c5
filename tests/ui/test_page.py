import pytest
from textual import events

from danbo_tui.ui.screens.ask import AskScreen, AskTextScreen
from danbo_tui.ui.screens.home import HomeScreen
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words
from tests.support.app import running, ui_test


class Counter(Page):
    """Has no widget that can take the focus."""

    def __init__(self, extra=0):
        super().__init__()
        self.ran, self.seen, self.open, self.extra = [], [], True, extra

    def compose(self):
        yield Words()

    def update_text(self):
        self.query_one(Words).show(self.say("app.rules"))

    def about(self):
        return "Counts a[/]b."

    def admits(self, event):
        self.seen.append(event.key if isinstance(event, events.Key) else "click")
        return self.open

    def commands(self):
        keys = [("p", "Pass [/]"), ("1", "One"), ("space", "Lift"), ("slash", "Find")]
        keys += [(f"f{number + 2}", f"Filler {number}") for number in range(self.extra)]
        shown = [PageCommand(key, label, lambda key=key: self.ran.append(key)) for key, label in keys]
        return [*shown, PageCommand("z", "Quiet one", lambda: self.ran.append("z"), shown=False)]


@ui_test
async def test_a_command_runs_by_key_by_click_and_from_the_palette():
    async with running(Counter) as user:
        page = user.page
        await user.press("p", "/")
        await user.click("One")
        await user.press("ctrl+p")
        user.send(*"quiet", "enter")
        await user.settle()
        assert user.page is page
        assert page.ran == ["p", "slash", "1", "z"]
        assert "Quiet one" not in user.text


@ui_test
async def test_full_width_and_capital_keys_are_the_plain_ones():
    async with running(Counter) as user:
        await user.press("１", "Ｐ", "P", "\u3000", "／")
        assert user.page.ran == ["1", "p", "p", "space", "slash"]


@ui_test
async def test_a_page_sees_keys_and_clicks_first_and_can_swallow_them():
    async with running(Counter) as user:
        user.page.open = False
        await user.press("p", "escape")
        await user.click("One")
        assert (user.page.seen, user.page.ran) == (["p", "escape", "click"], [])


@ui_test
async def test_a_full_key_bar_drops_its_last_commands_but_not_help_or_esc():
    async with running(lambda: Counter(extra=9)) as user:
        bar = user.lines[-1]
        assert bar.startswith(" p Pass [/]  1 One  space Lift  / Find")
        assert bar.endswith("? Help  esc Back ")
        assert "Filler 8" not in bar
        await user.resize(200, 50)
        assert "Filler 8" in user.lines[-1]


@ui_test
async def test_help_lists_every_key_and_esc_goes_back():
    async with running(Counter) as user:
        await user.press("？")
        assert all(words in user.text for words in ("Counts a[/]b.", "Quiet one", "ctrl+p"))
        await user.press("escape", "escape")
        assert isinstance(user.page, HomeScreen)


@ui_test
async def test_a_change_of_language_retells_the_open_pages_and_keeps_their_state():
    async with running(Counter) as user:
        await user.press("p", "ctrl+p")
        await user.click("にほんご")
        assert "ルール" in user.lines[0]
        assert "もどる" in user.lines[-1]
        assert user.page.ran == ["p"]


@ui_test
async def test_a_small_window_shows_only_the_size_needed_takes_no_input_and_loses_nothing():
    async with running(Counter) as user:
        before = user.text
        await user.resize(60, 20)
        assert "80 x 24" in user.text and "60 x 20" in user.text
        assert "Rules" not in user.text and "Pass" not in user.text
        await user.press("p", "escape")
        await user.click_at(2, 19)
        await user.resize(80, 24)
        assert (user.text, user.page.seen) == (before, [])


@ui_test
async def test_a_page_that_was_covered_while_the_window_grew_has_no_notice():
    async with running(Counter, size=(40, 10)) as user:
        assert "80 x 24" in user.text
        await user.resize(100, 30)
        await user.press("escape")
        assert "Play LBX" in user.text


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+c"])
@ui_test
async def test_quitting_works_even_while_typing(key):
    async with running(lambda: AskTextScreen("Name?")) as user:
        await user.press(key)
    assert user.app.return_code == 0


@ui_test
async def test_a_question_is_answered_once_and_never_by_space():
    answers = []
    async with running(Counter) as user:
        user.app.push_screen(AskScreen("Sure, a[/]b?", [("No [/]", False), ("Yes", True)]), answers.append)
        await user.press("space")
        assert "Sure, a[/]b?" in user.text
        user.send("down", "enter", "enter")
        await user.settle()
        assert answers == [True]
        assert isinstance(user.page, Counter)


@ui_test
async def test_typing_is_taken_as_typed_and_a_fault_keeps_the_page_open():
    answers = []
    async with running(Counter) as user:
        fault = lambda text: "Too short" if len(text) < 3 else None  # noqa: E731
        user.app.push_screen(AskTextScreen("Name?", fault=fault), answers.append)
        await user.press("Ｐ", "enter")
        assert "Too short" in user.text
        user.app.post_message(events.Paste("\x1b"))
        user.send("?", "A", "enter", "enter")
        await user.settle()
        assert answers == ["Ｐ?A"]


@ui_test
async def test_a_menu_scrolls_wraps_turns_and_ignores_dimmed_choices():
    done = []

    class Long(Page):
        def compose(self):
            lines = [Choice(f"Line {number}", lambda number=number: done.append(number)) for number in range(40)]
            yield Menu([Choice("Dimmed"), Choice("Size", note="big", turn=done.append), *lines])

    async with running(Long) as user:
        await user.press("enter", "down", "left", "enter")
        await user.click("◂")
        await user.press("up", "up")
        assert "▸ Line 39" in user.text and "Dimmed" not in user.text
        await user.click("Line 30")
        assert done == [-1, 1, -1, 30]
