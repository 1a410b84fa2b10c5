"""Trying a decision again: the mistakes to keep from a review, the position to put back, and the verdict on a try."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from danbo_tui.bots.players import POLICIES
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move, UnreadableMove, read_move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2, other
from danbo_tui.core.view import View
from danbo_tui.formats.problems import BadFile
from danbo_tui.hotseat.record import Options, PlayedMove, Record
from danbo_tui.hotseat.session import Session
from danbo_tui.storage.mistakes import Mistake, load_mistakes, source_of
from danbo_tui.teach.review.explanation import rule_of
from danbo_tui.teach.review.judge import AS_GOOD, Judgement
from danbo_tui.teach.review.model import Decision, Review
from danbo_tui.teach.review.trials import Trials

WORLDS = 96
"""How many guesses at the hidden cards a try is measured in."""


def mistakes_in(record: Record, history: Sequence[PlayedMove], review: Review, today: date) -> list[Mistake]:
    """The sure mistakes of the people who played, and none of a bot's. A move missed twice in a turn counts once."""
    own = [each for each in review.decisions if each.judgement.is_mistake and not record.players[each.seat].bot]
    own.sort(key=lambda each: each.judgement.loss)
    costliest = {(each.turn, each.seat, each.judgement.best): each for each in own}
    return [
        Mistake(
            game=record.game, source=source_of(record), after=after, turn=turn, player=record.names[seat],
            good=tuple(map(str, judgement.good)), chance=judgement.chance, loss=judgement.loss,
            rule=rule_of(history[after].game.view(seat), judgement), made=today, due=today,
        )
        for after, turn, seat, judgement in sorted(costliest.values(), key=lambda each: each.after)
    ]  # fmt: skip


def kept_decision(mistake: Mistake) -> tuple[Record, Decision] | None:
    """A kept mistake's game, and the decision as it was judged. None if today's rules can't set it up."""
    try:
        record, good = load_mistakes().record(mistake), tuple(map(read_move, mistake.good))
    except (BadFile, UnreadableMove):
        return None
    history = record.replay().history
    if mistake.after >= len(record.moves) or history[mistake.after].lost:
        return None
    game, (seat, played) = history[mistake.after].game, record.moves[mistake.after]
    if good[0] not in game.view(seat).legal or game.refusal(seat, played):
        return None
    judgement = Judgement(played, good[0], mistake.loss, "mistake", good, mistake.chance)
    return record, Decision(mistake.after, game.turn, seat, judgement)


class RetrySession(Session):
    """A game put back to one decision, with the other hand hidden. It is never saved.

    A move that is chosen waits in `tried` and isn't made, so a wrong try shows nothing of the hidden cards.
    """

    def __init__(self, record: Record, decision: Decision) -> None:
        players, seat = list(record.players), decision.seat
        players[seat] = replace(players[seat], bot=None)
        # The level only marks the seat as one that isn't at the keyboard. It never moves.
        players[other(seat)] = replace(players[other(seat)], bot="normal")
        branch = replace(record.branch(decision.after), players=(players[P1], players[P2]), options=Options(), undos=[])
        super().__init__(branch, reminders=False)
        self.tried: Move | None = None
        self.skip()

    def propose(self, move: Move) -> None:
        self.tried = move


def shortfall(view: View, matchup: Matchup, judgement: Judgement, move: Move) -> float:
    """How much less win chance a try gives than the best move: 0 if it is about as good. It may take a second."""
    if judgement.accepts(move, view):
        return 0
    if move == judgement.played:
        return judgement.loss
    trials = Trials(POLICIES[view.game](matchup), view, matchup, Rng(0), (judgement.best, move))
    trials.run_to(WORLDS)
    gap = trials.gap(judgement.best, move)
    # The review has ranked it lower, so it has to be surely as good, and not by the luck of these worlds.
    return 0 if gap.at_most(1) <= AS_GOOD else max(gap.mean, AS_GOOD)
