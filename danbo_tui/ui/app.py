"""The Textual app: settings, theme, and the way every key takes to a page."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import AwaitMount

from danbo_tui.core.words import Language
from danbo_tui.storage.settings import THEME_NAMES, read_settings, save_settings
from danbo_tui.text.translator import Translator
from danbo_tui.ui.compat import QuietApp
from danbo_tui.ui.protocols import Router
from danbo_tui.ui.router import ScreenRouter
from danbo_tui.ui.screens.home import HomeScreen
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.styles import BASE_SHEET
from danbo_tui.ui.styles.theme import TERMINAL, THEMES
from danbo_tui.ui.terminal.ascii_filter import AsciiFilter
from danbo_tui.ui.widgets.keys import CLICK, PALETTE_KEY, QUIT_KEYS, plain_key
from danbo_tui.ui.widgets.size_notice import is_too_small

if TYPE_CHECKING:
    from danbo_tui.bots.thinker import Thinker

FirstScreen = Callable[[], Screen[Any]]
DOUBLE_CLICK_SECONDS = 0.4


class DanboApp(QuietApp, inherit_bindings=False):
    """The home screen, with `first` on top of it. `language` and `ascii` override the settings for this run only."""

    TITLE = "danbo"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS_PATH = BASE_SHEET

    def __init__(self, first: FirstScreen | None = None, language: Language | None = None, ascii: bool = False) -> None:
        if os.environ.get("NO_COLOR") == "":
            del os.environ["NO_COLOR"]  # Empty means unset (no-color.org), but not to Textual.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        stored, self.settings_trouble = read_settings()
        self.settings = replace(stored, language=language or stored.language, ascii=ascii or stored.ascii)
        self.router: Router = ScreenRouter(self)
        self.last_press = ""
        self._clicked: tuple[object, float] = None, float("-inf")
        self._first = first
        self._ascii_filter = AsciiFilter()
        for theme in THEMES.values():
            self.register_theme(theme)
        self._apply_settings()

    def get_default_screen(self) -> Screen[None]:
        return HomeScreen(welcome=self._first is None and not self.settings.welcomed)

    def on_mount(self) -> None:
        if self._first:
            self.push_screen(self._first())

    # Settings

    @property
    def say(self) -> Translator:
        return Translator(self.settings.language)

    @property
    def ascii(self) -> bool:
        return self.settings.ascii

    @property
    def few_colors(self) -> bool:
        """Sixteen colours, or none."""
        return self.no_color or self.console.color_system not in ("truecolor", "256")

    def change(self, **changes: Any) -> None:
        """Changes settings, remembers them, and has every open page follow."""
        self.settings = replace(self.settings, **changes)
        self.settings_trouble = save_settings(**changes)
        self._apply_settings()
        for screen in self.screen_stack:
            if isinstance(screen, Page) and screen.is_mounted:
                screen.refresh_words()
                for widget in screen.walk_children(with_self=True):
                    widget.refresh()

    def _apply_settings(self) -> None:
        self.theme = TERMINAL if self.few_colors else self.settings.theme
        self.animation_level = "full" if self.settings.motion else "none"

    def get_line_filters(self) -> list[LineFilter]:
        filters = list(super().get_line_filters())
        return [*filters, self._ascii_filter] if self.ascii else filters

    def switch_language(self) -> None:
        self.change(language="ja" if self.settings.language == "en" else "en")

    def turn_theme(self, by: int = 1) -> None:
        self.change(theme=THEME_NAMES[(THEME_NAMES.index(self.settings.theme) + by) % len(THEME_NAMES)])

    # Keys

    @property
    def too_small(self) -> bool:
        return is_too_small(self.size)

    def accepts_click(self, time: float) -> bool:
        """The second half of a double click must not land on a page that the first half opened."""
        self.last_press = CLICK
        page, earlier = self._clicked
        self._clicked = self.screen, time
        return not self.too_small and (page is self.screen or time - earlier >= DOUBLE_CLICK_SECONDS)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self._take_key(event)
        elif isinstance(event, events.Paste) and not event.is_forwarded:
            await self._take_paste(event)
        elif not (isinstance(event, events.InputEvent) and self.too_small):
            await super().on_event(event)

    async def _take_paste(self, event: events.Paste) -> None:
        from danbo_tui.ui.screens.ask import refuse_paste
        from danbo_tui.ui.screens.paste_limits import paste_fault

        if self.too_small or not self.screen_stack:
            return
        if not self.screen.is_mounted:
            await AwaitMount(self.screen, [self.screen])
        if fault := paste_fault(event.text, self.say):
            refuse_paste(self.screen, fault)
        else:
            await super().on_event(event)

    async def _take_key(self, event: events.Key) -> None:
        if event.key in QUIT_KEYS:
            self.router.request_quit()
            return
        if self.too_small or not self.screen_stack:
            return
        page = self.screen
        if not page.is_mounted:
            await AwaitMount(page, [page])
        if not (isinstance(page, Page) and page.is_typing):
            event = plain_key(event)
        self.last_press = event.key
        if isinstance(page, Page) and (not page.admits(event) or page.run_command(event)):
            return
        if event.key == PALETTE_KEY:
            self.router.open_palette()
        else:
            await super().on_event(event)

    # The end

    @cached_property
    def thinker(self) -> "Thinker":
        from danbo_tui.bots.thinker import Thinker

        return Thinker()

    def on_unmount(self) -> None:
        if "thinker" in vars(self):
            self.thinker.close()

    def panic(self, *renderables: RenderableType) -> None:
        """How Textual gives up when it can't read the keyboard."""
        with self.console.capture() as report:
            self.console.print(*renderables)
        self.crash = self.crash or RuntimeError(Text.from_ansi(report.get()).plain)
        super().panic()
