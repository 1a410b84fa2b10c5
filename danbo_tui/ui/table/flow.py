"""Keeps a table going: plays the frames and their beats, lets a bot think, and draws each stop."""

import asyncio
from collections.abc import Collection, Coroutine
from dataclasses import replace
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.worker import Worker

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import other
from danbo_tui.core.view import View
from danbo_tui.hotseat.sitting import Sitting, Stage
from danbo_tui.teach.odds import odds_text
from danbo_tui.text.narrator import Narrator
from danbo_tui.ui.art import shows_art
from danbo_tui.ui.page import Page
from danbo_tui.ui.table import beats
from danbo_tui.ui.table.prompt import Option, Prompt
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.stages import Stages
from danbo_tui.ui.table.tabletop import Tabletop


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
        self.beat: beats.Beat | None = None
        self.scene: Scene[Any]
        self._opened: list[tuple[Prompt, int | None]] = []
        """The prompts that Esc goes back through, each with its cursor."""
        self._asked: object = None
        self._flowing = False
        self.suggested: Move | None = None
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
        return await self.danbo.thinker.think(level, view, record.matchup, record.seed + len(record.moves))

    # The flow

    def go_on(self) -> None:
        """Runs the sitting on to its next stop, and draws that. Call it after any change to the sitting."""
        self._interrupt()
        self._flowing, self.suggested, sitting = True, None, self.sitting
        while sitting.stage is Stage.SHOWING:
            seconds = beats.SECONDS.get(sitting.step().kind)
            # Without motion, a bot's best moments are still held long enough to be read.
            if seconds and (self.danbo.settings.motion or (self.bot_pace and sitting.mover not in sitting.people)):
                self.beat = beats.Beat(self, seconds, self._show_beat, self.go_on)
                self.scene = self._scene()
                self._show_beat(0)
                return
        self.rested()
        self.redraw()
        if sitting.stage is Stage.BOT and not self.holds():
            self.think_in_background(self._let_bot_move())
        elif sitting.stage is Stage.OVER:
            self.finish()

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
        move, _ = await asyncio.gather(self.think(view), asyncio.sleep(self.bot_pace))
        assert view.viewer is not None
        self._thinking = None
        self.sitting.play(view.viewer, move)
        self.go_on()

    def on_screen_suspend(self) -> None:
        self._interrupt()

    def on_screen_resume(self) -> None:
        """Nothing moves while another page is on top."""
        moving = self.scene.progress < 1 or self.sitting.stage in (Stage.SHOWING, Stage.BOT, Stage.OVER)
        if self.is_active and (moving or not self._flowing):
            self.go_on()

    def on_resize(self) -> None:
        """The prompt and its cursor outlive a resize, unless it changes whether there are pictures."""
        if self.scene.art != shows_art(self.app):
            self.scene = replace(self.scene, art=shows_art(self.app))
            if not self._opened and not self.beat:
                self.show_prompt(self.prompt(), self.desk.cursor)
        self._show_table()
        self.show_prompt(self.desk.prompt, self.desk.cursor)

    def retell(self) -> None:
        self.sitting.reminders = self.danbo.settings.reminders
        self.redraw()

    # Drawing

    @property
    def stages(self) -> Stages:
        return Stages(self.sitting, self.scene, self.go_on, self.open_menu)

    def _scene(self) -> Scene[Any]:
        sitting, record = self.sitting, self.sitting.record
        narrator = Narrator(self.say, record.matchup.cards, record.names)
        view, advises = sitting.view, sitting.advises
        return Scene(
            view, narrator, (sitting.hand(0), sitting.hand(1)), sitting.log.this_turn(),
            decider=None if self.beat else sitting.decider,
            offers=sitting.offers,
            looking=sitting.looking,
            refusal=sitting.refusal,
            odds=lambda move: odds_text(view, move, record.matchup, narrator) if advises else None,
            art=shows_art(self.app),
            ascii=self.danbo.ascii,
        )  # fmt: skip

    def redraw(self) -> None:
        """Draws the sitting as it stands. The cursor keeps its place while the same seat has the same question."""
        self.scene = self._scene()
        root_cursor = self._opened[0][1] if self._opened else self.desk.cursor
        root = self._opened[0][0] if self._opened else self.desk.prompt
        self._opened = []
        prompt = self.prompt()
        asked, self._asked = self._asked, (self.sitting.stage, self.scene.view.turn, self.scene.view.question)
        stays = asked == self._asked and root_cursor is not None and root_cursor < len(root.cards) and prompt.cards
        self._show_table()
        self.show_prompt(prompt, min(root_cursor or 0, len(prompt.cards) - 1) if stays else prompt.start)

    def _show_beat(self, progress: float) -> None:
        self.scene = replace(self.scene, progress=progress if self.danbo.settings.motion else 0.999)
        self._opened = []
        self._show_table()
        self.show_prompt(self.stages.watching(), None)

    def _show_table(self) -> None:
        sitting, log = self.sitting, self.sitting.log
        reader = sitting.people[0] if len(sitting.people) == 1 else sitting.decider
        news_after = len(sitting.record.moves) - 1 if reader is None else log.last_move_by(reader) - 1
        scene = self.scene
        if scene.in_suspense and log.shown:
            scene = replace(scene, view=scene.moments[-2].view, moments=scene.moments[:-1], progress=1)
            log = log._replace(shown=log.shown - 1)
        self.tabletop.show_table(scene, log, news_after, self.corner(), self.spotlight())

    def show_prompt(self, prompt: Prompt, cursor: int | None, flag: str = "") -> None:
        self.tabletop.show_prompt(self.scene, prompt, cursor, [*self.notices(), *self._other_hand()], flag)
        self.refresh_commands()

    def _other_hand(self) -> list[Content]:
        """With open hands, the one that isn't on the desk."""
        eyes, narrator = self.sitting.eyes, self.scene.narrator
        hand = None if eyes is None or self.beat else self.scene.hands[other(eyes)]
        if eyes is None or hand is None or self.sitting.stage is not Stage.ASKING:
            return []
        line = Content.assemble(
            (self.say("table.holds", player=narrator.names[other(eyes)]), "$muted"), narrator.card_list(hand)
        )
        return [line if self.scene.art else line.truncate(max(10, self.desk.size.width - 2), ellipsis=True)]

    def open_prompt(self, prompt: Prompt) -> None:
        """Goes one step into a choice. Esc comes back out."""
        if prompt.name and prompt.name == self.desk.prompt.name:
            self.show_prompt(
                replace(prompt, buttons=[*prompt.buttons, *self.desk.prompt.buttons[len(prompt.buttons) :]]),
                self.desk.cursor,
            )
            return
        self._opened.append((self.desk.prompt, self.desk.cursor))
        back = Option(self.say("app.back"), self.close_prompt)
        self.show_prompt(replace(prompt, buttons=[*prompt.buttons, back]), prompt.way_to(self.suggested, prompt.start))

    def suggest(self, move: Move) -> None:
        """Puts the cursor on the way to a move, here and in each choice that opens from here."""
        self.suggested = move
        while self._opened and self.desk.prompt.way_to(move, None) is None:
            self.close_prompt()
        self.show_prompt(self.desk.prompt, self.desk.prompt.way_to(move, self.desk.cursor))

    def close_prompt(self) -> None:
        self.show_prompt(*self._opened.pop())

    @property
    def in_a_choice(self) -> bool:
        return bool(self._opened)
