"""The odds of an action (L9)."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from danbo_tui.core.rng import Rng
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.legality import ACTION
from danbo_tui.lbx.steps import answer_action, battle_winner
from danbo_tui.lbx.view import LbxView, SideView
from danbo_tui.teach.proposal import Proposal

LbxProposal = Proposal[LbxCard, SideView]


class ActionOdds(NamedTuple):
    succeeds: Fraction
    ahead: Fraction
    """That the player would then win the battle, if nothing else changed."""


def is_ahead(proposal: LbxProposal, view: LbxView) -> bool:
    """Whether the player would win the battle as it stands in `view`."""
    return battle_winner(LbxEngine.sample(view, Rng(0), proposal.matchup)) == proposal.seat


def action_odds(proposal: LbxProposal) -> ActionOdds:
    """Takes the action once for each card that could lie on top of the deck."""
    seat, mine, before = proposal.seat, proposal.mine, LbxEngine.sample(proposal.view, Rng(0), proposal.matchup)
    on_top = mine.unseen(proposal.matchup.decks[seat]) if mine.deck_size > len(mine.bottom) else mine.bottom[:1]
    hits = wins = 0
    for card_id, copies in Counter(on_top).items():
        game = before.clone()
        game.sides[seat].deck[0] = card_id
        answer_action(game, proposal.question, ACTION)
        hits += copies * game.sides[seat].action_hit
        wins += copies * (battle_winner(game) == seat)
    return ActionOdds(Fraction(hits, len(on_top)), Fraction(wins, len(on_top)))


def action_sentence(proposal: LbxProposal) -> str:
    odds = action_odds(proposal)
    key = "odds.action.ahead" if is_ahead(proposal, proposal.view) else "odds.action"
    return proposal.narrator.say(key, succeeds=proposal.chance(odds.succeeds), enough=proposal.chance(odds.ahead))
