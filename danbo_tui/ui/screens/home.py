"""The home screen. It must paint at once, so it imports neither the engines nor the card models."""

import asyncio
from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.worker import Worker

from danbo_tui.storage.save_index import glance_for_unfinished, search_for_unfinished
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.standing import StandingLine
from danbo_tui.ui.widgets.words import Words

# Each entry's name among the `home` messages, and its key.
KEYS = {
    "continue": "c", "lbx": "1", "musume": "2", "learn": "t", "decks": "d", "replays": "w", "rules": "r",
    "settings": "s", "language": "l", "quit": "q",
}  # fmt: skip
ON_THE_KEY_BAR = ("language", "quit")
SCORE_KEY = "p"
ROOMY_HEIGHT = 46


class HomeScreen(Page[None]):
    CSS_PATH = []  # The base sheet is enough.

    def __init__(self, welcome: bool = False) -> None:
        """With `welcome`, the course is offered before anything else."""
        super().__init__()
        self._welcome = welcome
        self._menu = Menu()
        self._standing = StandingLine()
        self._entries: list[str] = []
        self._can_continue = bool(glance_for_unfinished())

    def compose(self) -> ComposeResult:
        yield Diorama(DioramaModel("DANBO"))
        yield Words(classes="heading")
        yield self._standing
        with Center():
            yield self._menu
        yield Words(classes="trouble")

    def about(self) -> str:
        return self.say("home.about")

    def update_text(self) -> None:
        say, trouble = self.say, self.danbo.settings_trouble
        self.query_one(".heading", Words).show(say("home.welcome" if self._welcome else "home.tagline"))
        self.query_one(".trouble", Words).show(trouble.text(say) if trouble else "")
        self.query_one(".trouble").display = bool(trouble)
        self._standing.show_pair(None)
        at_first = "learn" if self._welcome else ""
        self._list_entries(self._entries[self._menu.index] if self._entries else at_first)

    def _list_entries(self, marked: str = "") -> None:
        self._entries = [name for name in KEYS if name != "continue" or self._can_continue]
        self._menu.show(map(self._choice, self._entries), self._entries.index(marked) if marked in self._entries else 0)

    def _choice(self, name: str) -> Choice:
        label = Content.assemble((KEYS[name], "$accent"), "  ", (self.say(f"home.{name}.label"), "bold"))
        return Choice(label, self._action(name), self.say(f"home.{name}.line"))

    def _action(self, name: str) -> Callable[[], object]:
        if name == "language":
            return self.danbo.switch_language
        return self.app.exit if name == "quit" else partial(self._open, name)

    def _open(self, name: str) -> None:
        if self._welcome:
            self._welcome = False
            self.danbo.change(welcomed=True)
        router = self.router
        screens: dict[str, Callable[[], None]] = {
            "continue": partial(router.open_saved_games, finished=False),
            "lbx": partial(router.open_setup, "lbx"),
            "musume": partial(router.open_setup, "musume"),
            "learn": router.open_learn,
            "decks": router.open_decks,
            "replays": partial(router.open_saved_games, finished=True),
            "score": router.open_score,
            "rules": router.open_rules,
            "settings": router.open_settings,
        }
        screens[name]()

    def commands(self) -> list[PageCommand]:
        say = self.say
        entries = [
            PageCommand(KEYS[name], say(f"home.{name}.label"), self._action(name), shown=name in ON_THE_KEY_BAR)
            for name in self._entries
        ]
        score = PageCommand(SCORE_KEY, say("home.score"), self._action("score"))
        return [PageCommand("enter", say("app.choose"), self._menu.choose), score, *entries]

    def all_commands(self) -> list[PageCommand]:
        # There is nowhere to go back to, and one Esc too many should not end the program.
        return [command for command in super().all_commands() if command.key != "escape"]

    def on_screen_resume(self) -> None:
        self._standing.reload()
        self.workers.cancel_node(self)
        if (found := glance_for_unfinished()) is None:
            self.call_after_refresh(self._start_search)
        elif found != self._can_continue:
            self._can_continue = found
            self._list_entries()

    def _start_search(self) -> None:
        if self.is_active:
            _: Worker[None] = self.run_worker(self._search, exclusive=True)

    async def _search(self) -> None:
        """Among many saves, an old unfinished one is looked for after the paint. The mark stays on its entry."""
        found = await asyncio.to_thread(search_for_unfinished)
        if found != self._can_continue:
            self._can_continue = found
            self.refresh_words()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._standing and self._standing.content and self.is_active:
            self._open("score")

    def on_resize(self) -> None:
        self.set_class(self.app.size.height < 28, "-tight")
        self._menu.space_out(self.app.size.height >= ROOMY_HEIGHT)
