"""Runs the app without a terminal, and reads its screen as text.

@ui_test
async def test_something():
    async with running(SomeScreen, size=(80, 24), language="ja") as user:
        await user.press("down", "enter")
        assert "..." in user.text
"""

import asyncio
import functools
import os
from contextlib import asynccontextmanager
from unittest import mock

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key, key_to_character

from danbo_tui.storage.settings import save_settings
from danbo_tui.ui.app import DanboApp
from danbo_tui.ui.screens.table.screen import TableScreen


def ui_test(test):
    """Lets pytest run an `async def` test."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


@asynccontextmanager
async def running(first=None, *, size=(80, 24), language="en", ascii=False, colors="truecolor", **settings):
    """The app with `first()` on top of home. Motion is off and the course was offered, unless `settings` differ."""
    save_settings(**{"motion": False, "welcomed": True, **settings})
    # Not by COLORTERM, which Rich doesn't read on Windows.
    with mock.patch("textual.constants.COLOR_SYSTEM", colors or "standard"), mock.patch.dict(os.environ, TERM="xterm"):
        app = DanboApp(first, language, ascii)
    async with app.run_test(size=size) as pilot:
        user = User(pilot)
        await user.settle()
        yield user


class User:
    """Someone at the keyboard. Unlike Pilot's, these presses don't sleep, so a whole game takes little time."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def page(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text for strip in self.page._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def settle(self):
        """Waits until no message is left to handle, the last move is saved, and the layout is up to date."""
        quiet = 0
        while quiet < 2 and self.app.is_running and not self.app._exit and not self.app._exception:
            page = self.page
            await self.pilot._wait_for_screen()
            if not self.app.screen_stack:
                return
            if isinstance(self.page, TableScreen) and self.page.controller:
                self.page.controller.autosave.catch_up()
            self.page._on_timer_update()
            await asyncio.sleep(0)
            nodes = [self.app, *self.page.walk_children(with_self=True)]
            busy = page is not self.page or any(node.message_queue_size for node in nodes)
            quiet = 0 if busy else quiet + 1

    async def press(self, *keys):
        """Each key is a character or one of Textual's key names."""
        for key in keys:
            self.send(key)
            await self.settle()

    def send(self, *keys):
        """Presses keys all at once, as a held key or a paste would. Follow it with `settle`."""
        for key in keys:
            name, character = (_character_to_key(key), key) if len(key) == 1 else (key, key_to_character(key))
            self.app.post_message(events.Key(name, character))

    async def type(self, text):
        self.send(*text)
        await self.settle()

    async def click(self, words):
        """Clicks on the last place where the screen shows `words`."""
        rows = [(row, line) for row, line in enumerate(self.lines) if words in line]
        assert rows, f"{words!r} is not on the screen:\n{self.text}"
        row, line = rows[-1]
        await self.click_at(cell_len(line[: line.rindex(words)]), row)

    async def click_at(self, x, y, again=False):
        """A click of its own, and not half of a double click, unless `again`."""
        if not again:
            self.app._clicked = None, float("-inf")
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        self.app._check_resize()
        await self.settle()
