"""What comes of a better move and not of a worse one, in the game's own terms: battles, damage, wrecks, cards kept."""

from typing import NamedTuple

from danbo_tui.bots.playouts import LONGEST_PLAYOUT
from danbo_tui.bots.policy import Policy
from danbo_tui.bots.simulation import PLAYING_KINDS
from danbo_tui.core.events import Event, TurnStarted
from danbo_tui.core.game import Game, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import View
from danbo_tui.games import GAMES
from danbo_tui.teach.review.games import REVIEWS, Measure, MeasureName
from danbo_tui.teach.review.trials import gap_between

WORLDS = 40
SURE = 2.5
"""Standard errors."""
LEAST_CHANCE = 0.12
LEAST_SHARE = 0.15
"""A smaller difference, in a chance or as a share of an amount, explains nothing."""


class Difference(NamedTuple):
    """A measure's average after each move."""

    measure: MeasureName
    better: float
    worse: float


class Contrast(NamedTuple):
    difference: Difference | None = None
    kept: str | None = None
    """A hand card that the worse move gives up, and that the better one keeps for a use that usually comes soon."""


class _Course(NamedTuple):
    """What happened in a playout."""

    turns: list[list[Event]]
    later_moves: list[tuple[int, Move]]
    """The deciding seat's, each with its turn."""


def contrast(policy: Policy, view: View, matchup: Matchup, better: Move, worse: Move, seed: int) -> Contrast:
    """Plays both moves out in the same worlds, given the view of the seat that is asked."""
    assert view.question is not None
    rng, seat = Rng(seed), view.question.seat
    worlds = [GAMES[view.game].sample(view, rng, matchup) for _ in range(WORLDS)]
    ahead, behind = ([_follow(policy, world.clone(), seat, move) for world in worlds] for move in (better, worse))
    differences = (_difference(measure, seat, ahead, behind) for measure in REVIEWS[view.game].measures)
    return Contrast(next(filter(None, differences), None), _kept(view, seat, better, worse, ahead))


def _follow(policy: Policy, game: Game, seat: Seat, move: Move) -> _Course:
    course, end, mover = _Course([[]], []), game.turn + REVIEWS[game.name].turns, seat
    for _ in range(LONGEST_PLAYOUT):
        for frame in game.play(mover, move):
            if isinstance(event := frame.event(None), TurnStarted):
                course.turns.append([])
            course.turns[-1].append(event)
        if game.question is None or game.turn >= end:
            break
        mover, move = game.question.seat, policy.options(game, game.shortlist())[0]
        if mover == seat:
            course.later_moves.append((game.turn, move))
    return course


def _count(measure: Measure, seat: Seat, course: _Course) -> float:
    total = sum([measure.amount(event, seat) for turn in course.turns[measure.turns] for event in turn])
    return min(total, 1) if measure.is_chance else total


def _difference(measure: Measure, seat: Seat, ahead: list[_Course], behind: list[_Course]) -> Difference | None:
    """None unless the measure is surely and plainly in favour of the better move."""
    ones, others = ([_count(measure, seat, course) for course in courses] for courses in (ahead, behind))
    gap = gap_between(ones, others) if measure.is_good else gap_between(others, ones)
    better, worse = sum(ones) / WORLDS, sum(others) / WORLDS
    least = LEAST_CHANCE if measure.is_chance else max(0.3, LEAST_SHARE * max(better, worse))
    return Difference(measure.name, better, worse) if gap.mean >= least and gap.at_least(SURE) > 0 else None


def _kept(view: View, seat: Seat, better: Move, worse: Move, ahead: list[_Course]) -> str | None:
    card = worse.args[0] if worse.args and worse.kind in (*PLAYING_KINDS, "charge") else None
    if card is None or card in better.args or (view.sides[seat].hand or ()).count(card) != 1:
        return None

    def is_used(turn: int, move: Move) -> bool:
        # The same move later in the same turn is no reason to put it off.
        return move.kind in PLAYING_KINDS and move.args[0] == card and (move.kind != worse.kind or turn > view.turn)

    uses = sum(any(is_used(*each) for each in course.later_moves) for course in ahead)
    return card if 2 * uses >= len(ahead) else None
