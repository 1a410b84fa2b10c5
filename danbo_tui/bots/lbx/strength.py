"""Who is ahead between turns. The weights come from a logistic regression on games of `normal` against itself."""

from collections.abc import Sequence
from math import sqrt

from danbo_tui.bots.lbx.outlook import future_of
from danbo_tui.bots.lbx.plan import TOP_LEVEL, DeckPlan
from danbo_tui.core.seats import Seat
from danbo_tui.lbx.state import LbxGame, Side


def lead(game: LbxGame, seat: Seat, plans: Sequence[DeckPlan], step: float) -> float:
    mine, theirs = (_strength(game, game.sides[each], plans[each], step) for each in (seat, 1 - seat))
    # The shorter the game has to run, the surer a lead is.
    return (mine - theirs) / sqrt(2 + (len(game.sides[0].deck) + len(game.sides[1].deck)) / 2)


def _strength(game: LbxGame, side: Side, plan: DeckPlan, step: float) -> float:
    """In cards of life."""
    future, level = future_of(game), min(len(side.level), TOP_LEVEL)
    machines = sorted([plan.hand_worth[card][level] for card in side.hand if game.cards[card].kind == "lbx"])
    supports = len(side.hand) - len(machines)
    lasting = (
        (0.8 * plan.usual_ap[level] + 1.2 * plan.usual_ap[level + 2]) / step
        + 2.5 * sum([plan.chance_worth[card] for card in side.chance])
        + sum(machines[:-2])
        + 0.8 * supports
    )
    at_hand = 1.7 * sum(machines[-2:]) + 0.8 * supports + (1 - future) * min(len(side.chance), 3)
    carried = sum([term.amount / step if stat == "ap" else term.amount for stat, term in side.changes])
    return len(side.deck) - 1.6 * (len(side.deck) <= 1) + future * lasting + at_hand + 0.5 * max(-3, min(carried, 3))
