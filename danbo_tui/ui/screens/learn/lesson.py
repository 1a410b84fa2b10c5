"""The table during a lesson."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from textual.content import Content

from danbo_tui.core.moves import PASS, Move
from danbo_tui.core.view import View
from danbo_tui.formats.scenarios.scenarios import Loaded
from danbo_tui.hotseat.scenario_record import scenario_record
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.present.pictures import Celebration
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.storage.progress import load_progress
from danbo_tui.teach.lessons.coach import Coach, Phase
from danbo_tui.teach.lessons.coached_game import coached_game_id
from danbo_tui.teach.lessons.course import BASICS
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.teach.lessons.wording import coach_says
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.learn.practice import PracticeTable, Tone
from danbo_tui.ui.screens.learn.sections import Place
from danbo_tui.ui.screens.table.celebration import FRAMES, SECONDS_A_FRAME
from danbo_tui.ui.widgets.animation import Animation
from danbo_tui.ui.widgets.keys import PageCommand, available

TONES: dict[Phase, Tone] = {Phase.TRYING: "goal", Phase.WRONG: "wrong"}


def _wrongly_picked(prompt: Prompt, move: Move, otherwise: int | None) -> int | None:
    """Where cards are picked for a move, the first that must be picked or put back to make this one."""
    faces = ((index, option.face) for index, option in enumerate(prompt.cards) if option.face)
    wrong = (index for index, face in faces if face.card and face.picked != (face.card.id in move.args))
    return next(wrong, otherwise)


class LessonTable(PracticeTable):
    def __init__(self, loaded: Loaded[Lesson], say: Translator, place: Place) -> None:
        self.coach = Coach(loaded, (say("lesson.learner"), say("lesson.opponent")))
        super().__init__(place, scenario_record(loaded))
        self.session = self.coach.session
        self._advice = ""
        self._on_track: int | None = None
        """The step that is known to be within reach."""
        self._cheer: Animation | None = None
        self._ticks: list[bool] = []

    # The flow

    def go_on(self) -> None:
        """Passes are made at once, since there is nothing in them to watch."""
        self.session = self.coach.session
        super().go_on()
        if self.animation:
            return
        if self.coach.scripted_move() == PASS:
            self.coach.play_scripted(PASS)
            self.go_on()
        elif self.session.awaiting is Awaiting.SHOWING and not self.coach.has_the_floor:
            self.go_on()

    def rested(self) -> None:
        coach, self._advice = self.coach, ""
        coach.follow()
        if coach.phase is Phase.TRYING and self._on_track != coach.index:
            self.coach, self._on_track = coach.on_track(), coach.index
            self.session = self.coach.session
        if coach.phase is Phase.FINISHED and not self._cheer:
            self.remember()
            finished = load_progress().finished["lessons"] | {self.place.entry.id}
            self._ticks = [entry.id in finished for entry in self.place.section.entries]
            self._cheer = Animation(self, FRAMES, SECONDS_A_FRAME, self._show_cheer)

    def holds(self) -> bool:
        return self.coach.has_the_floor or self.coach.scripted_move() == PASS

    async def think(self, view: View) -> Move:
        move = self.coach.scripted_move()
        assert move is not None
        return move

    def _then_on(self, change: Callable[[], None]) -> None:
        change()
        self.go_on()

    def start_over(self) -> None:
        if self._cheer:
            self._cheer.skip()
        self.coach, self._on_track, self._cheer = Coach(self.coach.loaded, self.session.record.names), None, None
        self.go_on()

    # What is shown

    def prompt(self) -> Prompt:
        coach, say = self.coach, self.say
        if not coach.has_the_floor:
            return super().prompt()
        title = self.place.entry.title.in_language(say.language)
        if coach.phase is Phase.FINISHED:
            cheer = Celebration(self._ticks, self._cheer.frame if self._cheer else FRAMES)
            return Prompt(f"✓ {title}", picture=cheer, buttons=self.ways_on())
        if coach.phase is Phase.WRONG:
            button = Option(say("learn.try_again"), partial(self._then_on, coach.try_again))
        else:
            button = Option(say("table.go_on"), partial(self._then_on, coach.read_on))
        heading = say("lesson.heading", title=title, step=coach.index + 1, count=len(coach.plan.steps))
        page = self.page([button, Option(say("table.more"), self.open_menu)], heading)
        # A new idea is shown on the board, and the last moment's banner would draw the eye from it.
        return replace(page, picture=None) if coach.phase is Phase.READING and not self.model.art else page

    def _show_cheer(self) -> None:
        self.show_prompt(self.prompt(), self.prompt_panel.cursor)

    def ways_on(self) -> list[Option]:
        """After the basics, the coached game is offered beside the next lesson."""
        ways, entries = super().ways_on(), self.place.section.entries
        row = [entry.id for entry in entries].index(coached_game_id(self.session.record.game))
        play = Option(self.say("lesson.play_now"), partial(self._go_to, row), "g")
        if self.place.row == BASICS - 1:
            return [ways[0], play, ways[-1]]
        return [replace(play, key="n"), *ways[1:]] if self.place.row + 1 == row else ways

    def _go_to(self, row: int) -> None:
        self.app.switch_screen(self.place._replace(row=row).open())

    def coaching(self) -> list[Content]:
        coach, say, remark = self.coach, self.say, self.coach.remark
        if self._advice:
            return [self.words("coach", self._advice)]
        text = Content(coach_says(coach, say))
        if remark and remark.rule:
            text += Content.styled(f" ({', '.join(remark.rule)})", "$muted")
        if coach.phase is Phase.FINISHED and self.place.row == BASICS - 1:
            return [self.words("coach", text), Content.styled(say("lesson.enough"), "bold")]
        praise = coach.phase is Phase.RIGHT and remark is coach.step.then[0]
        return [self.words("right" if praise else TONES.get(coach.phase, "coach"), text)] if text else []

    def notices(self) -> list[Content]:
        """On a large table, a line of words is easily missed unless it has space around it."""
        notices, margin = super().notices(), [Content(" ")] * self.tabletop.has_class("grand")
        return [*margin, *notices, *margin] if notices else []

    def show_prompt(self, prompt: Prompt, cursor: int | None, flag: str = "") -> None:
        super().show_prompt(prompt, cursor, flag or (self.say("lesson.reset") if self.coach.reset_table else ""))

    def spotlight(self) -> Collection[str]:
        remark = self.coach.remark
        return remark.show if remark and not self.animation else ()

    # Commands

    def utilities(self) -> list[PageCommand]:
        coach, say = self.coach, self.say
        asked = coach.phase is Phase.TRYING and self.session.awaiting is Awaiting.ASKING
        tried = coach.phase in (Phase.TRYING, Phase.WRONG) and coach.made
        offered = available(
            (asked, PageCommand("t", say("table.hint"), self._show_the_way)),
            (tried, PageCommand("u", say("learn.try_again"), partial(self._then_on, coach.try_again))),
        )
        return [*offered, *super().utilities()]

    def _show_the_way(self) -> None:
        move = self.coach.hint()
        told = move and self.model.narrator.move(move, self.session.view)
        self._advice = self.say("table.hint_is", move=told) if told else self.say("lesson.lost")
        if move:
            self.suggest(move)
        prompt, cursor = self.prompt_panel.prompt, self.prompt_panel.cursor
        self.show_prompt(prompt, prompt.way_to(move, _wrongly_picked(prompt, move, cursor)) if move else cursor)

    def open_rule(self) -> None:
        """The rule that the coach is talking about, unless the cursor is on a refusal."""
        remark, current = self.coach.remark, self.prompt_panel.current
        if remark and remark.rule and not (current and current.refusal):
            self.router.open_rules(remark.rule[0])
        else:
            super().open_rule()
