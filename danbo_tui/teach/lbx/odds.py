"""The odds of an action (L9)."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from danbo_tui.core.fields import Model
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import other
from danbo_tui.core.steps import Step
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.legality import ACTION, can_use_function, has_usable_ability, why_no_support
from danbo_tui.lbx.steps import answer_action, battle_winner
from danbo_tui.lbx.verbs import SendLbx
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


def can_be_answered(proposal: LbxProposal, view: LbxView) -> bool:
    """Whether the opponent may yet do something in this battle, for all that the player can tell."""
    game, opponent = LbxEngine.sample(view, Rng(0), proposal.matchup), other(proposal.seat)
    side = game.sides[opponent]
    to_come = {step.name for step in view.agenda if step.seat == opponent or step.name == "order_actions"}
    return bool(
        ("attack" in to_come and side.hand)
        or ("function" in to_come and can_use_function(game, side))
        or (to_come & {"action", "order_actions"} and side.battle and side.deck and "action" not in side.sealed)
        or ("support" in to_come and side.hand and not why_no_support(side))
        or ("support" in to_come and has_usable_ability(game, opponent))
    )


def is_safely_alone(proposal: LbxProposal, view: LbxView) -> bool:
    """Whether the player's LBX faces none, and the opponent can't yet take it out of the battle."""
    opponent = other(proposal.seat)
    if view.sides[opponent].battle:
        return False
    cards = (proposal.matchup.cards[card_id] for card_id in set(proposal.matchup.decks[opponent]))
    return not (any(map(_ejects, cards)) and can_be_answered(proposal, view))


def _ejects(part: object) -> bool:
    """Whether a card, or any part of one, sends the opposing LBX away at once."""
    if isinstance(part, SendLbx):
        return part.at_once and part.target == "opponent"
    if isinstance(part, Model):
        return any(_ejects(value) for _, value in part)
    return isinstance(part, tuple) and any(map(_ejects, part))


def action_outcomes(proposal: LbxProposal, before: LbxEngine) -> list[tuple[Fraction, LbxEngine]]:
    """The game after an action, for each amount of AP that the deck's top card could add, with its chance."""
    seat, mine = proposal.seat, proposal.mine
    on_top = mine.possible_tops(proposal.matchup.decks[seat])
    outcomes: dict[tuple[bool, int], tuple[Fraction, LbxEngine]] = {}
    for card_id, copies in sorted(Counter(on_top).items()):
        game = before.clone()
        game.sides[seat].deck[0] = card_id
        _act(game, proposal.question)
        result = game.sides[seat].action_hit, game.sides[seat].ap() - game.sides[other(seat)].ap()
        chance, game = outcomes.get(result, (Fraction(0), game))
        outcomes[result] = chance + Fraction(copies, len(on_top)), game
    return list(outcomes.values())


def _act(game: LbxEngine, question: Step) -> None:
    """Takes the action, with the triggers that it sets off, as far as their first choice."""
    asked, rest, game.question, game.agenda = game.question, game.agenda, None, []
    answer_action(game, question, ACTION)
    game.run()
    game.question, game.agenda = asked, rest


def action_odds(proposal: LbxProposal) -> ActionOdds:
    outcomes = action_outcomes(proposal, LbxEngine.sample(proposal.view, Rng(0), proposal.matchup))
    return ActionOdds(
        sum((chance for chance, game in outcomes if game.sides[proposal.seat].action_hit), Fraction(0)),
        sum((chance for chance, game in outcomes if battle_winner(game) == proposal.seat), Fraction(0)),
    )


def action_sentence(proposal: LbxProposal) -> str:
    odds, key = action_odds(proposal), "odds.action"
    if is_ahead(proposal, proposal.view):
        safe = is_safely_alone(proposal, proposal.view) or not can_be_answered(proposal, proposal.view)
        key = "odds.action.ahead" if safe else "odds.ahead_for_now"
    return proposal.narrator.say(key, succeeds=proposal.chance(odds.succeeds), enough=proposal.chance(odds.ahead))
