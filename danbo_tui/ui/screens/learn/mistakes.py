"""The list of the mistakes that are kept for practice."""

from datetime import date
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content

from danbo_tui.present.review import SIGNS, percent
from danbo_tui.storage.mistakes import Mistake, load_mistakes
from danbo_tui.teach.next_step import lesson_for
from danbo_tui.teach.review.judge import BLUNDER
from danbo_tui.ui.screens.learn.lists import listed_exercise
from danbo_tui.ui.screens.learn.retry import offer_to_forget, practise
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.keys import available
from danbo_tui.ui.widgets.lines import fit
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


class MistakesScreen(Page[None]):
    """Those that are due come first. The rest can be tried early."""

    def __init__(self) -> None:
        super().__init__()
        self._menu = Menu()
        self._waiting: list[Mistake] = []

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        with Center(), Vertical():
            yield Words(id="progress")
            yield Words(id="trouble")
            yield self._menu
            yield Words(id="about")

    def about(self) -> str:
        return self.say("practice.about")

    @property
    def _marked(self) -> Mistake | None:
        return self._waiting[self._menu.index] if self._menu.index < len(self._waiting) else None

    def commands(self) -> list[PageCommand]:
        say, marked = self.say, self._marked
        if marked is None:
            return [PageCommand("enter", say("app.choose"), self._menu.choose)]
        lesson = lesson_for(marked.game, marked.rule)
        return available(
            (True, PageCommand("enter", say("learn.begin"), self._menu.choose)),
            (lesson, PageCommand("m", say("practice.lesson_button"), partial(self._open_lesson, marked))),
            (
                True,
                PageCommand("d", say("practice.forget"), partial(offer_to_forget, self, marked, say("practice.sure"))),
            ),
        )

    def update_text(self) -> None:
        say, kept = self.say, load_mistakes()
        self._waiting = kept.waiting
        self.query_one(".heading", Words).show(say("practice.title"))
        self.query_one("#progress", Words).show(say("practice.progress", count=len(kept.waiting), mended=kept.mended))
        self.query_one("#trouble", Words).show(kept.trouble.text(say) if kept.trouble else "")
        self.query_one("#trouble").display = kept.trouble is not None
        nothing = Choice(say("practice.none"), self.back, detail=self.about())
        self._menu.show([*map(self._choice, kept.waiting)] or [nothing])

    def _choice(self, mistake: Mistake) -> Choice:
        say, lesson = self.say, lesson_for(mistake.game, mistake.rule)
        (sign, color), loss = SIGNS["blunder" if mistake.loss >= BLUNDER else "mistake"], percent(mistake.loss)
        label = Content.assemble(
            (f"{sign:<2} {'-' + loss:>5}  ", f"bold {color}"),
            fit(say(f"saved_games.game.{mistake.game}"), 8),
            fit(say("table.turn", turn=mistake.turn) if mistake.turn else say("word.step.setup"), 11),
            say("practice.due" if mistake.due <= date.today() else "practice.tomorrow"),
        )
        detail = [say("practice.cost", player=mistake.player, loss=loss, made=mistake.made)]
        if lesson:
            detail.append(say("practice.turns_on", rule=mistake.rule, title=lesson.loaded.scenario.title))
        note = lesson.loaded.scenario.title.in_language(say.language) if lesson else ""
        return Choice(label, partial(practise, self, mistake), note, "\n".join(detail))

    def _open_lesson(self, mistake: Mistake) -> None:
        if lesson := lesson_for(mistake.game, mistake.rule):
            self.app.push_screen(listed_exercise(mistake.game, "lessons", lesson.id, self.say).screen())

    def on_menu_moved(self) -> None:
        self.query_one("#about", Words).show(self._menu.detail, layout=False)
        self.refresh_commands()

    def on_screen_resume(self) -> None:
        self.update_text()
