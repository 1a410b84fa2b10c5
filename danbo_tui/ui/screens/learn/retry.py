"""The table at one decision of a finished game, to find a better move: from a review, or as practice."""

import asyncio
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from danbo_tui.core.moves import Move
from danbo_tui.core.view import View
from danbo_tui.hotseat.record import Record
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.retry import RetryWords
from danbo_tui.present.styled import Styled, styled
from danbo_tui.storage.json_store import Trouble
from danbo_tui.storage.mistakes import Mistake, load_mistakes, put_off, retire
from danbo_tui.teach.next_step import lesson_for
from danbo_tui.teach.practice import RetrySession, kept_decision, shortfall
from danbo_tui.teach.review.explanation import rule_of
from danbo_tui.teach.review.model import Decision
from danbo_tui.ui.screens.ask import offer, tell
from danbo_tui.ui.screens.learn.lists import listed_exercise
from danbo_tui.ui.screens.learn.practice import badged, buttons_prompt
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.mode import PlayedMode
from danbo_tui.ui.screens.table.panels import TablePanels
from danbo_tui.ui.screens.table.screen import TableScreen
from danbo_tui.ui.widgets.keys import PageCommand, available


class Try(NamedTuple):
    move: Move
    shortfall: float | None = None
    """None while it is being measured."""


def retry_table(record: Record, decision: Decision, mistake: Mistake | None = None) -> TableScreen:
    """With `mistake` it is practice, and the first try settles whether the mistake comes back."""
    return TableScreen(record.game, partial(RetryMode, record, decision, mistake))


def practise(page: Page[None], mistake: Mistake, *, instead: bool = False) -> None:
    """Opens a kept mistake on top of `page`, or `instead` of it."""
    if kept := kept_decision(mistake):
        (page.app.switch_screen if instead else page.app.push_screen)(retry_table(*kept, mistake))
    else:
        offer_to_forget(page, mistake, page.say("practice.cannot_open"))


def offer_to_forget(page: Page[None], mistake: Mistake, question: str) -> None:
    def forget() -> None:
        if trouble := retire(mistake, mended=False):
            tell(page, page.say("practice.title"), trouble.text(page.say))
        page.refresh_words()

    offer(page, question, [(page.say("saved_games.keep"), None), (page.say("practice.forget"), forget)])


