"""Which answers to a session's question make sense: where the cursor starts, and what needn't be asked."""

from danbo_tui.core.moves import Move
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.hotseat.session import Awaiting, Session


def gain(session: Session, move: Move) -> int:
    """What a legal move would gain, as far as whoever is looking can tell: 0 if it is wasteful."""
    assert session.decider is not None
    return HOTSEAT_RULES[session.record.game].gain(session.view, session.decider, move, session.record.matchup)


def choose_if_obvious(session: Session) -> bool:
    """Makes a person's choice if public facts leave it in no doubt. Not straight after an undo, which would redo it."""
    record, seat = session.record, session.decider
    just_undone = record.undos and record.undos[-1].moves_made == len(record.moves)
    if session.awaiting is not Awaiting.ASKING or seat is None or just_undone:
        return False
    move = HOTSEAT_RULES[record.game].obvious_choice(session.log.history[-1].game.view(None), record.matchup)
    if move:
        session.play(seat, move)
    return move is not None
