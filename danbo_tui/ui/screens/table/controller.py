"""Runs a session at the table: shows its frames, lets a bot think, and draws each stop."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from textual.content import Content
from textual.worker import Worker

from danbo_tui.core.moves import Move
from danbo_tui.core.view import View
from danbo_tui.hotseat.log import Log
from danbo_tui.hotseat.sensible import gain
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.hand_order import with_hands_sorted
from danbo_tui.present.playback import playback_step, seconds_a_move
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.prompt_builder import PromptBuilder
from danbo_tui.present.styled import Styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.teach.hints import odds_text
from danbo_tui.ui.art.blocks import shows_art
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.autosave import Autosave
from danbo_tui.ui.screens.table.panels import TablePanels
from danbo_tui.ui.screens.table.prompt_stack import PromptStack
from danbo_tui.ui.widgets.animation import Animation

FRAMES_A_SECOND = 20
LAST_MOMENT = 0.999
"""The progress at which an animation stands still when motion is off."""


class SessionHooks(Protocol):
    """What `TableController` asks of a game, a lesson or a puzzle."""

    bot_pace: float
    """The least time in seconds that a bot seems to think, so that its moves can be followed."""

    @property
    def session(self) -> Session:
        """The session to run. A mode may replace it, to start again."""

    # At each stop, in this order

    def on_stop(self) -> None:
        """The frames have been shown, and something new is about to be drawn."""

    def skip_stop(self) -> bool:
        """May move the session past a stop that needs nobody, and says whether it did."""
        return False

    def is_paused(self) -> bool:
        """Whether the bot must wait, as it does while a coach speaks."""
        return False

    async def bot_move(self, view: View) -> Move:
        """The move of the bot that `view` belongs to."""

    def on_question(self) -> None:
        """A question for a person has been drawn."""
        return

    def on_game_over(self) -> None:
        """Both players have seen how the game ended. By default the table stays."""
        return

    def propose(self, move: Move) -> None:
        """A person has chosen a legal move."""

    # Other pages

    def open_menu(self) -> None: ...

    def on_suspend(self) -> None:
        """Another page has opened on top, and any work in the background has been cancelled."""
        return

    def on_close(self) -> None:
        """The table has gone for good."""
        return

    # What is shown

    def prompt(self) -> Prompt: ...

    def notices(self) -> Sequence[Styled | Content]:
        """Words for above the prompt."""

    def flag(self) -> str:
        """A word or two for the right of the prompt's line."""
        return ""

    def corner(self) -> str:
        """A word or two for the board's top right corner."""

    def spotlight(self) -> Collection[str]:
        """The zones of the board to mark."""
        return ()


