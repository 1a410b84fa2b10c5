"""What happened, as data. The log, the animations and the lessons are all drawn from these."""

from typing import Literal, NamedTuple

from danbo_tui.core.seats import Seat, Viewer
from danbo_tui.core.sums import Sum

Origin = Literal["open", "deck", "hidden"]


class Event(NamedTuple):
    kind: str
    rule: str
    seat: Seat | None = None
    """Whom it happened to."""
    cards: tuple[str, ...] = ()
    """Cards that both players see."""
    secret: tuple[str, ...] = ()
    """Cards that only `seat` sees."""
    amount: int = 0
    word: str = ""
    """How it went, or the zone that the cards left."""
    to: str = ""
    """The zone or place at which it happened."""
    source: str | None = None
    """The card that caused it."""
    sum: Sum | None = None
    origin: Origin = "open"
    """Who had seen the cards before: everyone, nobody (`deck`), or only `seat` (`hidden`)."""

    def seen_by(self, viewer: Viewer) -> "Event":
        return self._replace(secret=()) if self.secret and viewer != self.seat else self

    def teaches(self, viewer: Seat) -> int:
        """How many cards `viewer` sees here for the first time."""
        if self.origin == "open" or (self.origin == "hidden" and viewer == self.seat):
            return 0
        return len(self.cards) + len(self.seen_by(viewer).secret)
