"""Which card of the hand becomes energy, and for which unit."""

from operator import itemgetter

from danbo_tui.bots.musume.attack import Attack
from danbo_tui.bots.musume.outlook import CARD, Outlook
from danbo_tui.bots.policy import Rated
from danbo_tui.core.moves import PLACES, Move, move_of
from danbo_tui.musume.cards import Command

STRONG = 3 * CARD
"""A command that gains this much at once is not charged while another card will do."""

Moves = dict[str, list[Move]]
"""The legal moves, by their kind."""


def spare_cards(outlook: Outlook) -> list[str]:
    """The hand, less any uniform that a unit can wear, now or next turn, and the only heal for a damaged unit."""
    return [card for card in outlook.mine.hand if not _is_needed(outlook, card)]


def _is_needed(outlook: Outlook, card_id: str) -> bool:
    side, card, heals = outlook.mine, outlook.game.cards[card_id], outlook.profiles.heals
    if card.kind == "uniform":
        return any(unit.state != "wrecked" and card.suits(unit.card) for unit in side.units)
    if card_id not in heals or sum([each in heals for each in side.hand]) > 1:
        return False
    return any(unit.damage and unit.state != "wrecked" for unit in side.units)


def leftover_uniforms(outlook: Outlook, moves: Moves) -> list[str]:
    """Those that no unit can put on this turn. Charging one is better than not charging at all."""
    wearable = {move.args[0] for move in moves["equip"]}
    return [card for card in outlook.mine.hand if outlook.game.cards[card].kind == "uniform" and card not in wearable]


def charge(outlook: Outlook, moves: Moves, spare: list[str]) -> list[Rated]:
    """Puts the least useful card where one more energy does most. The draw makes it free until the deck runs low."""
    if not spare:
        return []
    ranking = sorted(dict.fromkeys(spare), key=outlook.card_worth)
    card, loss = _cheapest(outlook, moves, ranking)
    cost = loss + outlook.deck_cost(outlook.seat, 1)
    rated = []
    for move in moves["charge"]:
        if move.args[0] == card:
            worth = outlook.energy_worth(outlook.seat, PLACES.index(move.args[1]), 1) + outlook.scale - cost
            if worth > 0:
                rated.append((worth, move))
    ranking.remove(card)
    if rated and ranking and isinstance(outlook.game.cards[card], Command):
        # What a command would do in later turns has not been weighed, so keeping it is worth a thought.
        worth, best = max(rated, key=itemgetter(0))
        rated.append((worth - CARD * outlook.scale, move_of("charge", ranking[0], best.args[1])))
    return rated


def _cheapest(outlook: Outlook, moves: Moves, ranking: list[str]) -> tuple[str, float]:
    """The first card that is not the only copy of a strong command, or else the weakest, and what is lost with it."""
    losses = []
    for card_id in ranking:
        card = outlook.game.cards[card_id]
        if outlook.mine.hand.count(card_id) > 1 or move_of("use", card_id) not in moves["use"]:
            return card_id, 0
        assert card.kind == "strategy" or card.kind == "tactic"
        loss = Attack(outlook, moves["skill"]).gain_from(card.effects) - STRONG * outlook.scale
        if loss <= 0:
            return card_id, 0
        losses.append((card_id, loss))
    return min(losses, key=itemgetter(1))
