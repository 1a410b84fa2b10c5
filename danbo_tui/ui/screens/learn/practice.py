"""What a lesson and a puzzle share: a coach's words, and the ways to try again, go on or go back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.styled import Styled, Words, assemble, styled
from danbo_tui.storage.json_store import Trouble
from danbo_tui.storage.progress import mark_finished
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.ask import tell
from danbo_tui.ui.screens.learn.exercises import ListedExercise
from danbo_tui.ui.screens.table.controller import TableController
from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.lines import wrap_all
from danbo_tui.ui.widgets.styled import to_content

Tone = Literal["coach", "goal", "right", "wrong"]
TONES: dict[Tone, str] = {"coach": "$secondary", "goal": "$accent", "right": "$success", "wrong": "$warning"}
RULING_SIGN = "*"
"""Follows words that state a ruling of ours, and is the key that opens the note."""
WORDS_BESIDE_CARDS = 4
"""The lines that the smallest prompt panel has left when it shows a hand."""


def badged(tone: Tone, text: Words, say: Translator) -> Styled:
    """A badge says what kind of words they are, so that colour needn't."""
    return assemble((f" {say(f'learn.badge.{tone}')} ", f"bold reverse {TONES[tone]}"), " ", text)


def buttons_prompt(table: TableController, notices: Sequence[Styled], buttons: Sequence[Option], text: str) -> Prompt:
    """Buttons in place of the question, under the last picture or the hand if the `notices` leave room."""
    shown = table.prompt_builder.watching()
    lines = wrap_all(map(to_content, notices), table.page.app.size.width - 2)
    if not table.model.art and len(lines) > WORDS_BESIDE_CARDS:
        shown = Prompt("")
    return replace(shown, text=text, buttons=buttons, start=0)


class Practice:
    """An exercise on the table. Its game is never saved, and leads to no result screen."""

    def __init__(self, listed: ListedExercise, table: TableController, start_over: Callable[[], None]) -> None:
        self._listed, self._table, self._page, self._start_over = listed, table, table.page, start_over
        self._progress_trouble: Trouble | None = None

    def mark_finished(self) -> None:
        self._progress_trouble = mark_finished(self._listed.within.kind, self._listed.exercise.id)

    # What is shown

    @property
    def title(self) -> str:
        return self._listed.exercise.title.in_language(self._page.say.language)

    @property
    def heading(self) -> str:
        return f"{self._listed.label(self._page.say)}  {self.title}"

    def words(self, tone: Tone, text: Words) -> Styled:
        return badged(tone, text, self._page.say)

    def ruling_button(self, note: str) -> list[Option]:
        """The way to the note behind `RULING_SIGN`, if there is one."""
        say = self._page.say
        show = partial(tell, self._page, say("learn.ruling.title"), note)
        return [Option(say("learn.ruling.button"), show, RULING_SIGN)] if note else []

    def warnings(self) -> list[Styled]:
        trouble = self._progress_trouble
        return [styled(trouble.text(self._page.say), "$warning")] if trouble else []

    def coach_prompt(self, notices: Sequence[Styled], buttons: Sequence[Option], heading: str = "") -> Prompt:
        return buttons_prompt(self._table, notices, buttons, heading or self.heading)

    def update_text(self) -> None:
        """The players' names follow the language. The reminders stay off: a slip is for the coach to explain."""
        record, say = self._table.session.record, self._page.say
        learner, opponent = say("lesson.learner"), say("lesson.opponent")
        p1, p2 = (replace(each, name=opponent if each.bot else learner) for each in record.players)
        record.players = p1, p2
        self._table.redraw()

    # Ways on

    def commands(self) -> list[PageCommand]:
        """What every exercise offers. Hints and undo are for each mode to offer in its own way."""
        start_over = PageCommand("", self._page.say("learn.start_over"), self._start_over)
        skip = PageCommand("", self._page.say(f"learn.{self._listed.within.kind}.skip"), self._go_to_next)
        return [start_over, skip]

    def leave_label(self) -> str:
        return self._page.say("learn.to_list")

    def success_buttons(self) -> list[Option]:
        say = self._page.say
        again, leave = Option(say("learn.again"), self._start_over, "r"), Option(self.leave_label(), self._page.back)
        if self._listed.following:
            return [Option(say(f"learn.{self._listed.within.kind}.next"), self._go_to_next, "n"), again, leave]
        return [leave, again]

    def go_to(self, row: int) -> None:
        self._page.app.switch_screen(self._listed._replace(row=row).screen())

    def _go_to_next(self) -> None:
        if following := self._listed.following:
            self.go_to(following.row)
        else:
            self._page.back()
