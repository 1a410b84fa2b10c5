"""The coach in the app. While the player thinks, it finds the hint and screens every move, in other processes."""

import asyncio
from functools import partial

from danbo_tui.bots.thinker import Thinker
from danbo_tui.core.moves import Move
from danbo_tui.teach.other_process import OtherProcess
from danbo_tui.teach.review.judge import Judgement
from danbo_tui.teach.slips import Situation, find_slip, is_suspect, needs_no_look


class SlipCheck:
    """The work on one question. It starts at once, and goes on until it is done or cancelled."""

    def __init__(self, situation: Situation, thinker: Thinker, process: OtherProcess) -> None:
        self.situation, self._process = situation, process
        self._cleared: set[Move] = set()
        self._hint = asyncio.create_task(thinker.think("hard", situation.view, situation.matchup, situation.seed))
        self._screening = asyncio.create_task(self._screen())

    async def hint(self) -> Move:
        """The same move each time, however long the search was given."""
        return await asyncio.shield(self._hint)

    async def _screen(self) -> None:
        hint = await self.hint()
        self._cleared.add(hint)
        for move in self.situation.view.legal:
            if move != hint and not await self._process.call(partial(is_suspect, self.situation, move, hint)):
                self._cleared.add(move)

    def is_cleared(self, move: Move) -> bool:
        """Whether a move is already known to be no slip."""
        return move in self._cleared or needs_no_look(self.situation, move)

    async def slip(self, move: Move) -> Judgement | None:
        return await self._process.call(partial(find_slip, self.situation, move, await self.hint()))

    def cancel(self) -> None:
        self._screening.cancel()
        self._hint.cancel()


class SlipChecker:
    """Works on one question at a time, from the start of a game until it is closed."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker, self._process = thinker, OtherProcess()
        self._check: SlipCheck | None = None

    def check(self, situation: Situation) -> SlipCheck:
        """Starts on a new question, or goes on with the same one."""
        if self._check is None or self._check.situation != situation:
            self.rest()
            self._check = SlipCheck(situation, self._thinker, self._process)
        return self._check

    def rest(self) -> None:
        if self._check:
            self._check.cancel()
        self._check = None

    def close(self) -> None:
        self.rest()
        self._process.close()
