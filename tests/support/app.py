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
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet
from textual.keys import _character_to_key, key_to_character

from danbo_tui.storage.settings import save_settings
from danbo_tui.ui.app import DanboApp
from danbo_tui.ui.screens.table.screen import TableScreen

_parse_rules = Stylesheet._parse_rules
_parsed = {}


def _parse_rules_once(sheet, *source, **options):
    """Every app has the same style sheets, and Textual would parse them again for each."""
    key = source, frozenset(options.items()), frozenset(sheet._variables.items())
    if key not in _parsed:
        _parsed[key] = _parse_rules(sheet, *source, **options)
    return _parsed[key]


Stylesheet._parse_rules = _parse_rules_once

_paint = Compositor.render_update


def ui_test(test):
    """Lets pytest run an `async def` test."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


@asynccontextmanager
async def running(
    first=None, *, size=(80, 24), language="en", ascii=False, colors="truecolor", every_frame=False, **settings
):
    """The app with `first()` on top of home. Motion is off and the course was offered, unless `settings` differ.

    The screen is painted whenever it has settled, and with `every_frame` on the way there too, as on a terminal.
    """
    save_settings(**{"motion": False, "welcomed": True, **settings})
    # Not by COLORTERM, which Rich doesn't read on Windows.
    with mock.patch("textual.constants.COLOR_SYSTEM", colors or "standard"), mock.patch.dict(os.environ, TERM="xterm"):
        app = DanboApp(first, language, ascii)
    with mock.patch.object(Compositor, "render_update", _paint if every_frame else lambda *_, **__: None):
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
        """Waits until no message is left to handle, the last move is saved, and the screen is painted."""
        quiet = 0
        while quiet < 2 and self.app.is_running and not self.app._exit and not self.app._exception:
            page = self.page
            await self._let_messages_be_handled()
            if not self.app.screen_stack:
                return
            if isinstance(self.page, TableScreen) and self.page.controller:
                self.page.controller.autosave.catch_up()
            self.page._on_timer_update()
            await asyncio.sleep(0)
            busy = page is not self.page or any(node.message_queue_size for node in self._nodes)
            quiet = 0 if busy else quiet + 1
        if quiet == 2:
            _paint(self.page._compositor, screen_stack=self.app._background_screens)

    @property
    def _nodes(self):
        return [self.app, *self.page.walk_children(with_self=True)] if self.app.screen_stack else []

    async def _let_messages_be_handled(self):
        """Pilot finds out by sending every widget a message, which is slow. That is left for a handler that waits."""
        loop = asyncio.get_running_loop()
        for _ in range(100):
            await asyncio.sleep(0)
            if not loop._ready:
                break
        if loop._ready or not all(node._message_queue.ready_event._waiters for node in self._nodes):
            await self.pilot._wait_for_screen()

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
