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
from danbo_tui.hotseat.sitting import Sitting, Stage
from danbo_tui.teach.odds import odds_text
from danbo_tui.ui.art import shows_art
from danbo_tui.ui.beat import Beat
from danbo_tui.ui.page import Page
from danbo_tui.ui.table.options import hand_line
from danbo_tui.ui.table.prompt import Option, Prompt
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.stages import Stages
from danbo_tui.ui.table.tabletop import Tabletop

BEAT_SECONDS = {
    "function": 1.3, "action": 1.2, "battle": 1.0, "damaged": 0.6, "milled": 0.5,
    "skill": 0.9, "struck": 0.9, "hurt": 0.5, "judge_round": 1.3, "wrecked": 1.1,
}  # fmt: skip
"""The kinds of event that get a beat."""
FRAMES_A_SECOND = 20
LAST_MOMENT = 0.999
"""The progress at which a beat stands still when motion is off."""


class Bookmark(NamedTuple):
    prompt: Prompt
    cursor: int | None


class TableFlow(Page[None]):
    """The half of the table screen that answers the sitting. A lesson overrides the methods under "Hooks"."""

    AUTO_FOCUS = ""
    bot_pace = 0.8
    """The least time that a bot seems to think, so that its moves can be followed."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.tabletop = Tabletop(sitting.record.game)
        self.desk = self.tabletop.desk
        self.beat: Beat | None = None
        self.scene: Scene[Any]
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
        return self.stages.prompt()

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

    async def think(self, view: View[Any]) -> Move:
        """The move of the bot that `view` belongs to."""
        record = self.sitting.record
        assert view.viewer is not None
        level = record.players[view.viewer].bot or "normal"
        return await self.danbo.thinker.think(level, view, record.matchup, record.thinking_seed)

    # The flow

    def go_on(self) -> None:
        """Runs the sitting on to its next stop, and draws that. Call it after any change to the sitting."""
        self._interrupt()
        self._started = True
        self._suggested = None
        sitting = self.sitting
        while sitting.stage is Stage.SHOWING:
            seconds = BEAT_SECONDS.get(sitting.step().kind)
            if seconds and self._wants_beats:
                self._start_beat(seconds)
                return
        self.rested()
        self.redraw()
        if sitting.stage is Stage.BOT and not self.holds():
            self.think_in_background(self._let_bot_move())
        elif sitting.stage is Stage.OVER:
            self.finish()

    @property
    def _wants_beats(self) -> bool:
        """Without motion, a bot's best moments are still held long enough to be read."""
        by_a_bot = self.sitting.mover not in self.sitting.people
        return self.danbo.settings.motion or (by_a_bot and self.bot_pace > 0)

    def _start_beat(self, seconds: float) -> None:
        self.beat = Beat(self, round(seconds * FRAMES_A_SECOND), 1 / FRAMES_A_SECOND, self._follow_beat, held=True)
        self.scene = self._scene()
        self._show_beat(0)

    def _follow_beat(self) -> None:
        assert self.beat is not None
        if self.beat.over:
            self.go_on()
        else:
            self._show_beat(self.beat.progress)

    def skip_beats(self) -> None:
        self.sitting.skip()
        self.go_on()

    def think_in_background(self, thinking: Coroutine[Any, Any, None]) -> None:
        """Until the sitting changes, or another page opens."""
        self._interrupt()
        self._thinking = self.run_worker(thinking)

    def _interrupt(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        if self.beat:
            self.beat.stop()
        self.beat = self._thinking = None

    async def _let_bot_move(self) -> None:
        view = self.sitting.bot_view()
        # The move that led here is painted first: handing a game to the thinker takes as long as that does.
        await asyncio.sleep(self.bot_pace * 0.05)
        move, _ = await asyncio.gather(self.think(view), asyncio.sleep(self.bot_pace * 0.95))
        assert view.viewer is not None
        self._thinking = None
        self.sitting.play(view.viewer, move)
        self.go_on()

    def on_screen_suspend(self) -> None:
        self._interrupt()

    def on_screen_resume(self) -> None:
        """Nothing moves while another page is on top."""
        moving = self.scene.progress < 1 or self.sitting.stage in (Stage.SHOWING, Stage.BOT, Stage.OVER)
        if self.is_active and (moving or not self._started):
            self.go_on()

    def on_resize(self) -> None:
        """The prompt and its cursor outlive a resize, unless it changes whether there are pictures."""
        if self.scene.art != shows_art(self.app):
            self.scene = replace(self.scene, art=shows_art(self.app))
            if not self.in_a_choice and not self.beat:
                self.show_prompt(self.prompt(), self.desk.cursor)
        self._show_table()
        self.refresh_prompt()

    def retell(self) -> None:
        self.sitting.reminders = self.danbo.settings.reminders
        self.redraw()

    # Drawing

    @property
    def stages(self) -> Stages:
        return Stages(self.sitting, self.scene, self.go_on, self.open_menu)

    def _scene(self) -> Scene[Any]:
        sitting, record = self.sitting, self.sitting.record
        narrator = record.narrator(self.say)
        view, advises = sitting.view, sitting.advises
        return Scene(
            view, narrator, sitting.hands, sitting.log.this_turn(),
            decider=None if self.beat else sitting.decider,
            offers=sitting.offers,
            looking=sitting.looking,
            refusal=sitting.refusal,
            odds=lambda move: odds_text(view, move, record.matchup, narrator) if advises else None,
            art=shows_art(self.app),
            ascii=self.danbo.ascii,
        )  # fmt: skip

    def redraw(self) -> None:
        """Draws the sitting as it stands, out of any choice that was open."""
        before = self._trail[0] if self._trail else self._bookmark()
        self._trail = []
        self.scene = self._scene()
        prompt = self.prompt()
        question = self.sitting.stage, self.scene.view.turn, self.scene.view.question
        cursor = _place_in_hand(before, prompt) if question == self._drawn_question else prompt.start
        self._drawn_question = question
        self._show_table()
        self.show_prompt(prompt, cursor)

    def _show_beat(self, progress: float) -> None:
        self.scene = replace(self.scene, progress=progress if self.danbo.settings.motion else LAST_MOMENT)
        self._trail = []
        self._show_table()
        self.show_prompt(self.stages.watching(), None)

    def _show_table(self) -> None:
        scene, log = self.scene, self.sitting.log
        news_after = self._news_after(log)
        if scene.in_suspense and log.shown:
            scene, log = scene.a_moment_ago(), log._replace(shown=log.shown - 1)
        self.tabletop.show_table(scene, log, news_after, self.corner(), self.spotlight())

    def _news_after(self, log: Log) -> int:
        """News starts with the reader's own last move. When both are reading, it is the last move alone."""
        sitting = self.sitting
        reader = sitting.people[0] if len(sitting.people) == 1 else sitting.decider
        first_of_the_news = len(sitting.record.moves) if reader is None else log.last_move_by(reader)
        return first_of_the_news - 1

    def show_prompt(self, prompt: Prompt, cursor: int | None, flag: str = "") -> None:
        self.tabletop.show_prompt(self.scene, prompt, cursor, [*self.notices(), *self._other_hand()], flag)
        self.refresh_commands()

    def point_at(self, cursor: int | None) -> None:
        self.show_prompt(self.desk.prompt, cursor)

    def refresh_prompt(self, flag: str = "") -> None:
        """Brings the notices and the key bar up to date."""
        self.show_prompt(self.desk.prompt, self.desk.cursor, flag)

    def _other_hand(self) -> list[Content]:
        """With open hands, the one that isn't on the desk."""
        scene, eyes = self.scene, self.sitting.eyes
        if eyes is None or self.beat or scene.hands[other(eyes)] is None or self.sitting.stage is not Stage.ASKING:
            return []
        line = hand_line(scene, other(eyes))
        return [line if scene.art else line.truncate(max(10, self.desk.size.width - 2), ellipsis=True)]

    # Choices within a prompt

    @property
    def in_a_choice(self) -> bool:
        return bool(self._trail)

    def _bookmark(self) -> Bookmark:
        return Bookmark(self.desk.prompt, self.desk.cursor)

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
        while self.in_a_choice and self.desk.prompt.way_to(move, None) is None:
            self.close_prompt()
        self.point_at(self.desk.prompt.way_to(move, self.desk.cursor))


def _place_in_hand(before: Bookmark, prompt: Prompt) -> int | None:
    """When the same question is asked again, a cursor that was among the cards stays there."""
    if before.cursor is None or before.cursor >= len(before.prompt.cards) or not prompt.cards:
        return prompt.start
    return min(before.cursor, len(prompt.cards) - 1)