class TableController:
    """A session moves from stop to stop: a question, a curtain, a pause or a bot's turn. `advance` takes it there."""

    def __init__(self, page: Page[None], panels: TablePanels, hooks: SessionHooks) -> None:
        self.page, self.panels, self._hooks = page, panels, hooks
        self.prompts = PromptStack(panels.prompt_panel, self.show_prompt)
        self.autosave = Autosave(hooks.session, page, self.refresh_prompt)
        self.animation: Animation | None = None
        self.model: TableModel
        self._started = False
        self._playing_back: Sequence[Log] = ()
        self._worker: Worker[None] | None = None

    @property
    def session(self) -> Session:
        return self._hooks.session

    # From stop to stop

    def advance(self) -> None:
        """Runs the session on to its next stop, and draws that. Call it after any change to the session."""
        self._interrupt()
        self._started = True
        self.prompts.suggested = None
        while self._show_frames():
            self._hooks.on_stop()
            self.redraw()
            if not self._hooks.skip_stop():
                self._start_waiting()
                return

    def apply(self, change: Callable[[], None]) -> None:
        """Changes the session, and advances."""
        change()
        self.advance()

    def apply_when_found(self, find_change: Callable[[], Awaitable[Callable[[], None]]]) -> None:
        """`apply`, for a change that takes time to work out. Any other change, or another page, drops it."""

        async def work() -> None:
            change = await find_change()
            self._worker = None
            self.apply(change)

        self.run_in_background(work)

    def _start_waiting(self) -> None:
        if self.session.awaiting is Awaiting.BOT and not self._hooks.is_paused():
            self.run_in_background(self._let_bot_move)
        elif self.session.awaiting is Awaiting.ASKING:
            self._hooks.on_question()
        elif self.session.awaiting is Awaiting.OVER:
            self._hooks.on_game_over()

    def _interrupt(self) -> None:
        if self._worker:
            self._worker.cancel()
        if self.animation:
            self.animation.stop()
        self.animation = self._worker = None
        self._playing_back = ()

    # Frames and animations

    def _show_frames(self) -> bool:
        """Whether all were shown. If not, an animation has started, and advances when it ends."""
        if (missed := self.session.playback.take()) and self.page.danbo.settings.motion:
            self._playing_back = missed
            self.prompts.reset(Prompt(""), None)
            self.animation = Animation(self.page, len(missed), seconds_a_move(len(missed)), self._follow_playback)
            self._follow_playback()
            return False
        while self.session.awaiting is Awaiting.SHOWING:
            seconds = PRESENTERS[self.session.record.game].animation_seconds.get(type(self.session.step()))
            if seconds and self._wants_animations:
                frames = round(seconds * FRAMES_A_SECOND)
                self.animation = Animation(self.page, frames, 1 / FRAMES_A_SECOND, self._follow_animation, held=True)
                self.model = self._build_model()
                self._draw_animation(0)
                return False
        return True

    @property
    def _wants_animations(self) -> bool:
        """Without motion, a bot's best moments are still held long enough to be read."""
        by_a_bot = self.session.mover not in self.session.people
        return self.page.danbo.settings.motion or (by_a_bot and self._hooks.bot_pace > 0)

    def _follow_animation(self) -> None:
        assert self.animation is not None
        if self.animation.over:
            self.advance()
        else:
            self._draw_animation(self.animation.progress)

    def _follow_playback(self) -> None:
        assert self.animation is not None
        if self.animation.over:
            self.advance()
            return
        step, steps = self.animation.frame, self._playing_back
        self.model, log, prompt = playback_step(self.model, steps[step])
        self.panels.show_table(self.model, log, len(log.history), self._hooks.corner())
        self.show_prompt(prompt, None, flag=self.page.say("table.playback", step=step + 1, count=len(steps)))

    def skip_animations(self) -> None:
        """Skipping the playback leads to the move that both were called to watch, and leaves its animation."""
        if self._playing_back:
            self.advance()
        else:
            self.apply(self.session.skip)

    # The bot

    def run_in_background(self, work: Callable[[], Coroutine[None, None, None]]) -> None:
        """Runs an `async def` until the session changes or another page opens, which may be before it has begun."""
        self._interrupt()
        self._worker = self.page.run_worker(work)

    async def _let_bot_move(self) -> None:
        view, pace = self.session.bot_view(), self._hooks.bot_pace
        # The move that led here is painted first: handing a game to the thinker takes as long as that does.
        await asyncio.sleep(pace * 0.05)
        move, _ = await asyncio.gather(self._hooks.bot_move(view), asyncio.sleep(pace * 0.95))
        assert view.viewer is not None
        self._worker = None
        self.session.play(view.viewer, move)
        self.advance()

    # The player

    def heeds(self, press: str) -> bool:
        """Whether a key or click counts. A bounce that was meant for an earlier question doesn't."""
        self.autosave.catch_up()
        if self.session.heeds(press, animating=self.animation is not None):
            return True
        if not self.animation and self.prompts.current:
            self.show_prompt(*self.prompts.top, flag=self.page.say("table.let_go"))
        return False

    def pick(self, index: int) -> None:
        self.prompts.point_at(index)
        self.choose(self.prompts.top.prompt.options[index])

    def choose(self, option: Option) -> None:
        """A dimmed option does nothing: with the cursor on it, the prompt panel says why."""
        if option.refusal or option.does is None:
            return
        if isinstance(option.does, Move):
            self._hooks.propose(option.does)
        elif opened := option.does():
            self.open_prompt(opened)

    def open_prompt(self, prompt: Prompt) -> None:
        self.prompts.push(prompt, self.page.say("app.back"))

    # The screen

    def suspend(self) -> None:
        """Nothing moves while another page is on top."""
        self.autosave.catch_up()
        self._interrupt()
        if self.session.awaiting is Awaiting.CURTAIN and not self.prompts.in_a_choice:
            self.prompts.point_at(None)
        self._hooks.on_suspend()

    def close(self) -> None:
        self.autosave.catch_up()
        self._hooks.on_close()

    def resume(self) -> None:
        # The press that opened the table, or closed a page on top of it, may come again.
        self.session.heeds(self.page.danbo.last_press, animating=True)
        moving = self.model.progress < 1 or self.session.awaiting in (Awaiting.SHOWING, Awaiting.BOT, Awaiting.OVER)
        if self.page.is_active and (moving or not self._started):
            self.advance()

    def resize(self) -> None:
        """The prompt and its cursor outlive a resize, unless it changes whether there are pictures."""
        if self.model.art != (art := shows_art(self.page.app)):
            self.model = replace(self.model, art=art)
            if not self.prompts.in_a_choice and not self.animation:
                self.rebuild_prompt()
        if self._playing_back:
            self._follow_playback()
            return
        self._draw_board()
        self.refresh_prompt()

    # Drawing

    @property
    def prompt_builder(self) -> PromptBuilder:
        return PromptBuilder(self.session, self.model, self.advance, self._hooks.open_menu)

    def _build_model(self) -> TableModel:
        session, record = self.session, self.session.record
        narrator = record.narrator(self.page.say)
        view, advises = session.view, session.advises
        model = TableModel(
            view, narrator, session.hands, session.log.this_turn(),
            decider=None if self.animation else session.decider,
            offers=session.offers,
            looking=session.looking,
            two_people=len(session.people) == 2,
            refusal=session.refusal,
            odds=lambda move: odds_text(view, move, record.matchup, narrator) if advises else None,
            gain=partial(gain, session),
            art=shows_art(self.page.app),
            ascii=self.page.danbo.ascii,
        )  # fmt: skip
        return with_hands_sorted(model, self.page.danbo.settings.hand_order)

    def redraw(self) -> None:
        """Draws the session as it stands, out of any choice that was open."""
        self.model = model = self._build_model()
        prompt = self._hooks.prompt()
        self._draw_board()
        question = model.view.question
        # After a move the cursor starts afresh, except between the cards of one effect's choice.
        moves = None if question and question.effect else len(self.session.record.moves)
        self.prompts.ask(prompt, question=(self.session.awaiting, model.view.turn, question, moves))

    def _draw_animation(self, progress: float) -> None:
        self.model = replace(self.model, progress=progress if self.page.danbo.settings.motion else LAST_MOMENT)
        self._draw_board()
        self.prompts.reset(self.prompt_builder.watching(), None)

    def _draw_board(self) -> None:
        """The log's news starts with the reader's own last move. When both are reading, it is the last move alone."""
        session, model, log = self.session, self.model, self.session.log
        reader = session.people[0] if len(session.people) == 1 else session.decider
        first_of_the_news = len(session.record.moves) if reader is None else log.last_move_by(reader)
        if PRESENTERS[model.view.game].in_suspense(model) and log.shown:
            model, log = model.a_moment_ago(), log._replace(shown=log.shown - 1)
        self.panels.show_table(model, log, first_of_the_news - 1, self._hooks.corner(), self._hooks.spotlight())

    def show_prompt(self, prompt: Prompt, cursor: int | None, flag: str = "") -> None:
        self.panels.show_prompt(self.model, prompt, cursor, self._hooks.notices(), flag or self._hooks.flag())
        self.page.refresh_commands()

    def refresh_prompt(self) -> None:
        """Brings the notices and the key bar up to date."""
        self.show_prompt(*self.prompts.top)

    def rebuild_prompt(self) -> None:
        """Asks the mode for the prompt again, and leaves the cursor where it is."""
        self.show_prompt(self._hooks.prompt(), self.prompts.top.cursor)
