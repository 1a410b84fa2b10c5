"""What to ask "are you sure?" about. Only the mover's view is read, so a caution gives nothing away."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from danbo_tui.core.events import TurnStarted
from danbo_tui.core.game import Frame, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEAT_NAMES, Seat, other
from danbo_tui.core.view import View
from danbo_tui.core.words import GameName
from danbo_tui.games import GAMES
from danbo_tui.lbx.events import BattleDecided
from danbo_tui.lbx.view import LbxView
from danbo_tui.musume.view import MusumeView

TRIALS = 6


class Caution(NamedTuple):
    reason: str
    """A key among the `session.caution` messages."""
    reminder: bool = False
    """Advice that a setting turns off, where the rest warn of losing the game."""


def cautions(view: View, move: Move, matchup: Matchup) -> Iterator[Caution]:
    assert view.question is not None
    seat = view.question.seat
    if move.kind in ("use", "support", "ability") and _does_nothing(view, seat, move, matchup):
        yield Caution("does_nothing", reminder=True)
    yield from _CAUTIONS[view.game](view, seat, move, matchup)


def _does_nothing(view: View, seat: Seat, move: Move, matchup: Matchup) -> bool:
    """Whether every effect of a card finds its condition unmet, or nothing to act on."""
    game = GAMES[view.game].sample(view, Rng(0), matchup)
    events = [frame.event(None) for frame in game.play(seat, move)[1:]]
    own = list(takewhile(lambda event: event.source, events))
    choosing = game.question and game.question.name == "choose"
    return not choosing and all(event.idle for event in own)


def _try_out(view: View, seat: Seat, move: Move, matchup: Matchup, seed: int) -> Iterator[Frame]:
    """What the move itself sets off in an imagined deal, short of the next check step or turn."""
    for frame in GAMES[view.game].sample(view, Rng(seed), matchup).play(seat, move):
        if isinstance(frame.event(None), BattleDecided | TurnStarted):
            return
        yield frame


def _lbx(view: LbxView, seat: Seat, move: Move, matchup: Matchup) -> Iterator[Caution]:
    frames = list(_try_out(view, seat, move, matchup, 0)) if move.kind != "pass" else []
    if frames and view.sides[seat].deck_size and not frames[-1].view(None).sides[seat].deck_size:
        yield Caution("last_card")


def _musume(view: MusumeView, seat: Seat, move: Move, matchup: Matchup) -> Iterator[Caution]:
    side = view.sides[seat]
    if move.kind == "charge" and not side.deck_size:
        yield Caution("empty_charge")
        return
    if move.kind in ("use", "skill"):
        # Several deals, because a judgement can go either way.
        winners = {list(_try_out(view, seat, move, matchup, seed))[-1].view(None).winner for seed in range(TRIALS)}
        if SEAT_NAMES[other(seat)] in winners:
            yield Caution("loses")
        if None not in winners:
            return
    if move.kind in ("skill", "end"):
        verbs = {each.kind for each in view.legal}
        if "charge" in verbs and side.deck_size:
            yield Caution("charge_unused", reminder=True)
        if "skill" in verbs and move.kind == "end":
            yield Caution("skill_unused", reminder=True)
        if "deploy" in verbs and all(unit.state == "wrecked" for unit in side.units[1:]):
            yield Caution("empty_reserve", reminder=True)


_CAUTIONS: dict[GameName, Callable[[Any, Seat, Move, Matchup], Iterator[Caution]]] = {
    "lbx": _lbx,
    "musume": _musume,
}
