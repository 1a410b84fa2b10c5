"""Plays at the table screen with the arrows and Enter alone."""

from collections import Counter
from contextlib import asynccontextmanager
from functools import partial
from unittest import mock

from danbo_tui.core.moves import read_move
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.ui.screens.table.game_mode import GameMode
from danbo_tui.ui.screens.table.screen import TableScreen
from tests.support.app import running
from tests.support.sessions import Clock


@asynccontextmanager
async def at_table(record, clock=None, **app):
    """Unless given a `clock`, every key comes a second after the last, so that none is taken for a bounce."""
    with mock.patch.object(GameMode, "bot_pace", 0):
        mode = partial(GameMode, Session(record, clock=clock or Clock(step=1)))
        async with running(partial(TableScreen, record.game, mode), **app) as user:
            yield user


async def press_option(user, wanted):
    """Walks the cursor the short way round to the first option that `wanted` accepts, and presses Enter."""
    prompt_panel = user.page.panels.prompt_panel
    options = prompt_panel.prompt.options
    target = next(index for index, option in enumerate(options) if wanted(option))
    steps = (target - (prompt_panel.cursor or 0)) % len(options)
    keys = ["right"] * steps if steps <= len(options) // 2 else ["left"] * (len(options) - steps)
    user.send(*["down"] * (prompt_panel.cursor is None), *keys, "enter")
    await user.settle()


async def carry_on(user):
    """Goes past pauses and curtains, and says yes to "are you sure?", until a question is open or the game is over."""
    while isinstance(user.page, TableScreen):
        awaiting = user.page.controller.session.awaiting
        if awaiting is Awaiting.QUERY:
            await press_option(user, lambda option: option.key == "y")
        elif awaiting in (Awaiting.PAUSED, Awaiting.CURTAIN):
            await press_option(user, lambda option: True)
        elif awaiting is Awaiting.BOT:
            await user.app.workers.wait_for_complete()
            await user.settle()
        else:
            return


async def make_move(user, move):
    """Answers the open question, looking at the hand or changing a payment if that is what it takes."""
    move = read_move(move) if isinstance(move, str) else move
    table = user.page.controller
    if move.kind == "function":
        await _pick_payment(user, Counter(move.args))
    if not any(option.reaches(move) for option in table.panels.prompt_panel.prompt.options):
        await press_option(user, lambda option: option.key == "v")
        await carry_on(user)
    while not any(option.does == move for option in table.panels.prompt_panel.prompt.options):
        await press_option(user, lambda option: option.reaches(move))
    await press_option(user, lambda option: option.does == move)
    if table.session.awaiting is Awaiting.QUERY:
        await press_option(user, lambda option: option.key == "y")


async def _pick_payment(user, wanted):
    for index in range(len(user.page.panels.prompt_panel.prompt.cards)):
        option = user.page.panels.prompt_panel.prompt.cards[index]
        pick = wanted[option.face.card.id] > 0
        wanted[option.face.card.id] -= pick
        if pick != option.face.picked:
            await press_option(user, lambda each, option=option: each is option)
