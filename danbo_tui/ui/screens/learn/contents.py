"""The list of a game's lessons and puzzles, and how far the learner has got."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content

from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.storage.progress import Kind, load_progress
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.deck_choice import SkippedFilesScreen
from danbo_tui.ui.screens.learn.course import lesson_section
from danbo_tui.ui.screens.learn.puzzle import puzzle_section
from danbo_tui.ui.screens.learn.sections import Place, Section
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.lines import bar
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

SECTIONS: dict[Kind, Callable[[GameName, Translator], Section]] = {"lessons": lesson_section, "puzzles": puzzle_section}
ROOMY_HEIGHT = 38


class LearnScreen(Page[None]):
    """The two games, and under each its sections. With `game`, it opens on that game's lessons."""

    def __init__(self, game: GameName | None = None) -> None:
        super().__init__()
        self._game = game
        self._menu = Menu()

    def compose(self) -> ComposeResult:
        yield Diorama(DioramaModel("DANBO"))
        yield Words(classes="heading")
        with Center(), Vertical():
            yield self._menu
            yield Words(id="about")

    def on_mount(self) -> None:
        if self._game:
            self._menu.index = GAME_NAMES.index(self._game) * len(SECTIONS)
            self._open(self._game, "lessons")

    def about(self) -> str:
        return self.say("learn.about")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]

    def update_text(self) -> None:
        self.query_one(".heading", Words).show(self.say("learn.which"))
        self._menu.show(self._choice(game, kind) for game in GAME_NAMES for kind in SECTIONS)

    def _choice(self, game: GameName, kind: Kind) -> Choice:
        say = self.say
        count = sum(name.startswith(f"{game}/") for name in load_progress().finished[kind])
        note = say("learn.finished", count=count) if count else ""
        return Choice(_title(game, kind, say), partial(self._open, game, kind), note, say(f"learn.{kind}.{game}"))

    def _open(self, game: GameName, kind: Kind) -> None:
        self.app.push_screen(SectionScreen(game, kind))

    def on_menu_moved(self) -> None:
        self.query_one("#about", Words).show(self._menu.detail, layout=False)

    def on_screen_resume(self) -> None:
        self.update_text()


class SectionScreen(Page[None]):
    """Nothing is locked. The mark starts on what comes next."""

    def __init__(self, game: GameName, kind: Kind) -> None:
        super().__init__()
        self._game, self._kind = game, kind
        self._menu = Menu()
        self._rows: list[int] = []
        """The menu's line for each entry."""
        self._finished: frozenset[str] | None = None

    def compose(self) -> ComposeResult:
        yield Diorama(DioramaModel("DANBO"))
        yield Words(classes="heading")
        with Center(), Vertical():
            yield Words(id="progress")
            yield self._menu
            yield Words(id="about")

    def about(self) -> str:
        return f"{self.say(f'learn.{self._kind}.{self._game}')}\n{self.say('learn.about')}"

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("learn.begin"), self._menu.choose)]

    def update_text(self) -> None:
        say, section, progress = self.say, SECTIONS[self._kind](self._game, self.say), load_progress()
        finished = progress.finished[self._kind]
        done = [entry.id in finished for entry in section.entries]
        self.query_one(".heading", Words).show(_title(self._game, self._kind, say))
        count = say("learn.progress", done=sum(done), count=len(done))
        self.query_one("#progress", Words).show(Content.assemble(bar(sum(done), len(done), 48), "  ", count))
        choices = [*self._entries(section, done), *self._troubles(section)]
        self._menu.show(choices, None if finished == self._finished else self._up_next(section, finished))
        self._finished = finished

    def _entries(self, section: Section, done: list[bool]) -> list[Choice]:
        choices, self._rows = [], []
        for row, entry in enumerate(section.entries):
            if entry.heading:
                choices.append(Choice(Content.styled(entry.heading, "bold $secondary"), heading=True))
            tick = Content.styled("✓" if done[row] else " ", "bold $success")
            label = Content.assemble(tick, f" {row + 1:>2}  ", entry.title.in_language(self.say.language))
            self._rows.append(len(choices))
            choices.append(Choice(label, partial(self._open, Place(section, row)), entry.note, entry.about))
        return choices

    def _troubles(self, section: Section) -> list[Choice]:
        say, choices = self.say, []
        if section.problems:
            label = f"! {say('learn.skipped', count=len({problem.file for problem in section.problems}))}"
            show = partial(self._show_skipped, section)
            choices.append(Choice(Content.styled(label, "$warning"), show, detail=section.problems[0].text(say)))
        if trouble := load_progress().trouble:
            label = f"! {say('learn.file.label')}"
            choices.append(Choice(Content.styled(label, "$warning"), lambda: None, detail=trouble.text(say)))
        return choices

    def _up_next(self, section: Section, finished: frozenset[str]) -> int:
        """The first unfinished entry after the last that has just been finished, or else the first of all."""
        names = [entry.id for entry in section.entries]
        fresh = finished - (finished if self._finished is None else self._finished)
        after = max((row for row, name in enumerate(names) if name in fresh), default=0)
        waiting = (row for row in (*range(after, len(names)), *range(after)) if names[row] not in finished)
        return self._rows[next(waiting, after)] if names else 0

    def _open(self, place: Place) -> None:
        self.app.push_screen(place.open())

    def _show_skipped(self, section: Section) -> None:
        self.app.push_screen(SkippedFilesScreen(list(section.problems)))

    def on_menu_moved(self) -> None:
        self.query_one("#about", Words).show(self._menu.detail, layout=False)

    def on_screen_resume(self) -> None:
        self.update_text()

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= ROOMY_HEIGHT, "-roomy")


def _title(game: GameName, kind: Kind, say: Translator) -> str:
    return say(f"learn.{kind}.title", game=say(f"word.{game}"))
