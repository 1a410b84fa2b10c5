"""The odds of an action (L9)."""

from fractions import Fraction
from typing import NamedTuple

from danbo_tui.core.game import Matchup
from danbo_tui.core.seats import Seat, other
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.legality import ACTION
from danbo_tui.lbx.view import LbxView
from danbo_tui.teach.advice.plan import Plan


class ActionOdds(NamedTuple):
    succeeds: Fraction
    ahead: Fraction
    """That the player would then win the battle, if nothing else changed."""


def is_ahead(view: LbxView, seat: Seat, bonus: int = 0) -> bool:
    """Whether `seat` would win the battle as it stands (L11), given `bonus` more AP."""
    mine, theirs = view.sides[seat], view.sides[other(seat)]
    if not (mine.battle and theirs.battle):
        return bool(mine.battle)
    # A bonus has to make up a negative total first (L6).
    ap = max(0, bonus + sum(term.amount for term in mine.ap.terms if term.label != "floor"))
    return ap > theirs.ap.total or (ap == theirs.ap.total and seat == view.first)


def action_odds(view: LbxView, seat: Seat, matchup: Matchup[LbxCard]) -> ActionOdds:
    mine = view.sides[seat]
    assert mine.battle is not None
    lbx = matchup.cards[mine.battle]
    assert lbx.kind == "lbx"
    on_top = mine.unseen(matchup.decks[seat]) if mine.deck_size > len(mine.bottom) else mine.bottom[:1]
    actions = [matchup.cards[card].action for card in on_top]
    bonuses = [action.ap for action in actions if mine.every_attribute or lbx.attribute in action.attributes]
    ahead = len(actions) if is_ahead(view, seat) else sum(is_ahead(view, seat, bonus) for bonus in bonuses)
    return ActionOdds(Fraction(len(bonuses), len(actions)), Fraction(ahead, len(actions)))


def sentence(plan: Plan) -> str | None:
    return action_sentence(plan) if plan.move == ACTION else None


def action_sentence(plan: Plan) -> str:
    odds = action_odds(plan.view, plan.seat, plan.matchup)
    key = "odds.action.ahead" if is_ahead(plan.view, plan.seat) else "odds.action"
    return plan.narrator.say(key, succeeds=plan.chance(odds.succeeds), enough=plan.chance(odds.ahead))
