"""The home screen. It must paint at once, so whatever it leads to is imported only when it is chosen."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content

from danbo_tui.files.shelf import has_unfinished
from danbo_tui.ui.diorama import Diorama, Scene
from danbo_tui.ui.page import Command, Page
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

# Each entry's name among the `home` messages, its key, and its screen: a module under `ui`, a class, its arguments.
ENTRIES: dict[str, tuple[str, str, str, tuple[object, ...]]] = {
    "continue": ("c", "screens.shelf", "ShelfScreen", (False,)),
    "lbx": ("1", "screens.setup", "SetupScreen", ("lbx",)),
    "musume": ("2", "screens.setup", "SetupScreen", ("musume",)),
    "learn": ("t", "learn", "LearnScreen", ()),
    "decks": ("d", "builder", "DecksScreen", ()),
    "replays": ("w", "screens.shelf", "ShelfScreen", (True,)),
    "rules": ("r", "screens.rulebook", "RulebookScreen", ()),
    "settings": ("s", "screens.settings", "SettingsScreen", ()),
}
ROOMY_HEIGHT = 46


class HomeScreen(Page[None]):
    DEFAULT_CSS = """
    HomeScreen .heading { text-align: center; }
    HomeScreen Center { padding: 1 0; }
    HomeScreen.-tight Center { padding: 1 0 0 0; }
    HomeScreen Menu { width: 78; max-height: 20; }
    HomeScreen .trouble { padding: 0 1; max-height: 3; }
    """

    def __init__(self, welcome: bool = False) -> None:
        """With `welcome`, the course is offered before anything else."""
        super().__init__()
        self._welcome = welcome
        self._menu = Menu()
        self._entries: list[str] = []

    def compose(self) -> ComposeResult:
        yield Diorama(Scene("DANBO"))
        yield Words(classes="heading")
        with Center():
            yield self._menu
        yield Words(classes="trouble")

    def about(self) -> str:
        return self.say("home.about")

    def retell(self) -> None:
        say, trouble = self.say, self.danbo.settings_trouble
        self.query_one(".heading", Words).show(say("home.welcome" if self._welcome else "home.tagline"))
        self.query_one(".trouble", Words).show(trouble.text(say) if trouble else "")
        self.query_one(".trouble").display = bool(trouble)
        self._list_entries(self._entries[self._menu.index] if self._entries else "learn" if self._welcome else "")

    def _list_entries(self, marked: str = "") -> None:
        self._entries = [name for name in self._actions() if name != "continue" or has_unfinished()]
        choices = [self._choice(name, *self._actions()[name]) for name in self._entries]
        self._menu.show(choices, self._entries.index(marked) if marked in self._entries else 0)

    def _choice(self, name: str, key: str, run: Callable[[], object]) -> Choice:
        label = Content.assemble((key, "$accent"), "  ", (self.say(f"home.{name}.label"), "bold"))
        return Choice(label, run, self.say(f"home.{name}.line"))

    def _actions(self) -> dict[str, tuple[str, Callable[[], object]]]:
        screens = {name: (key, partial(self._open, name)) for name, (key, *_) in ENTRIES.items()}
        return {**screens, "language": ("l", self.danbo.switch_language), "quit": ("q", self.app.exit)}

    def _open(self, name: str) -> None:
        _, module, screen, arguments = ENTRIES[name]
        if self._welcome:
            self._welcome = False
            self.danbo.change(welcomed=True)
        self.app.push_screen(getattr(import_module(f"danbo_tui.ui.{module}"), screen)(*arguments))

    def commands(self) -> list[Command]:
        say, actions = self.say, self._actions()
        entries = [
            Command(actions[name][0], say(f"home.{name}.label"), actions[name][1], shown=name in ("language", "quit"))
            for name in self._entries
        ]
        return [Command("enter", say("app.choose"), self._menu.choose), *entries]

    def all_commands(self) -> list[Command]:
        # There is nowhere to go back to, and one Esc too many should not end the program.
        return [command for command in super().all_commands() if command.key != "escape"]

    def on_screen_resume(self) -> None:
        if ("continue" in self._entries) != has_unfinished():
            self._list_entries()

    def on_resize(self) -> None:
        self.set_class(self.app.size.height < 28, "-tight")
        self._menu.space_out(self.app.size.height >= ROOMY_HEIGHT)
