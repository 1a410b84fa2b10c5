"""Reviews a whole game, in this process."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from danbo_tui.bots.players import POLICIES
from danbo_tui.bots.policy import Policy
from danbo_tui.core.moves import CONCEDE
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.hotseat.record import PlayedMove, Record
from danbo_tui.teach.review.contrast import contrast
from danbo_tui.teach.review.games import REVIEWS
from danbo_tui.teach.review.graph import graph_of
from danbo_tui.teach.review.judge import AS_GOOD, CLEAR, THOROUGH, Effort, judge
from danbo_tui.teach.review.luck import luck_of, luck_of_deal, luck_of_move
from danbo_tui.teach.review.model import Decision, Review
from danbo_tui.teach.review.trials import Trials

SEED = 0
"""The app's, and `danbo review`'s without `--seed`."""
FINEST_CANDIDATES = 3
OBVIOUS = 0.2
"""Whether to do anything at all is seldom a hard choice, so it counts this much towards the best decision."""
GREATEST_MERIT = 0.25
"""A wider margin only shows that the other moves were absurd."""


def review_game(record: Record, seed: int = SEED, effort: Effort = THOROUGH) -> Review:
    """The whole review. The same record and seed give the same one."""
    return deque(reviewing(record, seed, effort), maxlen=1)[0]


def reviewing(record: Record, seed: int = SEED, effort: Effort = THOROUGH) -> Iterator[Review]:
    """The review as it fills in: the graph alone, then a move at a time. The last one is `done`."""
    history, policy = record.replay().history, POLICIES[record.game](record.matchup)
    review = Review(graph_of(record, history))
    yield review
    rng = Rng(seed)
    fortunes = list(luck_of_deal(policy, record, history[0].game, rng))
    for after, played in enumerate(history[1:]):
        fortunes += luck_of_move(policy, history[after].game, played, rng)
        decision = judge_move(policy, history, after, seed, effort)
        if decision and decision.judgement.is_mistake:
            decision = _contrasted(policy, history, decision, seed)
        decisions = (*review.decisions, decision) if decision else review.decisions
        review = replace(review, decisions=decisions, progress=(after + 1) / len(history))
        yield review
    one, two = (_finest(policy, history, review.decisions, seat, seed, effort) for seat in (P1, P2))
    shown = {each.after for seat in (P1, P2) for each in review.player(seat).costliest if not each.judgement.contrast}
    decisions = tuple(
        _contrasted(policy, history, each, seed) if each.after in shown else each for each in review.decisions
    )
    yield Review(review.graph, decisions, (luck_of(fortunes, P1), luck_of(fortunes, P2)), (one, two), progress=1)


def judge_move(
    policy: Policy, history: Sequence[PlayedMove], after: int, seed: int, effort: Effort = THOROUGH
) -> Decision | None:
    """The move that followed `after` others, if it was a real decision that today's rules can replay."""
    game, played = history[after].game, history[after + 1]
    seat, move = played.seat, played.move
    if seat is None or move is None or move == CONCEDE or history[after].lost or game.refusal(seat, move):
        return None
    view = game.view(seat)
    if len(view.legal) < 2 or HOTSEAT_RULES[game.name].is_by_hand(view, move, game.matchup):
        return None
    judgement = judge(view, game.matchup, move, Rng(seed).next() + after, effort, policy)
    return Decision(after, game.turn, seat, judgement) if judgement.real else None


def _finest(
    policy: Policy, history: Sequence[PlayedMove], decisions: Sequence[Decision], seat: Seat, seed: int, effort: Effort
) -> Decision | None:
    """The best move that gained most over its rival. The likeliest are measured again, in fresh worlds."""

    def merit(decision: Decision) -> float:
        judgement, deeds = decision.judgement, REVIEWS[history[0].game.name].rules
        is_choice = all(move and (move.args or move.kind in deeds) for move in (judgement.played, judgement.rival))
        return min(judgement.margin, GREATEST_MERIT) * (1 if is_choice else OBVIOUS)

    candidates = sorted((each for each in decisions if each.seat == seat and each.judgement.rival), key=merit)
    confirmed = []
    for decision in candidates[-FINEST_CANDIDATES:]:
        game, played, rival = history[decision.after].game, decision.judgement.played, decision.judgement.rival
        assert rival is not None
        trials = Trials(policy, game.view(seat), game.matchup, Rng(seed + decision.after), (played, rival))
        trials.run_to(effort.screen // 2)
        if (gap := trials.gap(played, rival)).mean > AS_GOOD and gap.at_least(CLEAR) > 0:
            confirmed.append(decision._replace(judgement=replace(decision.judgement, margin=gap.mean)))
    return _contrasted(policy, history, max(confirmed, key=merit), seed) if confirmed else None


def _contrasted(policy: Policy, history: Sequence[PlayedMove], decision: Decision, seed: int) -> Decision:
    game, judgement = history[decision.after].game, decision.judgement
    worse = judgement.rival or judgement.played
    found = contrast(policy, game.view(decision.seat), game.matchup, judgement.best, worse, seed + decision.after)
    return decision._replace(judgement=replace(judgement, contrast=found))
