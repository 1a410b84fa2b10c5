"""Keeps a table going: plays the frames and their beats, lets a bot think, and draws each stop."""

import asyncio
from collections.abc import Collection, Coroutine
from dataclasses import replace
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.worker import Worker

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import other
from danbo_tui.core.view import View
from danbo_tui.hotseat.log import Log
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import hand_line
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.prompt_builder import PromptBuilder
from danbo_tui.present.table_model import TableModel
from danbo_tui.teach.odds import odds_text
from danbo_tui.ui.art.blocks import shows_art
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.tabletop import Tabletop
from danbo_tui.ui.widgets.animation import Animation
from danbo_tui.ui.widgets.styled import to_content

FRAMES_A_SECOND = 20
LAST_MOMENT = 0.999
"""The progress at which a beat stands still when motion is off."""


class Bookmark(NamedTuple):
    prompt: Prompt
    cursor: int | None


class TableFlow(Page[None]):
    """The half of the table screen that answers the session. A lesson overrides the methods under "Hooks"."""

    AUTO_FOCUS = ""
    bot_pace = 0.8
    """The least time that a bot seems to think, so that its moves can be followed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.tabletop = Tabletop(session.record.game)
        self.prompt_panel = self.tabletop.prompt_panel
        self.animation: Animation | None = None
        self.model: TableModel
        self._trail: list[Bookmark] = []
        """The prompts that Esc goes back through."""
        self._drawn_question: object = None
        self._started = False
        self._suggested: Move | None = None
        self._thinking: Worker[None] | None = None

    def compose(self) -> ComposeResult:
        yield self.tabletop

    # Hooks

    def prompt(self) -> Prompt:
        return self.prompt_builder.prompt()

    def notices(self) -> list[Content]:
        """Words for above the prompt."""
        return []

    def spotlight(self) -> Collection[str]:
        return ()

    def corner(self) -> str:
        return ""

    def rested(self) -> None:
        """The frames have stopped, and something new is about to be asked or shown."""

    def holds(self) -> bool:
        """Whether the bot must wait, as it does while a coach speaks."""
        return False

    def open_menu(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """The game is over, and both have seen how."""
        raise NotImplementedError

    async def think(self, view: View) -> Move:
        """The move of the bot that `view` belongs to."""
        record = self.session.record
        assert view.viewer is not None
        level = record.players[view.viewer].bot or "normal"
        return await self.danbo.thinker.think(level, view, record.matchup, record.thinking_seed)

    # The flow

    def go_on(self) -> None:
        """Runs the session on to its next stop, and draws that. Call it after any change to the session."""
        self._interrupt()
        self._started = True
        self._suggested = None
        session = self.session
        while session.awaiting is Awaiting.SHOWING:
            seconds = PRESENTERS[session.record.game].animation_seconds.get(type(session.step()))
            if seconds and self._wants_animations:
                self._start_animation(seconds)
                return
        self.rested()
        self.redraw()
        if session.awaiting is Awaiting.BOT and not self.holds():
            self.think_in_background(self._let_bot_move())
        elif session.awaiting is Awaiting.OVER:
            self.finish()

    @property
    def _wants_animations(self) -> bool:
        """Without motion, a bot's best moments are still held long enough to be read."""
        by_a_bot = self.session.mover not in self.session.people
        return self.danbo.settings.motion or (by_a_bot and self.bot_pace > 0)

    def _start_animation(self, seconds: float) -> None:
        self.animation = Animation(
            self, round(seconds * FRAMES_A_SECOND), 1 / FRAMES_A_SECOND, self._follow_animation, held=True
        )
        self.model = self._model()
        self._show_animation(0)

    def _follow_animation(self) -> None:
        assert self.animation is not None
        if self.animation.over:
            self.go_on()
        else:
            self._show_animation(self.animation.progress)

    def skip_animations(self) -> None:
        self.session.skip()
        self.go_on()

    def think_in_background(self, thinking: Coroutine[Any, Any, None]) -> None:
        """Until the session changes, or another page opens."""
        self._interrupt()
        self._thinking = self.run_worker(thinking)

    def _interrupt(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        if self.animation:
            self.animation.stop()
        self.animation = self._thinking = None

    async def _let_bot_move(self) -> None:
        view = self.session.bot_view()
        # The move that led here is painted first: handing a game to the thinker takes as long as that does.
        await asyncio.sleep(self.bot_pace * 0.05)
        move, _ = await asyncio.gather(self.think(view), asyncio.sleep(self.bot_pace * 0.95))
        assert view.viewer is not None
        self._thinking = None
        self.session.play(view.viewer, move)
        self.go_on()

    def on_screen_suspend(self) -> None:
        self._interrupt()

    def on_screen_resume(self) -> None:
        """Nothing moves while another page is on top."""
        moving = self.model.progress < 1 or self.session.awaiting in (Awaiting.SHOWING, Awaiting.BOT, Awaiting.OVER)
        if self.is_active and (moving or not self._started):
            self.go_on()

    def on_resize(self) -> None:
        """The prompt and its cursor outlive a resize, unless it changes whether there are pictures."""
        if self.model.art != shows_art(self.app):
            self.model = replace(self.model, art=shows_art(self.app))
            if not self.in_a_choice and not self.animation:
                self.show_prompt(self.prompt(), self.prompt_panel.cursor)
        self._show_table()
        self.refresh_prompt()

    def update_text(self) -> None:
        self.session.reminders = self.danbo.settings.reminders
        self.redraw()

    # Drawing

    @property
    def prompt_builder(self) -> PromptBuilder:
        return PromptBuilder(self.session, self.model, self.go_on, self.open_menu)

    def _model(self) -> TableModel:
        session, record = self.session, self.session.record
        narrator = record.narrator(self.say)
        view, advises = session.view, session.advises
        return TableModel(
            view, narrator, session.hands, session.log.this_turn(),
            decider=None if self.animation else session.decider,
            offers=session.offers,
            looking=session.looking,
            refusal=session.refusal,
            odds=lambda move: odds_text(view, move, record.matchup, narrator) if advises else None,
            art=shows_art(self.app),
            ascii=self.danbo.ascii,
        )  # fmt: skip

    def redraw(self) -> None:
        """Draws the session as it stands, out of any choice that was open."""
        before = self._trail[0] if self._trail else self._bookmark()
        self._trail = []
        self.model = self._model()
        prompt = self.prompt()
        question = self.session.awaiting, self.model.view.turn, self.model.view.question
        cursor = _place_in_hand(before, prompt) if question == self._drawn_question else prompt.start
        self._drawn_question = question
        self._show_table()
        self.show_prompt(prompt, cursor)

    def _show_animation(self, progress: float) -> None:
        self.model = replace(self.model, progress=progress if self.danbo.settings.motion else LAST_MOMENT)
        self._trail = []
        self._show_table()
        self.show_prompt(self.prompt_builder.watching(), None)

    def _show_table(self) -> None:
        model, log = self.model, self.session.log
        news_after = self._news_after(log)
        if PRESENTERS[model.view.game].in_suspense(model) and log.shown:
            model, log = model.a_moment_ago(), log._replace(shown=log.shown - 1)
        self.tabletop.show_table(model, log, news_after, self.corner(), self.spotlight())

    def _news_after(self, log: Log) -> int:
        """News starts with the reader's own last move. When both are reading, it is the last move alone."""
        session = self.session
        reader = session.people[0] if len(session.people) == 1 else session.decider
        first_of_the_news = len(session.record.moves) if reader is None else log.last_move_by(reader)
        return first_of_the_news - 1

    def show_prompt(self, prompt: Prompt, cursor: int | None, flag: str = "") -> None:
        self.tabletop.show_prompt(self.model, prompt, cursor, [*self.notices(), *self._other_hand()], flag)
        self.refresh_commands()

    def point_at(self, cursor: int | None) -> None:
        self.show_prompt(self.prompt_panel.prompt, cursor)

    def refresh_prompt(self, flag: str = "") -> None:
        """Brings the notices and the key bar up to date."""
        self.show_prompt(self.prompt_panel.prompt, self.prompt_panel.cursor, flag)

    def _other_hand(self) -> list[Content]:
        """With open hands, the one that isn't on the prompt panel."""
        model, eyes = self.model, self.session.eyes
        if (
            eyes is None
            or self.animation
            or model.hands[other(eyes)] is None
            or self.session.awaiting is not Awaiting.ASKING
        ):
            return []
        line = to_content(hand_line(model, other(eyes)))
        return [line if model.art else line.truncate(max(10, self.prompt_panel.size.width - 2), ellipsis=True)]

    # Choices within a prompt

    @property
    def in_a_choice(self) -> bool:
        return bool(self._trail)

    def _bookmark(self) -> Bookmark:
        return Bookmark(self.prompt_panel.prompt, self.prompt_panel.cursor)

    def open_prompt(self, prompt: Prompt) -> None:
        """Goes one step into a choice. Esc comes back out."""
        shown, cursor = here = self._bookmark()
        if prompt.name and prompt.name == shown.name:
            added_buttons = shown.buttons[len(prompt.buttons) :]
            self.show_prompt(prompt.with_buttons(*added_buttons), cursor)
        else:
            self._trail.append(here)
            back = Option(self.say("app.back"), self.close_prompt)
            self.show_prompt(prompt.with_buttons(back), prompt.way_to(self._suggested, prompt.start))

    def close_prompt(self) -> None:
        self.show_prompt(*self._trail.pop())

    def suggest(self, move: Move) -> None:
        """Puts the cursor on the way to a move, here and in each choice that opens from here."""
        self._suggested = move
        while self.in_a_choice and self.prompt_panel.prompt.way_to(move, None) is None:
            self.close_prompt()
        self.point_at(self.prompt_panel.prompt.way_to(move, self.prompt_panel.cursor))


def _place_in_hand(before: Bookmark, prompt: Prompt) -> int | None:
    """When the same question is asked again, a cursor that was among the cards stays there."""
    if before.cursor is None or before.cursor >= len(before.prompt.cards) or not prompt.cards:
        return prompt.start
    return min(before.cursor, len(prompt.cards) - 1)
