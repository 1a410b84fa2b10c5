"""`danbo stats`: each player's record."""

from typer import Context

from danbo_tui.cli.parameters import Json, OptionalGame


def stats(context: Context, game: OptionalGame = None, json: Json = False) -> int:
    raise NotImplementedError
