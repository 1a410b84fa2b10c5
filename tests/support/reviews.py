"""Games that are short enough to review in a test."""

from danbo_tui.core.moves import read_move
from danbo_tui.teach.review.judge import Effort
from tests.support.sessions import lbx_record

BRIEF = Effort(screen=8, confirm=12, sort=4)


def played(record, *moves):
    """The record after these moves, each made by whoever is asked, and its game."""
    game = record.begin().game
    for move in moves:
        game = record.play(game, game.question.seat, read_move(move)).game
    return record, game


def last_battle():
    """Whoever loses this battle loses the game. Only Van's GROWS, at level 5, beats Kaz's HIGH."""
    return lbx_record(
        {"deck": ["2 LOW"], "hand": ["GROWS"], "level": ["5 LOW"]}, {"deck": ["2 HIGH"], "hand": ["HIGH"]}
    )


def thrown_game():
    """`last_battle`, which Van loses by playing LOW."""
    record, game = played(last_battle(), "play LOW", "play HIGH")
    while game.question:
        game = record.play(game, game.question.seat, read_move("pass")).game
    return record
