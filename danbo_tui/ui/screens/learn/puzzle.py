"""The table during a puzzle."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import P1, other
from danbo_tui.core.view import View
from danbo_tui.formats.scenarios.scenarios import Loaded
from danbo_tui.hotseat.record import Options, Player, Record, scenario_record
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.present.in_sight import cards_in_sight, known_decks
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.styled import Styled, assemble, styled
from danbo_tui.teach.lessons.wording import read_out
from danbo_tui.teach.puzzles.model import Challenge, Puzzle
from danbo_tui.teach.puzzles.solver import Solver, TooLarge, natural_move
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.ask import tell
from danbo_tui.ui.screens.learn.exercises import ListedExercise
from danbo_tui.ui.screens.learn.practice import RULING_SIGN, Practice
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.mode import PlayedMode
from danbo_tui.ui.screens.table.panels import TablePanels
from danbo_tui.ui.widgets.keys import PageCommand, available

PATIENCE = 10_000
"""The positions that the table searches for one answer. Only a user's puzzle can need more."""
TRIES_BEFORE_ANSWER = 2
TALL = 28
"""From this height on, each known deck has a line of its own."""


def goal_text(puzzle: Puzzle, say: Translator) -> str:
    return say(f"puzzle.{puzzle.puzzle.goal}.{puzzle.game}")


