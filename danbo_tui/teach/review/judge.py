"""The verdict on one decision, from what its player could see and nothing else.

Every legal move is screened in a few worlds, and the worse are dropped as the worlds add up. If the move that was
played seems to be worse, it meets the leaders again in fresh worlds, and only those measure its loss.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from danbo_tui.bots.players import POLICIES
from danbo_tui.bots.policy import Policy
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.view import View
from danbo_tui.games import GAMES
from danbo_tui.teach.review.contrast import Contrast
from danbo_tui.teach.review.games import REVIEWS
from danbo_tui.teach.review.trials import Gap, Trials, doubling

Verdict = Literal["best", "good", "doubtful", "mistake", "blunder"]
"""`doubtful` seems worse than the best, but not by enough, or not surely enough, to be called a mistake."""

TRIFLE = 0.01
"""A difference in win chance that is not worth measuring."""
AS_GOOD = 0.02
SLIGHT = 0.04
"""A loss up to this may go unseen: finding every one would take most of a review's time."""
MISTAKE = 0.1
BLUNDER = 0.2
SURE = 3.0
"""A mistake loses more than `AS_GOOD` by this many standard errors."""
CLEAR = 2.0
"""Standard errors that are enough to drop a move, or to stop measuring one."""
FIRST_WORLDS = 3
CONFIRM_STEP = 24
FEWEST_FOR_A_MISTAKE = 72
"""Fewer worlds may show that a move is a mistake, but would misstate its loss."""


class Effort(NamedTuple):
    """A bound on the work, in worlds and not in seconds, so that a seed gives the same verdict on any machine."""

    screen: int
    confirm: int
    sort: int
    """For finding every move that would mend a mistake. With 0, the screening says which they are."""


THOROUGH = Effort(screen=48, confirm=400, sort=48)
QUICK = Effort(screen=16, confirm=96, sort=0)


@dataclass(frozen=True)
class Judgement:
    """Chances and losses are from 0 to 1, and are the deciding player's own, as they could have known them."""

    played: Move
    best: Move
    loss: float
    verdict: Verdict
    good: tuple[Move, ...]
    """The moves about as good as the best, the best first."""
    chance: float
    """The win chance after the best move."""
    real: bool = True
    """False if the move was forced, or if every move comes to about the same."""
    rival: Move | None = None
    """If the best move was played, the worse one that was most tempting."""
    margin: float = 0
    """How much better than `rival` the move was."""
    contrast: Contrast | None = None
    """Of the best move with the played one, or else with `rival`. A review adds it to the decisions that it shows."""

    @property
    def is_mistake(self) -> bool:
        return self.verdict in ("mistake", "blunder")

    def accepts(self, move: Move, view: View) -> bool:
        """Whether a legal move is about as good as the best. A way to pay that `view` omits counts as its kind does."""
        if move in view.legal or move == self.played:
            return move in self.good
        return any(each.kind == move.kind for each in self.good)


def judge(
    view: View, matchup: Matchup, move: Move, seed: int, effort: Effort = THOROUGH, policy: Policy | None = None
) -> Judgement:
    """Rates a legal move against all the others, given the view of the seat that is asked.

    Pass the matchup's `policy` to save making one for each decision.
    """
    policy, rng = policy or POLICIES[view.game](matchup), Rng(Rng(seed).next())
    # The played move is first, so that it wins ties. Then come those that the rules of thumb like.
    sensible = policy.options(GAMES[view.game].sample(view, rng, matchup), list(view.legal))
    moves = list(dict.fromkeys([move, *sensible, *view.legal]))
    screening = Trials(policy, view, matchup, rng, moves)
    _screen(screening, move, sensible[0], effort.screen)
    leader = screening.ranking()[0]
    best, gap, chance = leader, screening.gap(leader, move), screening.chance(leader)
    verdict: Verdict = "best" if leader == move else "good"
    if gap.mean > AS_GOOD:
        best, gap, chance = _confirm(screening, move, effort.confirm, REVIEWS[view.game].overtime)
        verdict = _verdict(gap) if best != move else "best"
    behind = {each: screening.gap(best, each).mean for each in moves} | {move: gap.mean}
    if verdict in ("mistake", "blunder") and effort.sort:
        behind |= _sort(screening, best, [each for each in moves if each != move], _tolerance(gap.mean), effort.sort)
    good = sorted(
        (each for each in moves if each != best and behind[each] <= _tolerance(gap.mean)), key=behind.__getitem__
    )
    rival = _rival(sensible, behind) if best == move else None
    real = max(behind.values()) > TRIFLE
    return Judgement(move, best, gap.mean, verdict, (best, *good), chance, real, rival, behind[rival] if rival else 0)


