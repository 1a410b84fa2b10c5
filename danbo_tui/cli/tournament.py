"""`danbo tournament`: one player against the rivals."""

from typer import Context

from danbo_tui.cli.parameters import Game


def tournament(context: Context, game: Game) -> int:
    raise NotImplementedError
