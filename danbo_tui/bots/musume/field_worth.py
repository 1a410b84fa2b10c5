"""What it is worth to a side that cards come to its field, leave it, or move between its units."""

from typing import assert_never

from danbo_tui.bots.musume.outlook import CARD, ENERGY, Outlook, hp_left
from danbo_tui.core.fields import how_many
from danbo_tui.core.seats import Seat
from danbo_tui.musume.energy_verbs import MoveEnergy
from danbo_tui.musume.field_verbs import Recall, Unequip
from danbo_tui.musume.picks import PickingEffect
from danbo_tui.musume.state import MAIN, Unit
from danbo_tui.musume.unit_verbs import MoveDamage

Pairing = MoveEnergy | MoveDamage | Recall


def worth_of_picking(outlook: Outlook, owner: Seat, verb: PickingEffect, place: int, card_id: str) -> float:
    side, card = outlook.game.sides[owner], outlook.game.cards[card_id]
    if verb.do == "deploy":
        worth = outlook.profiles.bare[card_id].quality / (6 if side.standing_reserve() else 2)
    elif verb.do == "equip" and card.kind == "uniform":
        worth = outlook.uniform_worth(card, side.units[place]) * (0.6 if place == MAIN else 0.4)
    else:
        worth = outlook.energy_worth(owner, place, 1)
    if verb.source == "hand":
        return worth - 0.5 * outlook.card_worth(card_id)
    return worth - outlook.deck_cost(owner, 1) if verb.source == "deck" else worth


def worth_of_picks(outlook: Outlook, owner: Seat, verb: PickingEffect, place: int) -> float:
    side, cards = outlook.game.sides[owner], outlook.game.cards
    pile, count = side.pile(verb.source), how_many(verb.amount, verb.room(side))
    if owner != outlook.seat and verb.source != "discard":
        return CARD * outlook.scale * min(count, len(pile))
    takes = [card for card in pile if verb.takes(cards[card], side, place)]
    each = {card: worth_of_picking(outlook, owner, verb, place, card) for card in set(takes)}
    best = sorted([each[card] for card in takes], reverse=True)[:count]
    return sum(worth for worth in best if worth > 0 or not (verb.optional or verb.is_picky()))


def worth_of_unequipping(outlook: Outlook, owner: Seat, effect: Unequip, unit: Unit) -> float:
    bare = Unit(unit.card, uniforms=unit.uniforms[: effect.kept(unit)])
    if unit.damage >= bare.hp():
        return -outlook.harm(owner, unit, hp_left(unit))
    regained = CARD * outlook.scale * (len(unit.uniforms) - len(bare.uniforms)) if effect.to == "hand" else 0
    return min(0, regained + 0.6 * (outlook.profiles.of(bare).quality - outlook.profiles.of(unit).quality))


def worth_of_pair(outlook: Outlook, owner: Seat, effect: Pairing, first: int, second: int) -> float:
    units = outlook.game.sides[owner].units
    match effect:
        case MoveEnergy():
            giver, taker = effect.giver_and_taker(first, second)
            count = how_many(effect.amount, len(units[giver].energy))
            return outlook.energy_worth(owner, taker, count) + outlook.energy_worth(owner, giver, -count)
        case MoveDamage():
            moved = how_many(effect.amount, units[first].damage)
            harm = outlook.harm(owner, units[second], moved)
            return moved * (0.8 if first == MAIN else 0.5) - harm * (0.8 if second == MAIN or harm > moved else 0.5)
        case Recall():
            unit = units[first]
            keeps_energy = effect.with_cards and effect.to != "discard"
            lost = (ENERGY - CARD * keeps_energy) * len(unit.energy) + CARD * (1 + len(unit.uniforms))
            worth = 0.6 * unit.damage - (lost + CARD * (effect.to != "hand")) * outlook.scale
            if first == MAIN and owner == outlook.seat:
                worth += outlook.stance(units[second]) - outlook.stance(unit)
            return worth
    assert_never(effect)
