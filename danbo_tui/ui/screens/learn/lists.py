"""A game's lessons and its puzzles, each as a list of exercises."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import LANGUAGES, GameName
from danbo_tui.storage.progress import Kind
from danbo_tui.teach.folder import Listed
from danbo_tui.teach.lessons.building import building_id
from danbo_tui.teach.lessons.course import BASICS, coached_game, coached_game_id, own_lessons, shipped_lessons
from danbo_tui.teach.lessons.lint import remarks
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.teach.lessons.wording import spoken
from danbo_tui.teach.puzzles.collection import own_puzzles, shipped_puzzles
from danbo_tui.teach.puzzles.model import Puzzle
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.learn.building import BuildingLessonScreen
from danbo_tui.ui.screens.learn.exercises import Exercise, ExerciseList, ListedExercise
from danbo_tui.ui.screens.learn.lesson import LessonMode
from danbo_tui.ui.screens.learn.puzzle import PuzzleMode, goal_text
from danbo_tui.ui.screens.names import player_name
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.table.screen import TableScreen
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


def lesson_list(game: GameName, say: Translator) -> ExerciseList:
    shipped, (own, problems) = shipped_lessons(game), own_lessons(game)
    title, deck_title = _in_both("lesson.game.title"), _in_both("lesson.deck.title")
    building = Exercise(
        building_id(game), deck_title, partial(BuildingLessonScreen, game), about=say("lesson.deck.about")
    )
    final = Exercise(coached_game_id(game), title, lambda _: CoachedGameScreen(game), about=say("lesson.game.about"))
    exercises = [*(_lesson(each, say) for each in shipped), building, final, *(_lesson(each, say) for each in own)]
    headings = {0: "basics", BASICS: "more", len(shipped) + 2: "own"}
    for row in headings.keys() & range(len(exercises)):
        exercises[row] = exercises[row]._replace(heading=say(f"lesson.group.{headings[row]}", count=BASICS))
    return ExerciseList("lessons", exercises, problems)


def _in_both(key: str) -> Bilingual:
    return Bilingual(**{language: Translator(language)(key) for language in LANGUAGES})


def _lesson(listed: Listed[Lesson], say: Translator) -> Exercise:
    lesson = listed.loaded.scenario
    rules = sorted({rule for _, remark, _ in remarks(lesson.lesson) for rule in remark.rule}, key=lambda r: int(r[1:]))
    note = say("lesson.rules" if rules[1:] else "lesson.rule", rules=" ".join(rules)) if rules else ""

    def table(row: ListedExercise) -> TableScreen:
        return TableScreen(lesson.game, partial(LessonMode, listed.loaded, say, row))

    return Exercise(listed.id, lesson.title, table, note, spoken(lesson.lesson.about, say))


def puzzle_list(game: GameName, say: Translator) -> ExerciseList:
    shipped, (own, problems) = shipped_puzzles(game), own_puzzles(game)
    groups = [*(each.loaded.scenario.puzzle.difficulty for each in shipped), *("own" for _ in own)]
    exercises = [
        _puzzle(listed, say, "" if group in groups[:row] else say(f"puzzle.group.{group}"))
        for row, (listed, group) in enumerate(zip((*shipped, *own), groups, strict=True))
    ]
    return ExerciseList("puzzles", exercises, problems)


def _puzzle(listed: Listed[Puzzle], say: Translator, heading: str) -> Exercise:
    puzzle = listed.loaded.scenario

    def table(row: ListedExercise) -> TableScreen:
        return TableScreen(puzzle.game, partial(PuzzleMode, listed.loaded, say, row))

    return Exercise(
        listed.id, puzzle.title, table, say(f"puzzle.{puzzle.puzzle.goal}.name"), goal_text(puzzle, say), heading
    )


LISTS: dict[Kind, Callable[[GameName, Translator], ExerciseList]] = {"lessons": lesson_list, "puzzles": puzzle_list}


def listed_exercise(game: GameName, kind: Kind, name: str, say: Translator) -> ListedExercise:
    """A shipped exercise, by its id."""
    listing = LISTS[kind](game, say)
    return ListedExercise(listing, [exercise.id for exercise in listing.exercises].index(name))


class CoachedGameScreen(Page[None]):
    """The page that leads into the coached game."""

    def __init__(self, game: GameName) -> None:
        super().__init__()
        self._game = game
        self._menu = Menu()

    def compose(self) -> ComposeResult:
        yield Diorama(DioramaModel("VS"))
        yield Words(classes="heading")
        with Center(), Vertical():
            yield Words(id="how")
            yield self._menu

    def about(self) -> str:
        return self.say("lesson.game.how")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("learn.begin"), self._begin)]

    def update_text(self) -> None:
        self.query_one(".heading", Words).show(self.say("lesson.game.title"))
        self.query_one("#how", Words).show(self.about())
        self._menu.show([Choice(self.say("learn.begin"), self._begin)])

    def _begin(self) -> None:
        self.router.switch_to_greeting(coached_game(self._game, player_name(self.danbo, 0), self.say))
