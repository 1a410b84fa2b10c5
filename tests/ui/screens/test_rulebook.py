import pytest

from danbo_tui.teach.rulebook import rule
from danbo_tui.teach.rulebook.pages import book
from danbo_tui.ui.screens.rulebook import RulebookScreen
from danbo_tui.ui.widgets.book import Book
from tests.support.app import running, ui_test


def at_top(user):
    shown = user.page.query_one(Book)
    return shown.sections[shown.index].heading


@pytest.mark.parametrize("language", ["en", "ja"])
@ui_test
async def test_the_contents_fit_and_a_long_rule_can_be_read_by_arrows_and_enter(language):
    async with running(lambda: RulebookScreen("M10"), language=language) as user:
        await user.press("down")
        assert at_top(user).startswith("M11")
        ending = rule("M11").example.in_language(language)[-5:]
        assert ending not in user.text
        await user.press("enter")
        user.send(*["down"] * 14)
        await user.settle()
        assert ending in user.text
        await user.press("pagedown", "left")
        assert "▸ M12" in user.text
        for key in ("home", "pagedown", "end"):
            await user.press(key)
            assert "…" not in user.text
        assert at_top(user) == book(user.app.say)[-1].title


@ui_test
async def test_searching_and_coming_back():
    async with running(RulebookScreen) as user:
        await user.press("/")
        await user.type("たいきゃく")
        assert "Retreat / 退却" in user.text
        await user.press("enter", "down", "escape")
        assert at_top(user) == "M9 Retreating"
        assert "Contents" in user.text
        await user.press("/")
        await user.type("a[/]b(")
        assert "0 found" in user.text
        assert '"a[/]b("' in user.text
        await user.press("enter", "enter", "down", "escape", "escape")
        assert not isinstance(user.page, RulebookScreen)


@ui_test
async def test_shortcuts_the_mouse_and_a_change_of_language_or_size():
    async with running(RulebookScreen) as user:
        await user.click("Action step")
        assert at_top(user) == "L9 Action step"
        await user.resize(200, 50)
        assert "Action / アクション" in user.lines[3]
        user.app.switch_language()
        await user.settle()
        assert at_top(user) == "L9 アクションステップ"
        await user.press("g")
        assert at_top(user) == "用語集"
        await user.press("m")
        assert at_top(user) == "装甲娘TCG"