def _screen(trials: Trials, played: Move, favourite: Move, most_worlds: int) -> None:
    """Drops the worse moves: two thirds of a long list each round. The played and the favourite move stay."""
    for worlds in doubling(FIRST_WORLDS, most_worlds):
        trials.run_to(worlds)
        ranking = trials.ranking()
        hopeful = [each for each in ranking if _may_improve(trials, each, played, ranking[0])]
        if worlds >= 2 * FIRST_WORLDS:
            hopeful = [
                each
                for rank, each in enumerate(hopeful)
                if not any(trials.are_alike(each, one) for one in hopeful[:rank])
            ]
        kept = {played, favourite, ranking[0], *hopeful[: max(3, len(ranking) // 3)]}
        trials.running = [each for each in trials.running if each in kept]
        if len(ranking) == 1 or (worlds >= 2 * FIRST_WORLDS and _is_settled(trials, played, hopeful)):
            return


def _may_improve(trials: Trials, move: Move, played: Move, leader: Move) -> bool:
    """Whether `move` could still turn out to be the best, and better than the played one."""
    if move == played:
        return False
    if trials.worlds < 2 * FIRST_WORLDS:
        return True
    return trials.gap(move, played).at_most(CLEAR) > AS_GOOD and trials.gap(leader, move).at_least(CLEAR) <= 0


def _is_settled(trials: Trials, played: Move, hopeful: list[Move]) -> bool:
    """Whether no move is left that could show the played one to be more than a little worse."""
    bound = SLIGHT if trials.worlds >= 4 * FIRST_WORLDS else AS_GOOD
    return all(trials.gap(each, played).at_most(CLEAR) <= bound for each in hopeful)


def _confirm(screening: Trials, played: Move, usual_worlds: int, overtime: int) -> tuple[Move, Gap, float]:
    """The best move, its lead over the played one, and its win chance."""
    leaders = [each for each in screening.ranking() if screening.gap(each, played).mean > TRIFLE][:2]
    screening.find_sequel(played)
    trials = screening.afresh([played, *leaders])
    best, most_worlds = leaders[0], overtime * usual_worlds
    for worlds in (*range(CONFIRM_STEP, most_worlds, CONFIRM_STEP), most_worlds):
        trials.run_to(worlds)
        if len(trials.running) > 2:
            # From here on one move stands for the best, or the larger of two errors would count as a loss.
            best = max(leaders, key=lambda each: trials.chance(each) + screening.chance(each))
            trials.running = [played, best]
        gap = trials.gap(best, played)
        errors = SURE if gap.mean > AS_GOOD and worlds < usual_worlds else CLEAR
        if gap.at_most(errors) < MISTAKE or (worlds >= FEWEST_FOR_A_MISTAKE and gap.at_least(errors) > MISTAKE):
            break
    if trials.gap(best, played).mean <= 0:
        best = played
    return best, trials.gap(best, played), trials.chance(best)


def _verdict(loss: Gap) -> Verdict:
    if loss.mean <= AS_GOOD:
        return "good"
    if loss.mean < MISTAKE or loss.at_least(SURE) <= AS_GOOD:
        return "doubtful"
    return "blunder" if loss.mean >= BLUNDER else "mistake"


def _tolerance(loss: float) -> float:
    """How far behind the best a move may be and still be about as good: it must win back most of a large loss."""
    return max(AS_GOOD, min(loss / 4, SLIGHT))


def _sort(screening: Trials, best: Move, moves: list[Move], tolerance: float, most_worlds: int) -> dict[Move, float]:
    """How far each move is behind the best, measured until it is clear on which side of `tolerance` that lies."""
    trials = screening.afresh(moves)
    for worlds in doubling(4 * FIRST_WORLDS, most_worlds):
        trials.run_to(worlds)
        gaps = {each: trials.gap(best, each) for each in trials.running}
        unclear = [each for each, gap in gaps.items() if gap.at_least(CLEAR) < tolerance < gap.at_most(CLEAR)]
        if not unclear:
            break
        trials.running = [best, *unclear]
    return {each: trials.gap(best, each).mean for each in moves}


def _rival(sensible: list[Move], behind: dict[Move, float]) -> Move | None:
    """Of the moves that lose something: the one that the rules of thumb like most, or else the least bad."""
    worse = [each for each, gap in behind.items() if gap > AS_GOOD]
    return next((each for each in sensible if each in worse), min(worse, key=behind.__getitem__, default=None))
