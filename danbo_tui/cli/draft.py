"""`danbo draft`: a draft for two, and then its match."""

from typer import Context

from danbo_tui.cli.parameters import Game


def draft(context: Context, game: Game) -> int:
    raise NotImplementedError
