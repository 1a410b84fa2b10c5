"""What an LBX deck can expect of its first turn (L5), its AP (L6), its actions (L9) and its functions' costs (L8).

A deck here is its cards, one entry a copy.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from danbo_tui.core.game import OPENING_HAND
from danbo_tui.core.words import Attribute
from danbo_tui.lbx.cards import Function, Lbx, LbxCard
from danbo_tui.lbx.costs import shortfall


class LevelAp(NamedTuple):
    level: int
    playable: int
    """How many of the deck's LBX can be played at this level. The AP is theirs."""
    mean: Fraction
    best: int


class FunctionCost(NamedTuple):
    lbx: Lbx
    function: Function
    namesakes: int
    """How many of the deck's other cards could pay one of its name symbols."""
    short: int
    """How many symbols stay unpaid even with every other LBX of the deck in the chance gauge."""


def machines(deck: Sequence[LbxCard]) -> list[Lbx]:
    return [card for card in deck if card.kind == "lbx"]


def idle_start_chance(deck: Sequence[LbxCard]) -> Fraction:
    """The chance that the opening hand and the first draw (L4) hold no LBX that can be played at level 0."""
    seen = min(OPENING_HAND + 1, len(deck))
    ready = sum(lbx.lowest_level == 0 for lbx in machines(deck))
    return Fraction(comb(len(deck) - ready, seen), comb(len(deck), seen))


def ap_by_level(deck: Sequence[LbxCard]) -> list[LevelAp]:
    """Level 0, and each level that a card prints: nothing changes in between."""
    fighters = machines(deck)
    rows = []
    for level in sorted({0}.union(*(lbx.ap for lbx in fighters))):
        aps = [lbx.ap[lbx.level_at(level)] for lbx in fighters if lbx.lowest_level <= level]
        rows.append(LevelAp(level, len(aps), Fraction(sum(aps), len(aps) or 1), max(aps, default=0)))
    return rows


def action_chance(deck: Sequence[LbxCard], attribute: Attribute) -> Fraction | None:
    """The chance that an action succeeds for one of the deck's LBX of this attribute. None if it has no such LBX.

    The LBX in battle can't also be the card that is turned over, so it is left out of the count.
    """
    users = [lbx for lbx in machines(deck) if lbx.attribute == attribute]
    if not users:
        return None
    helpful = sum(attribute in card.action.attributes for card in deck)
    successes = sum(helpful - (attribute in lbx.action.attributes) for lbx in users)
    return Fraction(successes, len(users) * (len(deck) - 1) or 1)


def function_costs(deck: Sequence[LbxCard]) -> list[FunctionCost]:
    """One entry for each different card that has an Attack Function."""
    cards = {lbx.id: lbx for lbx in machines(deck)}
    copies = Counter(lbx.id for lbx in machines(deck))
    costs = []
    for lbx in cards.values():
        if lbx.function:
            others = list((copies - Counter([lbx.id])).elements())
            suited = (cards[each] for each in others if {"any", cards[each].attribute} & set(lbx.function.name_cost))
            namesakes = sum(payer.pays_name_cost_of(lbx) for payer in suited)
            costs.append(FunctionCost(lbx, lbx.function, namesakes, shortfall(lbx, others, cards)))
    return costs


def unsupported(deck: Sequence[LbxCard]) -> list[str]:
    """The ids of the LBX whose Attack Functions the rest of the deck could never pay for."""
    return [cost.lbx.id for cost in function_costs(deck) if cost.short]
