"""Regenerates the pictures in docs/pictures from the real app, played by its keys: `python -m scripts.screenshots`."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from typing import Any
from unittest import mock

from textual.pilot import Pilot
from textual.widget import Widget

from danbo_tui.bots.players import choose
from danbo_tui.core.events import Event, GameOver
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GameName
from danbo_tui.hotseat.record import Record
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.lbx.events import ActionTaken, FunctionUsed, Played, SupportUsed
from danbo_tui.musume.events import Charged, CommandUsed, Wrecked
from danbo_tui.storage.settings import save_settings
from danbo_tui.ui.app import DanboApp
from danbo_tui.ui.compat import screen_lines
from danbo_tui.ui.screens.table.game_mode import GameMode
from danbo_tui.ui.screens.table.screen import TableScreen
from danbo_tui.ui.widgets.animation import Animation
from scripts.autoplay import Autoplayer, starter_game
from scripts.svg import Frame, as_svg

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
ANIMATION_CLOCK = "danbo_tui.ui.widgets.animation.time"
SHORTEST_FRAME_SECONDS = 0.15
"""The app's quick animations have more frames than a small file can hold."""
ARROW_SECONDS, READING_SECONDS, LAST_SECONDS = 0.35, 1.2, 3.0

Wanted = Callable[[Sequence[Event]], bool]


def lbx_clash(turn: Sequence[Event]) -> bool:
    """Two LBX meet, one uses its function, and an action hits."""
    kinds = [type(event) for event in turn]
    actions = [event.hit for event in turn if isinstance(event, ActionTaken)]
    return (kinds.count(Played), kinds.count(FunctionUsed), actions) == (2, 1, [True]) and SupportUsed not in kinds


def musume_finish(turn: Sequence[Event]) -> bool:
    """A charge, and a skill that wrecks the last unit."""
    kinds = {type(event) for event in turn}
    return {Charged, Wrecked, GameOver} <= kinds and CommandUsed not in kinds and len(turn) < 9


def game_before(game: GameName, wanted: Wanted) -> Record:
    """The first game between the starters that has such a turn, and a good hand for it, at the start of that turn."""
    for seed in count():
        record = starter_game(game, seed)
        history = [record.begin()]
        while question := (now := history[-1].game).question:
            move = choose("normal", now.view(question.seat), record.matchup, Rng(record.thinking_seed))
            history.append(record.play(now, question.seat, move))
        for start, end in pairwise([*(opening.moves_made for opening in record.openings), len(record.moves)]):
            turn = [frame.event(None) for played in history[start + 1 : end + 1] for frame in played.frames]
            if wanted(turn) and all(side.hand_size > 2 for side in history[start].game.view(None).sides):
                return record.branch(start)
    raise AssertionError


class Recorder:
    """Takes frames of the app. It ticks the app's animations itself, so every run takes the same frames."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self._running: list[tuple[Animation, float, mock.Mock]] = []
        """Each with its seconds a frame, and what stands in for its timer."""

    @asynccontextmanager
    async def at_table(self, record: Record, size: tuple[int, int]) -> AsyncIterator[Pilot[None]]:
        # A clock on which no key is a bounce.
        session = Session(record, clock=count().__next__)
        app = DanboApp(lambda: TableScreen(record.game, partial(GameMode, session)), "en")
        start = Animation.__init__

        def start_by_hand(
            animation: Animation, page: Widget, last: int, seconds: float, *rest: Any, **named: Any
        ) -> None:
            with mock.patch.object(page, "set_interval") as set_interval:
                start(animation, page, last, seconds, *rest, **named)
            self._running.append((animation, seconds, set_interval.return_value))

        # With its clock stopped, an animation drops no frames.
        with mock.patch.object(Animation, "__init__", start_by_hand), mock.patch(ANIMATION_CLOCK, monotonic=float):
            async with app.run_test(size=size) as pilot:
                await pilot.pause()
                yield pilot

    async def take(self, pilot: Pilot[None], seconds: float) -> None:
        """Any animation that is running, and then the screen at rest for so long."""
        await pilot.pause()
        while self._running:
            animation, interval, timer = self._running.pop(0)
            ticks = max(1, round(SHORTEST_FRAME_SECONDS / interval))
            while not (animation.over or timer.stop.called):
                if animation.frame % ticks == 0:
                    await pilot.pause()
                    self.frames.append(Frame(screen_lines(pilot.app.screen), interval * ticks))
                animation.advance()
            await pilot.pause()
        self.frames.append(Frame(screen_lines(pilot.app.screen), seconds))

    async def play_turn(self, record: Record, size: tuple[int, int]) -> None:
        """From the turn's first curtain up to the next turn's, or to the result screen."""
        async with self.at_table(record, size) as pilot:
            table = pilot.app.screen
            assert isinstance(table, TableScreen) and table.controller
            session, player = table.controller.session, Autoplayer(table.controller)
            turn = session.view.turn
            await self.take(pilot, READING_SECONDS)
            while session.view.turn == turn and session.awaiting is not Awaiting.OVER:
                for key in player.next_keys():
                    await pilot.press(key)
                    await self.take(pilot, READING_SECONDS if key in ("enter", "space") else ARROW_SECONDS)
            if session.awaiting is Awaiting.OVER:
                await self.take(pilot, LAST_SECONDS)
            else:
                self.frames.pop()


async def animation(size: tuple[int, int] = (120, 30)) -> str:
    """A turn of LBX, and the last turn of a game of Soukou Musume."""
    recorder = Recorder()
    await recorder.play_turn(game_before("lbx", lbx_clash), size)
    last_of_lbx = len(recorder.frames) - 1
    await recorder.play_turn(game_before("musume", musume_finish), size)
    return as_svg(recorder.frames, poster=last_of_lbx)


async def still(size: tuple[int, int] = (80, 24)) -> str:
    """A Soukou Musume hand, just after its curtain is lifted."""
    recorder = Recorder()
    async with recorder.at_table(game_before("musume", musume_finish), size) as pilot:
        await pilot.press("space")
        await recorder.take(pilot, LAST_SECONDS)
    return as_svg(recorder.frames[-1:])


def main(folder: Path = PICTURES) -> None:
    save_settings(language="en", welcomed=True, motion=True)
    folder.mkdir(exist_ok=True)
    (folder / "play.svg").write_text(asyncio.run(animation()), encoding="utf-8")
    (folder / "musume.svg").write_text(asyncio.run(still()), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(DANBO_HOME=home, COLORTERM="truecolor")
        main()
