"""A game's log in sentences, as one viewer may read it."""

from collections.abc import Iterator, Sequence
from typing import Generic, Literal, NamedTuple

from danbo_tui.core.events import Event, TurnStarted
from danbo_tui.core.seats import SEATS, Seat, Viewer
from danbo_tui.core.view import SideViewT, View
from danbo_tui.hotseat.record import PlayedMove, Undo
from danbo_tui.text.narrator import Narrator


class Moment(NamedTuple, Generic[SideViewT]):
    event: Event
    view: View[SideViewT]
    """The table just after it."""


class LogLine(NamedTuple):
    text: str
    kind: Literal["turn", "event", "undo"]
    """`turn` is the line that starts one."""
    seat: Seat | None
    rule: str
    move: int
    """How many moves had been made."""


class Log(NamedTuple):
    history: Sequence[PlayedMove]
    undos: Sequence[Undo] = ()
    viewer: Viewer = None
    open_hands: bool = False
    shown: int | None = None
    """How many frames of the last move have been shown, if not all."""

    def newest_first(self, narrator: Narrator) -> Iterator[LogLine]:
        """Lazy, because the table only ever needs the last few."""
        for move in reversed(range(len(self.history))):
            for undo in reversed(self.undos):
                if undo.moves_made == move:
                    yield LogLine(undo_sentence(undo, narrator), "undo", undo.seat, "", move)
            for event, view in self._moments(move):
                if text := narrator.event(event, view):
                    starts_turn = isinstance(event, TurnStarted)
                    yield LogLine(text, "turn" if starts_turn else "event", event.seat, event.rule, move)

    def lines(self, narrator: Narrator) -> list[LogLine]:
        return list(self.newest_first(narrator))[::-1]

    def last_move_by(self, seat: Seat) -> int:
        """Lines of later moves than this are news to `seat`."""
        return next((move for move in range(len(self.history) - 1, 0, -1) if self.history[move].seat == seat), -1)

    def this_turn(self) -> list[Moment]:
        """What has been shown since the turn began, in order."""
        moments = []
        for moment in (each for move in reversed(range(len(self.history))) for each in self._moments(move)):
            moments.append(moment)
            if isinstance(moment.event, TurnStarted):
                break
        return moments[::-1]

    def _moments(self, move: int) -> Iterator[Moment]:
        """Those of one move, the newest first."""
        frames = self.history[move].frames
        if move == len(self.history) - 1:
            frames = frames[: self.shown]
        for frame in reversed(frames):
            viewer = frame.event(None).seat if self.open_hands else self.viewer
            yield Moment(frame.event(viewer), frame.view(viewer))


def undo_sentence(undo: Undo, narrator: Narrator) -> str:
    """Every undo is logged with what it let each player see, so that nobody peeks unnoticed."""
    say, names = narrator.say, narrator.players
    seen = [say("session.had_seen", player=names[seat], count=undo.seen[seat]) for seat in SEATS if undo.seen[seat]]
    return say("word.space").join([say("session.undid", player=names[undo.seat]), *seen])
