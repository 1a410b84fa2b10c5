"""What to ask "are you sure?" about. Only the mover's view is read, so a caution gives nothing away."""

from itertools import takewhile
from typing import NamedTuple

from danbo_tui.core.game import Frame, Game, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View
from danbo_tui.games import GAMES


class Caution(NamedTuple):
    reason: str
    """A key among the `session.caution` messages."""
    reminder: bool = False
    """Advice that a setting turns off, where the rest warn of losing the game."""


DOES_NOTHING = Caution("does_nothing", reminder=True)


def try_out(view: View, move: Move, matchup: Matchup, seed: int = 0) -> tuple[list[Frame], Game]:
    """Plays the move with the hidden cards dealt at random. Returns its frames, and the game afterwards."""
    assert view.question is not None
    game = GAMES[view.game].sample(view, Rng(seed), matchup)
    return game.play(view.question.seat, move), game


def does_nothing(frames: list[Frame], after: Game) -> bool:
    """Whether every effect of the card that was just used found its condition unmet, or nothing to act on."""
    effects = takewhile(lambda event: event.source, (frame.event(None) for frame in frames[1:]))
    choosing = after.question and after.question.effect
    return not choosing and all(event.idle for event in effects)
