"""The list of a game's lessons and puzzles, and how far the learner has got."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content

from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.storage.progress import Kind, load_progress
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.deck_choice import SkippedFilesScreen
from danbo_tui.ui.screens.learn.exercises import ExerciseList, ListedExercise
from danbo_tui.ui.screens.learn.lists import LISTS
from danbo_tui.ui.screens.learn.suggestion import mistakes_choice, next_step_choice, tournament_choice
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.lines import bar
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

ROOMY_HEIGHT = 38
PICTURE_HEIGHT = 26
"""On a shorter terminal, the first page leaves too few rows for its picture."""


class LearnScreen(Page[None]):
    """The next step, then each game's lessons and puzzles. With `game`, it opens on that game's lessons."""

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
            self._menu.index = 1 + GAME_NAMES.index(self._game) * len(LISTS)
            self._open(self._game, "lessons")

    def about(self) -> str:
        return self.say("learn.about")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]

    def update_text(self) -> None:
        self.query_one(".heading", Words).show(self.say("learn.which"))
        lists = [self._choice(game, kind) for game in GAME_NAMES for kind in LISTS]
        position = Choice(self.say("position.title"), self.router.open_position, detail=self.say("position.about"))
        together = map(self._together, GAME_NAMES)
        tournaments = [tournament_choice(self, game) for game in GAME_NAMES]
        self._menu.show([next_step_choice(self), *lists, *tournaments, position, mistakes_choice(self), *together])

    def _choice(self, game: GameName, kind: Kind) -> Choice:
        say = self.say
        count = sum(name.startswith(f"{game}/") for name in load_progress().finished[kind])
        note = say("learn.finished", count=count) if count else ""
        return Choice(_title(game, kind, say), partial(self._open, game, kind), note, say(f"learn.{kind}.{game}"))

    def _together(self, game: GameName) -> Choice:
        title = self.say("learn.together.title", game=self.say(f"word.{game}"))
        return Choice(title, partial(self.router.open_learning_together, game), detail=self.say("learn.together.about"))

    def _open(self, game: GameName, kind: Kind) -> None:
        self.app.push_screen(ExerciseListScreen(game, kind))

    def on_menu_moved(self) -> None:
        self.query_one("#about", Words).show(self._menu.detail, layout=False)

    def on_screen_resume(self) -> None:
        self.update_text()

    def on_resize(self) -> None:
        self.query_one(Diorama).display = self.app.size.height >= PICTURE_HEIGHT


class ExerciseListScreen(Page[None]):
    """A game's lessons or its puzzles. Nothing is locked, and the mark starts on what comes next."""

    def __init__(self, game: GameName, kind: Kind) -> None:
        super().__init__()
        self._game, self._kind = game, kind
        self._menu = Menu()
        self._rows: list[int] = []
        """The menu's line for each exercise."""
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
        say, listing, progress = self.say, LISTS[self._kind](self._game, self.say), load_progress()
        finished = progress.finished[self._kind]
        done = [exercise.id in finished for exercise in listing.exercises]
        self.query_one(".heading", Words).show(_title(self._game, self._kind, say))
        count = say("learn.progress", done=sum(done), count=len(done))
        self.query_one("#progress", Words).show(Content.assemble(bar(sum(done), len(done), 48), "  ", count))
        choices = [*self._exercises(listing, done), *self._way_on(), *self._troubles(listing)]
        self._menu.show(choices, None if finished == self._finished else self._up_next(listing, finished))
        self._finished = finished

    def _exercises(self, listing: ExerciseList, done: list[bool]) -> list[Choice]:
        choices, self._rows = [], []
        for row, exercise in enumerate(listing.exercises):
            if exercise.heading:
                choices.append(Choice(Content.styled(exercise.heading, "bold $secondary"), heading=True))
            tick = Content.styled("✓" if done[row] else " ", "bold $success")
            label = Content.assemble(tick, f" {row + 1:>2}  ", exercise.title.in_language(self.say.language))
            self._rows.append(len(choices))
            choices.append(Choice(label, partial(self._open, listing, row), exercise.note, exercise.about))
        return choices

    def _way_on(self) -> list[Choice]:
        """The course ends by pointing to the tournament."""
        label, go = f"→     {self.say('tournament.open')}", partial(self.router.open_tournament, self._game)
        return [Choice(label, go, detail=self.say("tournament.about"))] if self._kind == "lessons" else []

    def _troubles(self, listing: ExerciseList) -> list[Choice]:
        say, choices = self.say, []
        if listing.problems:
            label = f"! {say('learn.skipped', count=len({problem.file for problem in listing.problems}))}"
            show = partial(self._show_skipped, listing)
            choices.append(Choice(Content.styled(label, "$warning"), show, detail=listing.problems[0].text(say)))
        if trouble := load_progress().trouble:
            label = f"! {say('learn.file.label')}"
            choices.append(Choice(Content.styled(label, "$warning"), lambda: None, detail=trouble.text(say)))
        return choices

    def _up_next(self, listing: ExerciseList, finished: frozenset[str]) -> int:
        """The first unfinished exercise after the last that has just been finished, or else the first of all.

        Finishing the last lesson leads to the tournament.
        """
        names = [exercise.id for exercise in listing.exercises]
        fresh = finished - (finished if self._finished is None else self._finished)
        after = max((row for row, name in enumerate(names) if name in fresh), default=0)
        waiting = (row for row in (*range(after, len(names)), *range(after)) if names[row] not in finished)
        if (row := next(waiting, None)) is None and fresh and self._way_on():
            return self._rows[-1] + 1
        return self._rows[after if row is None else row] if names else 0

    def _open(self, listing: ExerciseList, row: int) -> None:
        self.app.push_screen(ListedExercise(listing, row).screen())

    def _show_skipped(self, listing: ExerciseList) -> None:
        self.app.push_screen(SkippedFilesScreen(listing.problems))

    def on_menu_moved(self) -> None:
        self.query_one("#about", Words).show(self._menu.detail, layout=False)

    def on_screen_resume(self) -> None:
        self.update_text()

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= ROOMY_HEIGHT, "-roomy")


def _title(game: GameName, kind: Kind, say: Translator) -> str:
    return say(f"learn.{kind}.title", game=say(f"word.{game}"))
