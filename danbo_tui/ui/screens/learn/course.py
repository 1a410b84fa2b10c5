"""A game's lessons as a section of the list, and the page that leads into the coached game."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import LANGUAGES, GameName
from danbo_tui.teach.folder import Listed
from danbo_tui.teach.lessons.coached_game import coached_game, coached_game_id
from danbo_tui.teach.lessons.course import BASICS, own_lessons, shipped_lessons
from danbo_tui.teach.lessons.lint import remarks
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.teach.lessons.wording import spoken
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.learn.lesson import LessonTable
from danbo_tui.ui.screens.learn.sections import Entry, Section
from danbo_tui.ui.screens.names import player_name
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


def lesson_section(game: GameName, say: Translator) -> Section:
    shipped, (own, problems) = shipped_lessons(game), own_lessons(game)
    title = Bilingual(**{language: Translator(language)("lesson.game.title") for language in LANGUAGES})
    final = Entry(coached_game_id(game), title, lambda _: CoachedGameScreen(game), about=say("lesson.game.about"))
    entries = [*(_entry(each, say) for each in shipped), final, *(_entry(each, say) for each in own)]
    headings = {0: "basics", BASICS: "more", len(shipped) + 1: "own"}
    for row in headings.keys() & range(len(entries)):
        entries[row] = entries[row]._replace(heading=say(f"lesson.group.{headings[row]}", count=BASICS))
    return Section("lessons", entries, problems)


def _entry(listed: Listed[Lesson], say: Translator) -> Entry:
    lesson = listed.loaded.scenario
    rules = sorted({rule for _, remark, _ in remarks(lesson.lesson) for rule in remark.rule}, key=lambda r: int(r[1:]))
    table = partial(LessonTable, listed.loaded, say)
    note = say("lesson.rules" if rules[1:] else "lesson.rule", rules=" ".join(rules)) if rules else ""
    return Entry(listed.id, lesson.title, table, note, spoken(lesson.lesson.about, say))


class CoachedGameScreen(Page[None]):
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
