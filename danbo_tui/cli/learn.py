"""`danbo learn`: straight to the lessons and puzzles."""

from functools import partial

from typer import Context

from danbo_tui.cli.parameters import OptionalGame
from danbo_tui.cli.terminal import Terminal


def learn(context: Context, game: OptionalGame = None) -> int:
    from danbo_tui.ui.screens.learn.contents import LearnScreen

    terminal: Terminal = context.obj
    return terminal.launch(partial(LearnScreen, game))