class RetryMode(PlayedMode):
    bot_pace = 0
    help_key = "practice.about_retry"

    def __init__(
        self, record: Record, decision: Decision, mistake: Mistake | None, page: Page[None], panels: TablePanels
    ) -> None:
        self._record, self._decision, self._mistake = record, decision, mistake
        self._session = RetrySession(record, decision)
        super().__init__(page, panels)
        self._view = self._session.view
        self._rule_number = rule_of(self._view, decision.judgement)
        self._lesson = lesson_for(record.game, self._rule_number)
        self._try: Try | None = None
        self._shows_answer = self._has_seen_answer = False
        self._unaided: bool | None = None
        """Whether it was got right at the first try, once that is known."""
        self._following: Mistake | None = None
        self._trouble: Trouble | None = None

    @property
    def session(self) -> RetrySession:
        return self._session

    @property
    def _solved(self) -> bool:
        return self._try is not None and self._try.shortfall == 0

    # A try

    def on_stop(self) -> None:
        self.controller.prompts.suggested = self._decision.judgement.played
        if move := self.session.tried:
            self.session.tried, self._try, self._shows_answer = None, Try(move), False
            self.controller.run_in_background(partial(self._measure, move))

    async def _measure(self, move: Move) -> None:
        lost = await asyncio.to_thread(shortfall, self._view, self._record.matchup, self._decision.judgement, move)
        self._try = Try(move, lost)
        if move != self._decision.judgement.played:
            self._settle(unaided=self._solved)
        if self._solved:
            self.session.play(self._decision.seat, move)
        self.controller.advance()

    def _settle(self, unaided: bool) -> None:
        if self._unaided is None and self._mistake:
            today, this = date.today(), self._mistake
            self._trouble = retire(this, mended=True) if unaided else put_off(this, today)
            self._following = next((each for each in load_mistakes().due(today) if each.id != this.id), None)
        self._unaided = unaided if self._unaided is None else self._unaided

    def on_suspend(self) -> None:
        if self._try and self._try.shortfall is None:
            self._try = None
            self.controller.refresh_prompt()

    def is_paused(self) -> bool:
        """The game goes no further than the one move."""
        return True

    async def bot_move(self, view: View) -> Move:
        raise AssertionError("the opponent is always paused")

    def _start_over(self) -> None:
        self._session, self._try, self._shows_answer = RetrySession(self._record, self._decision), None, False
        self.controller.advance()

    def _show_answer(self) -> None:
        self._try, self._shows_answer, self._has_seen_answer = None, True, True
        self._settle(unaided=False)
        self.controller.advance()
        self.controller.prompts.suggest(self._decision.judgement.best)

    # What is shown

    def update_text(self) -> None:
        self.controller.redraw()

    def corner(self) -> str:
        return self._page.say("practice.corner" if self._mistake else "practice.corner_retry")

    def prompt(self) -> Prompt:
        if not self._solved:
            # The cursor usually starts on a move that is worth making, which would give the answer away.
            asked = self.controller.prompt_builder.prompt()
            return replace(asked, start=asked.way_to(self._decision.judgement.played, None))
        say, following = self._page.say, self._following
        buttons = [Option(self._leave_label(), self._page.back), Option(say("practice.another"), self._start_over, "r")]
        if following:
            buttons.insert(0, Option(say("practice.next"), partial(practise, self._page, following, instead=True), "n"))
        if self._lesson:
            buttons.append(Option(say("practice.lesson_button"), self._open_lesson))
        return buttons_prompt(self.controller, self.notices(), buttons, self._standing())

    def _standing(self) -> str:
        if self._mistake is None:
            return self._page.say("practice.followed" if self._has_seen_answer else "practice.found")
        return self._page.say("practice.mended" if self._unaided else "practice.comes_back")

    def notices(self) -> list[Styled]:
        warnings = [styled(self._trouble.text(self._page.say), "$warning")] if self._trouble else []
        return [] if self.controller.animation else [self._coaching(), *warnings]

    def _coaching(self) -> Styled:
        say, tried = self._page.say, self._try
        words = RetryWords(self._view, self._decision.judgement, self._record.matchup, self._record.narrator(say))
        if self._shows_answer:
            return badged("coach", words.answer(), say)
        if tried is None:
            return badged("goal", words.task(), say)
        if tried.shortfall is None:
            return badged("coach", say("practice.measuring"), say)
        if tried.shortfall:
            return badged("wrong", words.wrong(tried.move, tried.shortfall), say)
        return badged("right", words.right(tried.move), say)

    # Commands

    def _offered(self) -> list[PageCommand]:
        say, lesson = self._page.say, self._lesson
        label = say("practice.lesson_button")
        if lesson and self._unaided is not None:  # Before a first try, its title would be a hint.
            label = say("practice.lesson", title=lesson.loaded.scenario.title)
        answer = PageCommand("t", say("practice.show_answer"), self._show_answer)
        to_lesson = PageCommand("m", label, self._open_lesson)
        return [*available((not self._solved, answer)), *self._look_ups(), *available((lesson, to_lesson))]

    def _leave_label(self) -> str:
        return self._page.say("app.back" if self._mistake else "practice.to_review")

    def _rule(self) -> str | None:
        return self._rule_number if self._unaided is not None else None

    def _open_lesson(self) -> None:
        if self._lesson:
            listed = listed_exercise(self._record.game, "lessons", self._lesson.id, self._page.say)
            self._page.app.push_screen(listed.screen())
