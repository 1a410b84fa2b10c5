"""The coach's look at a move before it is played: is it a serious slip, and why?

A move is only ever compared with the hint, in guesses at the cards that its player can't see. A short screening clears
most moves. The rest meet the hint again in fresh guesses, and only those can stop one.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from danbo_tui.bots.players import POLICIES, choose
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import CONCEDE, Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, Seat, other
from danbo_tui.core.view import View
from danbo_tui.hotseat.game_rules import Caution
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.hotseat.queries import Stop
from danbo_tui.hotseat.session import Session
from danbo_tui.teach.hints import facts_about
from danbo_tui.teach.review.contrast import contrast
from danbo_tui.teach.review.explanation import explain
from danbo_tui.teach.review.judge import CLEAR, SURE, Judgement
from danbo_tui.teach.review.trials import Gap, Trials, doubling
from danbo_tui.text.narrator import Narrator

SERIOUS = 0.07
"""The win chance that a slip loses, at least."""
SURELY_LOST = 0.03
"""It loses more than this by `SURE` standard errors."""
SCREENING = doubling(12, 48)
CONFIRMING = doubling(48, 192)
"""The numbers of guesses at which to stop and look."""
FEWEST_FOR_A_SLIP = 96


@dataclass(frozen=True)
class Situation:
    """All that the coach knows of a question, which is what its player knows."""

    view: View
    matchup: Matchup
    seed: int
    open_hand: tuple[str, ...] | None = None
    """The opponent's hand, if it lies face up."""

    @classmethod
    def of(cls, session: Session) -> "Situation":
        assert session.decider is not None
        record = session.record
        return cls(session.view, record.matchup, record.thinking_seed, session.hand(other(session.decider)))

    @property
    def seat(self) -> Seat:
        assert self.view.viewer is not None
        return self.view.viewer

    @property
    def table(self) -> View:
        """The view, with an open hand in it. A move may be sound only because of what that hand holds."""
        if self.open_hand is None or not self.view.turn:
            return self.view
        mine, theirs = self.view.sides[self.seat], self.view.sides[other(self.seat)]
        unseen = Counter(theirs.unseen(self.matchup.decks[other(self.seat)]))
        news = (Counter(self.open_hand) - Counter(theirs.shown)) & unseen
        theirs = replace(theirs, shown=(*theirs.shown, *news.elements()))
        return replace(self.view, sides=(mine, theirs) if self.seat == P1 else (theirs, mine))

    def cautions(self, move: Move) -> list[Caution]:
        return list(HOTSEAT_RULES[self.view.game].cautions(self.view, self.seat, move, self.matchup))

    def wastes_turn(self, move: Move) -> bool:
        """Whether it gives up the turn with its main business undone."""
        return move == HOTSEAT_RULES[self.view.game].idle_move and bool(self.cautions(move))


def needs_no_look(situation: Situation, move: Move) -> bool:
    """A concession, a move that is played by hand, or the one that the rules of thumb would make."""
    if HOTSEAT_RULES[situation.view.game].is_by_hand(situation.view, move, situation.matchup):
        return True
    return move in (CONCEDE, choose("normal", situation.view, situation.matchup, Rng(situation.seed)))


def is_suspect(situation: Situation, move: Move, hint: Move) -> bool:
    """The screening. `find_slip` finds nothing in a move that this clears."""
    if move == hint or needs_no_look(situation, move):
        return False
    if situation.wastes_turn(move):
        return True
    view, matchup = situation.view, situation.matchup
    trials = Trials(POLICIES[view.game](matchup), view, matchup, Rng(situation.seed), (hint, move))
    for worlds in SCREENING:
        trials.run_to(worlds)
        gap = trials.gap(hint, move)
        if gap.at_most(CLEAR) < SERIOUS or _is_serious(gap):
            break
    return gap.mean > SURELY_LOST and gap.at_most(CLEAR) >= SERIOUS


def find_slip(situation: Situation, move: Move, hint: Move) -> Judgement | None:
    """What a legal move loses against the hint, if that is surely serious or if it wastes the turn."""
    if not is_suspect(situation, move, hint):
        return None
    table, matchup, seed = situation.table, situation.matchup, Rng(situation.seed).next()
    policy, wastes_turn = POLICIES[table.game](matchup), situation.wastes_turn(move)
    trials = Trials(policy, table, matchup, Rng(seed), (hint, move))
    trials.find_sequel(move)
    for worlds in CONFIRMING:
        trials.run_to(worlds)
        gap = trials.gap(hint, move)
        if wastes_turn or gap.at_most(CLEAR) < SERIOUS or (worlds >= FEWEST_FOR_A_SLIP and _is_serious(gap)):
            break
    if not (wastes_turn or _is_serious(gap)):
        return None
    return Judgement(
        move, hint, gap.mean, "mistake" if _is_serious(gap) else "doubtful", (hint,), trials.chance(hint),
        contrast=contrast(policy, table, matchup, hint, move, seed),
    )  # fmt: skip


def _is_serious(loss: Gap) -> bool:
    return loss.mean >= SERIOUS and loss.at_least(SURE) > SURELY_LOST


def stop_or_propose(session: Session, move: Move, slip: Judgement | None) -> None:
    """Puts a slip to its player, and proposes any other move."""
    if slip is None:
        session.propose(move)
        return
    situation = Situation.of(session)
    session.hinted = slip.best
    session.query = Stop(situation.seat, move, situation.view, partial(reasons_to_stop, situation, slip))


def reasons_to_stop(situation: Situation, slip: Judgement, narrator: Narrator) -> tuple[list[str], str]:
    """What is wrong with the move, and what is better."""
    say, view, matchup = narrator.say, situation.view, situation.matchup
    drawbacks = [fact.text for fact in facts_about(view, slip.played, matchup, narrator) if fact.against]
    reasons = [say(f"session.caution.{caution.reason}") for caution in situation.cautions(slip.played)] or drawbacks[:1]
    if slip.is_mistake:
        reasons.append(say("coach.costs", before=_percent(slip.chance), after=_percent(slip.chance - slip.loss)))
    better = narrator.move_among(slip.best, view.legal, view)
    # What is gained may come from the rest of the turn, and not from the better move alone.
    ending = HOTSEAT_RULES[view.game].ending_kinds
    key = "coach.first" if slip.played.kind in ending and slip.best.kind not in ending else "coach.better"
    # The played move's own risks are among the reasons already.
    return reasons, say(key, move=better, reason=explain(view, replace(slip, played=slip.best), matchup, narrator))


def _percent(chance: float) -> str:
    """To the nearest 5. A serious loss is more than that, so it always shows."""
    return f"{5 * round(20 * chance)}%"
