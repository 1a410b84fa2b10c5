"""What may be pasted, what is said about copying, and keys that an input method changes or drops."""

import pytest
from textual import events

from danbo_tui.formats.decks.decks import read_deck
from danbo_tui.ui.screens.ask import AskTextScreen
from danbo_tui.ui.screens.builder.actions import ExportScreen
from danbo_tui.ui.screens.builder.decks import DecksScreen
from danbo_tui.ui.screens.builder.paste import PasteScreen
from danbo_tui.ui.screens.help import HelpScreen
from danbo_tui.ui.screens.rulebook import RulebookScreen
from danbo_tui.ui.screens.table.game_mode import game_table
from danbo_tui.ui.widgets.keys import plain_key
from tests.support.app import running, ui_test
from tests.support.sessions import lbx_record


async def paste(user, text):
    user.app.post_message(events.Paste(text))
    await user.settle()


@pytest.mark.parametrize("first", [None, DecksScreen, PasteScreen, lambda: game_table(lbx_record())])
@ui_test
async def test_a_paste_past_a_limit_is_refused_on_any_page(first):
    async with running(first) as user:
        page, before = user.page, user.text
        for text, limit in (("3 Achilles\r" * 200_000, "2000"), ("x" * 1_000_001, "1000000"), ("#\n" * 5001, "5000")):
            await paste(user, text)
            await paste(user, text)
            assert "too long to paste" in user.text and limit in user.text.replace(",", "")
            await user.press("enter")
            assert (user.page, user.text) == (page, before)


@ui_test
async def test_comments_do_not_count_against_a_list():
    async with running(DecksScreen) as user:
        await paste(user, "# a note\n" * 2001 + "3 LBX-001")
        assert isinstance(user.page, PasteScreen)


@ui_test
async def test_a_box_takes_the_first_line_with_words_and_says_when_that_does_not_fit():
    async with running(lambda: AskTextScreen("Who?"), language="ja") as user:
        await paste(user, "\nVan\nKaz")
        await paste(user, "x" * 998)
        assert "1,000文字まで" in user.text
        await user.press("enter")
        assert user.page.focused.value == "Van"


@pytest.mark.parametrize(
    ("terminal", "key", "sent"), [("Apple_Terminal", "Fn", False), ("iTerm.app", "Option", True), ("", "Shift", True)]
)
@ui_test
async def test_the_way_to_copy_is_the_terminals_own(terminal, key, sent, monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", terminal)
    monkeypatch.delenv("LC_TERMINAL", raising=False)
    async with running(lambda: ExportScreen(read_deck("3 Achilles", "lbx"), None)) as user:
        assert f"hold {key}" in user.text and ("Sent to the clipboard" in user.text) == sent


def test_only_width_and_case_are_undone():
    assert [plain_key(events.Key(each, each)).character for each in "Ｐ１？\u3000D²ª"] == [*"p1? d²ª"]


@ui_test
async def test_help_and_the_rules_need_no_question_mark():
    async with running(lambda: game_table(lbx_record())) as user:
        await user.press("space", "f1")
        assert isinstance(user.page, HelpScreen)
        await user.press("r")
        assert isinstance(user.page, RulebookScreen)
