"""A review, and what it says of each player."""

from dataclasses import dataclass
from typing import NamedTuple

from danbo_tui.core.seats import Seat
from danbo_tui.teach.review.grades import Grade, grade_of
from danbo_tui.teach.review.graph import Point
from danbo_tui.teach.review.judge import Judgement
from danbo_tui.teach.review.luck import Luck

COSTLIEST = 3


class Decision(NamedTuple):
    """A real decision: one that was not forced, and whose moves did not all come to the same."""

    after: int
    """How many moves had been made: `Record.replay().history[after].game` is the position that was decided."""
    turn: int
    seat: Seat
    judgement: Judgement


class PlayerReview(NamedTuple):
    decisions: int
    error_rate: float
    """The win chance lost in an average decision, from 0 to 1."""
    lost: float
    """The win chance lost in all of them."""
    grade: Grade | None
    """The error rate in a word. None for a player who had nothing to decide."""
    mistakes: int
    costliest: tuple[Decision, ...]
    """Up to three, the worst first. One that is not a sure mistake has the verdict `doubtful`."""
    finest: Decision | None
    """The best decision: see its judgement's `rival` and `margin`."""
    luck: Luck


@dataclass(frozen=True)
class Review:
    """The graph is always whole. Decisions are added as they are judged, and the rest comes when it is done."""

    graph: tuple[Point, ...]
    decisions: tuple[Decision, ...] = ()
    luck: tuple[Luck, Luck] = (Luck(), Luck())
    finest: tuple[Decision | None, Decision | None] = (None, None)
    progress: float = 0
    """From 0 to 1."""

    @property
    def done(self) -> bool:
        return self.progress == 1

    def player(self, seat: Seat) -> PlayerReview:
        own = [each for each in self.decisions if each.seat == seat]
        lost = sum([each.judgement.loss for each in own], 0.0)
        rate = lost / len(own) if own else 0.0
        costly = [each for each in own if each.judgement.verdict not in ("best", "good")]
        costly.sort(key=lambda each: each.judgement.loss, reverse=True)
        # A move that was missed twice in one turn was missed once.
        missed = [(each.turn, each.judgement.best) for each in costly]
        costly = [each for rank, each in enumerate(costly) if missed.index(missed[rank]) == rank]
        mistakes = sum(each.judgement.is_mistake for each in own)
        grade = grade_of(rate) if own else None
        return PlayerReview(
            len(own), rate, lost, grade, mistakes, tuple(costly[:COSTLIEST]), self.finest[seat], self.luck[seat]
        )
