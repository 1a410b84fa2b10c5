"""The base of the lesson and puzzle tables: a coach's words, and the ways to try again, go on or go back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from textual.content import Content

from danbo_tui.hotseat.record import Record
from danbo_tui.hotseat.session import Session
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.storage.json_store import Trouble
from danbo_tui.storage.progress import mark_finished
from danbo_tui.ui.screens.learn.sections import Place
from danbo_tui.ui.screens.table.screen import TableScreen
from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.lines import Text, wrap_all

Tone = Literal["coach", "goal", "right", "wrong"]
TONES: dict[Tone, str] = {"coach": "$secondary", "goal": "$accent", "right": "$success", "wrong": "$warning"}
WORDS_BESIDE_CARDS = 4
"""The lines that the smallest prompt panel has left when it shows a hand."""


class PracticeTable(TableScreen):
    """A scenario on the table. It is never saved, and its end leads to no result screen.

    A subclass gives `coaching` and `spotlight`, and from `prompt` returns a `page` whenever the coach has the floor.
    """

    bot_pace = 0.5

    def __init__(self, place: Place, record: Record) -> None:
        super().__init__(Session(record, reminders=False))
        self.place = place
        self._unremembered: Trouble | None = None

    # What a subclass provides

    def coaching(self) -> list[Content]:
        """What the coach is saying now: see `words`."""
        raise NotImplementedError

    def start_over(self) -> None:
        """Goes back to the beginning: see `restart_session`."""
        raise NotImplementedError

    # What a subclass builds on

    def words(self, tone: Tone, text: Text) -> Content:
        """A badge says what kind of words they are, so that colour needn't."""
        return Content.assemble((f" {self.say(f'learn.badge.{tone}')} ", f"bold reverse {TONES[tone]}"), " ", text)

    def page(self, buttons: Sequence[Option], heading: str = "") -> Prompt:
        """Buttons in place of the question, under the last picture or the hand if the coach's words leave room."""
        title = self.place.entry.title.in_language(self.say.language)
        shown = self.prompt_builder.watching()
        if not self.model.art and len(wrap_all(self.notices(), self.app.size.width - 2)) > WORDS_BESIDE_CARDS:
            shown = Prompt("")
        return replace(shown, text=heading or f"{self.place.label(self.say)}  {title}", buttons=buttons, start=0)

    def restart_session(self, record: Record) -> None:
        """Puts another game on the table: a fresh record, or one that `Record.branch` has cut back."""
        self.session = Session(record, reminders=False)
        self.go_on()

    def remember(self) -> None:
        """Marks this entry as finished."""
        self._unremembered = mark_finished(self.place.section.kind, self.place.entry.id)

    def ways_on(self) -> list[Option]:
        """The buttons for after a success."""
        say, kind = self.say, self.place.section.kind
        again, leave = Option(say("learn.again"), self.start_over, "r"), Option(self.leaving(), self.leave)
        if self.place.following:
            return [Option(say(f"learn.{kind}.next"), self.go_to_next, "n"), again, leave]
        return [leave, again]

    def go_to_next(self) -> None:
        if following := self.place.following:
            self.app.switch_screen(following.open())
        else:
            self.leave()

    def leave(self) -> None:
        self.dismiss()

    # The table's hooks

    def notices(self) -> list[Content]:
        trouble = [Content.styled(self._unremembered.text(self.say), "$warning")] if self._unremembered else []
        return [*self.coaching(), *trouble]

    def corner(self) -> str:
        return self.place.label(self.say)

    def utilities(self) -> list[PageCommand]:
        """Without the table's hint, undo and concession, which a subclass may offer in its own way."""
        say = self.say
        return [
            *(command for command in super().utilities() if command.key in ("i", "l", "f1")),
            PageCommand("", say("learn.start_over"), self.start_over),
            PageCommand("", say(f"learn.{self.place.section.kind}.skip"), self.go_to_next),
        ]

    def leaving(self) -> str:
        return self.say("learn.to_list")

    def update_text(self) -> None:
        """The players' names follow the language. The reminders stay off: a slip is for the coach to explain."""
        record = self.session.record
        p1, p2 = (
            replace(each, name=self.say("lesson.opponent" if each.bot else "lesson.learner")) for each in record.players
        )
        record.players = p1, p2
        self.redraw()

    def finish(self) -> None:
        """The coach has the last word, so the table stays."""
