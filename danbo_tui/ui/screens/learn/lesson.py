"""The table during a lesson."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from danbo_tui.core.moves import PASS, Move
from danbo_tui.core.view import View
from danbo_tui.formats.scenarios.scenarios import Loaded
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.present.lesson_cursor import led_to
from danbo_tui.present.prompt import Celebration, Option, Prompt
from danbo_tui.present.styled import Styled, assemble, styled
from danbo_tui.storage.progress import load_progress
from danbo_tui.teach.lessons.coach import Coach, Phase
from danbo_tui.teach.lessons.course import coached_game_id, completes_the_basics
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.teach.lessons.wording import coach_says, ruling_note
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.learn.exercises import ListedExercise
from danbo_tui.ui.screens.learn.practice import RULING_SIGN, Practice, Tone
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.celebration import FRAMES, SECONDS_A_FRAME
from danbo_tui.ui.screens.table.mode import PlayedMode
from danbo_tui.ui.screens.table.panels import TablePanels
from danbo_tui.ui.widgets.animation import Animation
from danbo_tui.ui.widgets.keys import PageCommand, available

TONES: dict[Phase, Tone] = {Phase.TRYING: "goal", Phase.WRONG: "wrong"}


def _wrongly_picked(prompt: Prompt, move: Move, otherwise: int | None) -> int | None:
    """Where cards are picked for a move, the first that must be picked or put back to make this one."""
    faces = ((index, option.face) for index, option in enumerate(prompt.cards) if option.face)
    wrong = (index for index, face in faces if face.card and face.picked != (face.card.id in move.args))
    return next(wrong, otherwise)


class LessonMode(PlayedMode):
    bot_pace = 0.5

    def __init__(
        self, loaded: Loaded[Lesson], say: Translator, listed: ListedExercise, page: Page[None], panels: TablePanels
    ) -> None:
        self.coach = Coach(loaded, (say("lesson.learner"), say("lesson.opponent")))
        super().__init__(page, panels)
        self._listed = listed
        self._practice = Practice(listed, self.controller, self._start_over)
        self._hint = ""
        self._reachable_step: int | None = None
        self._celebration: Animation | None = None
        self._finished_lessons: list[bool] = []
        self._knows_enough = False

    @property
    def session(self) -> Session:
        return self.coach.session

    # From stop to stop

    def on_stop(self) -> None:
        coach, self._hint = self.coach, ""
        coach.follow()
        if coach.phase is Phase.TRYING and self._reachable_step != coach.index:
            self.coach, self._reachable_step = coach.on_track(), coach.index
        if coach.phase is Phase.FINISHED and not self._celebration:
            before, lesson_id = load_progress().finished["lessons"], self._listed.exercise.id
            self._practice.mark_finished()
            self._knows_enough = completes_the_basics(self.session.record.game, lesson_id, before)
            finished = before | {lesson_id}
            self._finished_lessons = [each.id in finished for each in self._listed.within.exercises]
            self._celebration = Animation(self._page, FRAMES, SECONDS_A_FRAME, self.controller.rebuild_prompt)

    def skip_stop(self) -> bool:
        """Passes are made at once, since there is nothing in them to watch."""
        if self.coach.scripted_move() == PASS:
            self.coach.play_scripted(PASS)
            return True
        return self.session.awaiting is Awaiting.SHOWING and not self.is_paused()

    def is_paused(self) -> bool:
        return self.coach.is_speaking

    async def bot_move(self, view: View) -> Move:
        move = self.coach.scripted_move()
        assert move is not None
        return move

    def _start_over(self) -> None:
        if self._celebration:
            self._celebration.skip()
        self.coach = Coach(self.coach.loaded, self.session.record.names)
        self._reachable_step = self._celebration = None
        self.controller.advance()

    # What is shown

    def update_text(self) -> None:
        self._practice.update_text()

    def corner(self) -> str:
        return self._listed.label(self._page.say)

    def prompt(self) -> Prompt:
        coach, say, table, title = self.coach, self._page.say, self.controller, self._practice.title
        if not self.is_paused():
            prompt = table.prompt_builder.prompt()
            if coach.phase is not Phase.TRYING or self.session.awaiting is not Awaiting.ASKING:
                return prompt
            return (led_to(prompt, coach.wanted) if coach.wanted else prompt).with_buttons(*self._ruling_button())
        if coach.phase is Phase.FINISHED:
            frame = self._celebration.frame if self._celebration else FRAMES
            picture = Celebration(self._finished_lessons, frame)
            return Prompt(f"✓ {title}", picture=picture, buttons=self._success_buttons())
        if coach.phase is Phase.WRONG:
            button = Option(say("learn.try_again"), partial(table.apply, coach.try_again))
        else:
            button = Option(say("table.go_on"), partial(table.apply, coach.read_on))
        heading = say("lesson.heading", title=title, step=coach.index + 1, count=len(coach.plan.steps))
        buttons = [button, *self._ruling_button(), Option(say("table.more"), self.open_menu)]
        prompt = self._practice.coach_prompt(self.notices(), buttons, heading)
        # A new idea is shown on the board, and the last moment's banner would draw the eye from it.
        return replace(prompt, picture=None) if coach.phase is Phase.READING and not table.model.art else prompt

    def _ruling_button(self) -> list[Option]:
        remark = self.coach.remark
        return self._practice.ruling_button(ruling_note(remark, self._page.say) if remark else "")

    def _success_buttons(self) -> list[Option]:
        """After the basics, the coached game is offered beside the next lesson."""
        buttons, exercises = self._practice.success_buttons(), self._listed.within.exercises
        row = [each.id for each in exercises].index(coached_game_id(self.session.record.game))
        play = Option(self._page.say("lesson.play_now"), partial(self._practice.go_to, row), "g")
        return [buttons[0], play, buttons[-1]] if self._knows_enough else buttons

    def notices(self) -> list[Styled]:
        """On a large table, a line of words is easily missed unless it has space around it."""
        notices = [*self._coaching(), *self._practice.warnings()]
        margin = [assemble(" ")] if notices and self.controller.panels.is_large else []
        return [*margin, *notices, *margin]

    def _coaching(self) -> list[Styled]:
        coach, say, remark, words = self.coach, self._page.say, self.coach.remark, self._practice.words
        if self._hint:
            return [words("coach", self._hint)]
        rules = f" ({', '.join(remark.rule)})" if remark and remark.rule else ""
        sign = RULING_SIGN if remark and remark.ruling else ""
        text = assemble(coach_says(coach, say), (sign, "bold $secondary"), (rules, "$muted"))
        if coach.phase is Phase.FINISHED and self._knows_enough:
            return [words("coach", text), styled(say("lesson.enough"), "bold")]
        praise = coach.phase is Phase.RIGHT and remark is coach.step.then[0]
        return [words("right" if praise else TONES.get(coach.phase, "coach"), text)] if text else []

    def flag(self) -> str:
        return self._page.say("lesson.reset") if self.coach.reset_table else ""

    def spotlight(self) -> Collection[str]:
        remark = self.coach.remark
        return remark.show if remark and not self.controller.animation else ()

    # Commands

    def _offered(self) -> list[PageCommand]:
        coach, say = self.coach, self._page.say
        asked = coach.phase is Phase.TRYING and self.session.awaiting is Awaiting.ASKING
        tried = coach.phase in (Phase.TRYING, Phase.WRONG) and coach.made
        own = available(
            (asked, PageCommand("t", say("table.hint"), self._show_hint)),
            (tried, PageCommand("u", say("learn.try_again"), partial(self.controller.apply, coach.try_again))),
        )
        return [*own, *self._look_ups(), *self._practice.commands()]

    def _leave_label(self) -> str:
        return self._practice.leave_label()

    def _show_hint(self) -> None:
        move, say, prompts = self.coach.hint(), self._page.say, self.controller.prompts
        told = move and self.controller.model.narrator.move(move, self.session.view)
        self._hint = say("table.hint_is", move=told) if told else say("lesson.lost")
        if move:
            prompts.suggest(move)
        prompt, cursor = prompts.top
        prompts.point_at(prompt.way_to(move, _wrongly_picked(prompt, move, cursor)) if move else cursor)

    def _rule(self) -> str | None:
        remark = self.coach.remark
        return remark.rule[0] if remark and remark.rule else None
