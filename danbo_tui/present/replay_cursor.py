"""A place in a saved game, and whose hands are shown there."""

from dataclasses import replace
from typing import Literal, NamedTuple

from danbo_tui.core.events import TurnStarted
from danbo_tui.core.seats import P1, P2, SEAT_NAMES, Seat, Viewer, seat_named
from danbo_tui.core.view import View
from danbo_tui.hotseat.log import Log
from danbo_tui.hotseat.record import Opening, PlayedMove, Record

Sight = Literal["both", "p1", "p2", "table"]
SIGHTS: tuple[Sight, ...] = ("both", "p1", "p2", "table")


class Stop(NamedTuple):
    move: int
    """How many moves have been made."""
    frames: int | None = None
    """How many of the last one's frames are shown, if not all."""


class ReplayCursor:
    """Moves through a record. It stops after every move, and at each turn's end, before the next draw."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.history, self.mended = record.replay()
        self.stops = [stop for move, played in enumerate(self.history) for stop in _stops(move, played)]
        self.at = 0
        # An unfinished game may still be played, so its hands stay secret.
        self.finished = record.winner is not None
        self.sight: Sight = "both" if self.finished else "table"
        self._turns = [self._view_at(stop, None).turn for stop in self.stops]

    # Moving

    @property
    def stop(self) -> Stop:
        return self.stops[self.at]

    @property
    def at_end(self) -> bool:
        return self.at == len(self.stops) - 1

    def go_to(self, index: int) -> None:
        self.at = max(0, min(index, len(self.stops) - 1))

    def go_to_move(self, moves_made: int, seat: Seat | None = None) -> None:
        """With `seat`, a finished game is then seen as that player saw it."""
        self.go_to(self.stops.index(Stop(moves_made)))
        if seat is not None and self.finished:
            self.sight = SEAT_NAMES[seat]

    def step(self, by: int) -> None:
        self.go_to(self.at + by)

    def next_turn(self) -> None:
        turn = self._turns[self.at]
        self.go_to(next((at for at in range(self.at, len(self.stops)) if self._turns[at] != turn), len(self.stops)))

    def previous_turn(self) -> None:
        """To the start of this turn, or from there to the start of the one before."""
        self.go_to(self._turns.index(self._turns[max(0, self.at - 1)]))

    def next_sight(self) -> None:
        if self.finished:
            self.sight = SIGHTS[(SIGHTS.index(self.sight) + 1) % len(SIGHTS)]

    # What to show

    @property
    def decider(self) -> Seat | None:
        question = self._view_at(self.stop, None).question
        return question.seat if question and self.stop.frames is None else None

    @property
    def eyes(self) -> Viewer:
        """Whose hand lies on the prompt panel. With both open, that of the player who is to decide, or who last did."""
        if self.sight != "both":
            return None if self.sight == "table" else seat_named(self.sight)
        return next(seat for seat in (self.decider, self.history[self.stop.move].seat, P1) if seat is not None)

    @property
    def view(self) -> View:
        return self._view_at(self.stop, self.eyes)

    def _view_at(self, stop: Stop, viewer: Viewer) -> View:
        played = self.history[stop.move]
        return (played.game if stop.frames is None else played.frames[stop.frames - 1]).view(viewer)

    def hand(self, seat: Seat) -> tuple[str, ...] | None:
        viewer = seat if self.sight == "both" else self.eyes
        return self._view_at(self.stop, viewer).sides[seat].hand

    @property
    def log(self) -> Log:
        move, frames = self.stop
        undos = [undo for undo in self.record.undos if undo.moves_made < move or self.at_end]
        return Log(self.history[: move + 1], undos, self.eyes, self.sight == "both", frames)

    @property
    def whole_log(self) -> Log:
        return Log(self.history, self.record.undos, self.eyes, self.sight == "both")

    # Playing on, and exporting

    @property
    def opening(self) -> Opening | None:
        """The start of the turn that is shown. The set-up has none."""
        return self.record.opening_of(self._turns[self.at])

    @property
    def can_play_on(self) -> bool:
        return self.finished and self.history[self.stop.move].game.winner is None

    def branch(self) -> Record:
        """A new game from here. If two bots played, the watcher takes the seat that they are watching from."""
        branch, seat = self.record.branch(self.stop.move), self.eyes or P1
        if all(player.bot for player in branch.players):
            players = list(branch.players)
            players[seat] = replace(players[seat], bot=None)
            branch.players = players[P1], players[P2]
        return branch


def _stops(move: int, played: PlayedMove) -> list[Stop]:
    starts = (index for index, frame in enumerate(played.frames) if isinstance(frame.event(None), TurnStarted))
    return [*(Stop(move, index) for index in starts if index and move), Stop(move)]
