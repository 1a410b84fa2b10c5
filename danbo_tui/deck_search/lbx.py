"""What makes an LBX deck work, besides the worth of its cards."""

from collections import Counter

from danbo_tui.deck_search.deck_building import UNUSABLE, Copies, DeckBuilding, Traits
from danbo_tui.lbx.cards import Lbx, LbxCard
from danbo_tui.lbx.engine import MOST_COPIES
from danbo_tui.lbx.state import Side

USUAL_LBX = 22
USUAL_FUNCTIONS = 10
ENOUGH_OPENERS = 16
ENOUGH_PARTNERS = 7
WIDEST_MARGIN = 14


def goes_with(card: LbxCard, other: LbxCard) -> bool:
    if other.kind != "lbx":
        return False
    if card.kind == "support":
        return not card.machines.isdisjoint(other.answers_to)
    return bool(card.function and card.function.name_cost) and other.pays_name_cost_of(card)


def traits(deck: Copies[LbxCard]) -> Traits:
    machines = [(card, copies) for card, copies in deck if card.kind == "lbx"]
    count = sum(copies for _, copies in machines)
    shares: Counter[str] = Counter()
    for lbx, copies in machines:
        shares[lbx.attribute] += copies

    def partnered(card: LbxCard) -> float:
        return min(1, sum(copies for lbx, copies in machines if goes_with(card, lbx)) / ENOUGH_PARTNERS)

    def payable(lbx: Lbx) -> float:
        symbols = lbx.function.symbols if lbx.function else ()
        return min((1 if symbol == "any" else shares[symbol] / count for symbol, _ in symbols), default=1)

    finishers = [(lbx, copies) for lbx, copies in machines if lbx.function]
    named = [(lbx, copies) for lbx, copies in finishers if lbx.function and lbx.function.name_cost]
    openers = sum(copies for lbx, copies in machines if lbx.lowest_level == 0)
    matches = sum(copies * shares[attribute] for card, copies in deck for attribute in card.action.attributes)
    return {
        "lbx": count,
        "odd number of lbx": (count - USUAL_LBX) ** 2 / 10,
        "few openers": max(0, ENOUGH_OPENERS - openers) ** 2 / 10,
        "odd number of functions": (sum(copies for _, copies in finishers) - USUAL_FUNCTIONS) ** 2 / 20,
        "actions": matches / (count or 1),
        "payable costs": sum(copies * payable(lbx) for lbx, copies in finishers),
        "unpaid name costs": sum(copies * (1 - partnered(lbx)) for lbx, copies in named),
        UNUSABLE: sum(copies * (1 - partnered(card)) for card, copies in deck if card.kind == "support" and card.only),
    }


def margin(side: Side) -> float:
    return min(1, len(side.deck) / WIDEST_MARGIN)


LBX_BUILDING = DeckBuilding(MOST_COPIES, goes_with, traits, margin)
