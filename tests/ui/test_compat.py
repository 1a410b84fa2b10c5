"""Each private name of Textual's that danbo uses still does what danbo needs."""

import ast
import importlib
import sys
from pathlib import Path

import pytest
from textual import events

from danbo_tui.ui import compat
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.words import Words
from tests.support.app import running, ui_test


def private_names(source):
    """The private modules and names that a file imports from Textual."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (start + each.name for each in node.names)
            yield from (name for name in names if name.startswith("textual.") and "._" in name)


def test_no_other_file_imports_a_private_name():
    files = Path(compat.__file__).parent.rglob("*.py")
    assert [path.name for path in files if any(private_names(path.read_text(encoding="utf-8")))] == ["compat.py"]


def test_keys_have_the_names_that_commands_use():
    assert [compat.key_name(each) for each in "a? "] == ["a", "question_mark", "space"]
    assert [compat.KITTY_KEYS[each] for each in ("27u", "1A", "57414u")] == ["escape", "up", "enter"]


def test_the_decoder_reads_whole_sequences():
    decoder = compat.Decoder()
    assert [key.key for each in ("\r", "\x1bOA", "\x1b[49~") for key in decoder.keys(each)] == ["enter", "up"]
    [down] = decoder.mouse("\x1b[<0;10;5M")
    assert (type(down), down.x, down.y) == (events.MouseDown, 9, 4)


def test_the_driver_looks_up_the_names_that_are_replaced(monkeypatch):
    windows = sys.platform == "win32"
    driver = importlib.import_module("textual.drivers.win32" if windows else "textual.drivers.linux_driver")
    reader = driver.EventMonitor.run if windows else driver.LinuxDriver.run_input_thread
    before = {name: getattr(driver, name) for name in ["XTermParser", *([] if windows else ["getincrementaldecoder"])]}
    for name, value in before.items():
        monkeypatch.setattr(driver, name, value)
    compat.use_parser(object)
    for name, value in before.items():
        assert name in reader.__code__.co_names and getattr(driver, name) is not value


class Faulty(Page):
    def on_key(self):
        hand = ["SECRET-CARD"]
        raise KeyError(hand[0])


@ui_test
async def test_an_exception_is_kept_and_not_printed(capfd):
    with pytest.raises(KeyError):
        async with running(Faulty) as user:
            await user.press("x")
    assert isinstance(user.app.crash, KeyError)
    assert "SECRET" not in "".join(capfd.readouterr())


@ui_test
async def test_a_marked_widget_survives_recomposing():
    async with running(Page) as user:
        kept, dropped = Words(classes=compat.SURVIVES_RECOMPOSE), Words()
        await user.page.mount(kept, dropped)
        await user.page.recompose()
        assert list(user.page.query(Words)) == [kept]


class Shut(Page):
    is_open = False

    def allows_click(self, event):
        return self.is_open

    def commands(self):
        return [PageCommand("x", "Leave", self.back)]


@ui_test
async def test_a_click_is_filtered_before_a_widget_gets_it():
    async with running(Shut) as user:
        page = user.page
        await user.click("Leave")
        assert user.page is page
        page.is_open = True
        await user.click("Leave")
        assert user.page is not page


@ui_test
async def test_a_screens_lines_are_all_that_it_shows():
    async with running(Shut) as user:
        lines = compat.screen_lines(user.page)
        assert [line.cell_length for line in lines] == [80] * 24 and "Leave" in lines[-1].text