class PuzzleMode(PlayedMode):
    """A puzzle opens on a look at the cards, plays a try out to its end, and then gives the verdict."""

    bot_pace = 0.3

    def __init__(
        self, loaded: Loaded[Puzzle], say: Translator, listed: ListedExercise, page: Page[None], panels: TablePanels
    ) -> None:
        self.challenge, self._puzzle = Challenge.of(loaded), loaded.scenario.puzzle
        # The level only marks the seat as a bot's. Its moves come from the solver.
        you, rival = Player(say("lesson.learner")), Player(say("lesson.opponent"), bot="hard")
        players = (you, rival) if self.challenge.seat == P1 else (rival, you)
        self._session = Session(scenario_record(loaded, players, Options(open_hands=True)), reminders=False)
        super().__init__(page, panels)
        self._listed = listed
        self._practice = Practice(listed, self.controller, self._start_over)
        self._begun = self._told = False
        self._failures = 0
        self._answer: list[Move] = []
        """Both players' moves, while the answer is being played out."""
        self._verdict: bool | None = None
        """As the moves so far stand. The player is told once they have been seen."""

    @property
    def session(self) -> Session:
        return self._session

    # From stop to stop

    def on_stop(self) -> None:
        self._verdict = self.challenge.verdict(self.challenge.game_after(self.session.record.moves))
        # A failure's few words fit above the battle's sums. An explanation may need their room, so it waits.
        failed_at_check = self._verdict is False and self.session.pause == "check"
        told = failed_at_check or (self._verdict is not None and self.session.pause in (None, "over"))
        self._failures += told and not self._told and not self._verdict
        self._told = told
        if self._verdict and not self._answer:
            self._practice.mark_finished()

    def is_paused(self) -> bool:
        return self._told or not self._begun

    async def bot_move(self, view: View) -> Move:
        if move := self._answers_move:
            return move
        game = self.challenge.game_after(self.session.record.moves)
        with suppress(TooLarge):
            return await asyncio.to_thread(Solver(self.challenge, PATIENCE).defence, game)
        return natural_move(game)

    def _begin(self) -> None:
        self._begun = True
        self.controller.advance()

    def _tell(self) -> None:
        """At the check step, so that the next turn's draw doesn't change the table first."""
        self._told = True
        self.controller.redraw()

    def _start_over(self) -> None:
        record = self.session.record
        self._restart(scenario_record(self.challenge.loaded, record.players, record.options))

    def _back_to_the_slip(self) -> None:
        record, slip = self.session.record, None
        with suppress(TooLarge):
            slip = Solver(self.challenge, PATIENCE).first_slip(record.moves)
        self._restart(record.branch(slip or 0))

    def _restart(self, record: Record, answer: Sequence[Move] = ()) -> None:
        self._session, self._told, self._answer = Session(record, reminders=False), False, list(answer)
        self._begin()

    # The answer

    @property
    def _answers_move(self) -> Move | None:
        return next(iter(self._answer[len(self.session.record.moves) :]), None)

    def _show_answer(self) -> None:
        self.controller.run_in_background(self._find_answer)

    async def _find_answer(self) -> None:
        answer, say = None, self._page.say
        with suppress(TooLarge):
            answer = await asyncio.to_thread(Solver(self.challenge).answer, self.challenge.game_after())
        if answer:
            self._page.call_later(self._restart, self.session.record.branch(0), answer)
        else:
            self._page.call_later(tell, self._page, say("puzzle.answer.show"), say("puzzle.answer.too_large"))

    def _answer_prompt(self, move: Move) -> Prompt:
        """The player's next move in the answer, which waits to be read."""
        say, table = self._page.say, self.controller
        play = Option(say("table.go_on"), partial(table.apply, partial(self.session.play, self.challenge.seat, move)))
        buttons = [play, Option(say("puzzle.answer.try"), self._start_over, "r")]
        told = say("puzzle.answer.move", move=table.model.narrator.move(move, self.session.view))
        asked = table.prompt_builder.prompt()
        chosen = asked.way_to(move, None)
        faces = [
            replace(option.face, picked=option.face.picked or index == chosen)
            for index, option in enumerate(asked.cards)
            if option.face
        ]
        return Prompt(told, self.challenge.seat, faces=faces if chosen in range(len(faces)) else (), buttons=buttons)

    # What is shown

    def update_text(self) -> None:
        self._practice.update_text()

    def corner(self) -> str:
        return self._listed.label(self._page.say)

    def prompt(self) -> Prompt:
        say, practice = self._page.say, self._practice
        menu = Option(say("table.more"), self.open_menu)
        if not self._begun:
            cards = self._cards_prompt()
            return replace(cards, buttons=[Option(say("learn.begin"), self._begin), menu], start=len(cards.cards))
        if self._told and self._verdict:
            ruling = read_out(self._puzzle.ruling, say, set()) if self._puzzle.ruling else ""
            mine = [Option(say("puzzle.answer.try"), self._start_over, "r"), menu]
            buttons = mine if self._answer else practice.success_buttons()
            return practice.coach_prompt(self.notices(), [*buttons, *practice.ruling_button(ruling)])
        if self._told:
            again = Option(say("learn.try_again"), self._start_over, "r")
            to_slip = Option(say("puzzle.to_slip"), self._back_to_the_slip, "b")
            answer = Option(say("puzzle.answer.show"), self._show_answer, "a")
            stuck = self._failures >= TRIES_BEFORE_ANSWER
            return practice.coach_prompt(self.notices(), [answer, again, to_slip] if stuck else [again, to_slip, menu])
        if self.session.awaiting is Awaiting.ASKING and (move := self._answers_move):
            return self._answer_prompt(move)
        prompt = self.controller.prompt_builder.prompt()
        if self._verdict and self.session.pause == "check":
            return replace(prompt, buttons=[Option(say("table.go_on"), self._tell), menu])
        return prompt

    def _cards_prompt(self) -> Prompt:
        """Every card that a solution can depend on, to read."""
        how = self._page.say(f"puzzle.look.{self.session.record.game}")
        cards = cards_in_sight(self.controller.model, self.challenge.seat)
        return Prompt(self._practice.heading, cards=cards, notes=[how])

    def notices(self) -> list[Styled]:
        return [*self._coaching(), *self._practice.warnings()]

    def _coaching(self) -> list[Styled]:
        say, task, table, words = self._page.say, self._puzzle, self.controller, self._practice.words
        if not self._begun:
            return [words("goal", goal_text(self.challenge.loaded.scenario, say))]
        if self._told and self._verdict:
            return self._explanation()
        if self._told:
            return [words("wrong", say(f"puzzle.{task.goal}.failed")), *self._nudge()]
        if table.animation or self.session.awaiting is Awaiting.PAUSED:
            return []
        hand = table.model.hands[other(self.challenge.seat)]
        holds = table.model.narrator.card_list(hand) if hand else say("puzzle.nothing")
        label = styled(f"  {say('puzzle.hand.theirs')}: ", "$muted")
        width, height = table.panels.prompt_panel.size.width - 2, 1 + (self._page.app.size.height >= TALL)
        return [
            words("goal", assemble(say(f"puzzle.{task.goal}.name"), label, holds)),
            *known_decks(table.model, self.challenge.seat, width, height),
        ]

    def _nudge(self) -> list[Styled]:
        nudge = self._puzzle.nudge
        return [self._practice.words("coach", read_out(nudge, self._page.say, set()))] if nudge else []

    def _explanation(self) -> list[Styled]:
        say, task = self._page.say, self._puzzle
        text = read_out(task.explanation, say, set()) if task.explanation else say(f"puzzle.{task.goal}.done")
        rule = f" ({task.rule})" if task.rule else ""
        words = assemble(text, (RULING_SIGN if task.ruling else "", "bold $secondary"), (rule, "$muted"))
        return [self._practice.words("coach" if self._answer else "right", words)]

    # Commands

    def _offered(self) -> list[PageCommand]:
        say = self._page.say
        asked = self.session.awaiting is Awaiting.ASKING and not self.is_paused() and not self._answer
        own = available(
            (asked and self._puzzle.nudge, PageCommand("t", say("puzzle.nudge"), self._show_nudge)),
            (asked, PageCommand("o", say("puzzle.all_cards"), self._show_cards)),
            (asked and self.session.ways_back(), PageCommand("u", say("table.undo"), self._undo, shown=False)),
        )
        return [*own, *self._look_ups(), *self._practice.commands()]

    def _leave_label(self) -> str:
        return self._practice.leave_label()

    def _undo(self) -> None:
        """Every card that counts is in sight from the start, so going back gives nothing away."""
        for way in self.session.ways_back()[:1]:
            self.session.undo(way._replace(undo=way.undo._replace(seen=(0, 0))))
            self.controller.advance()

    def _show_nudge(self) -> None:
        self.controller.redraw()
        cards = self._cards_prompt()
        self.controller.open_prompt(replace(cards, notes=self._nudge(), start=len(cards.cards)))

    def _show_cards(self) -> None:
        self.controller.redraw()
        self.controller.open_prompt(self._cards_prompt())

    def _rule(self) -> str | None:
        return self._puzzle.rule if self._told and self._verdict else None
