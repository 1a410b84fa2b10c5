"""A scenario as a game at the table."""

from danbo_tui.formats.scenarios.scenarios import Loaded
from danbo_tui.hotseat.record import PlayedMove, Record


def play_moves(loaded: Loaded, record: Record) -> list[PlayedMove]:
    """Begins `record` and makes the scenario's moves, up to the first that is refused. Returns the history."""
    history = [record.begin()]
    for seat, move in loaded.moves:
        if history[-1].game.refusal(seat, move):
            break
        history.append(record.play(history[-1].game, seat, move))
    return history
