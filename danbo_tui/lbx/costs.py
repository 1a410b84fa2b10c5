"""Paying for an Attack Function from the chance gauge (L8)."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from danbo_tui.lbx.cards import Lbx, LbxCard


def shortfall(lbx: Lbx, offered: Iterable[str], cards: Mapping[str, LbxCard]) -> int:
    """How many symbols of the cost stay unpaid when `offered` is put to the best use."""
    assert lbx.function is not None
    named: list[str] = []
    plain: list[str] = []
    for number in offered:
        card = cards[number]
        assert card.kind == "lbx"
        (plain if card.pays_as.isdisjoint(lbx.answers_to) else named).append(card.attribute)
    # The choosiest symbols go first, and a card that could pay a name cost is spent last.
    short = 0
    for symbol, needs_name in lbx.function.symbols:
        for purse in (named,) if needs_name else (plain, named):
            if purse and (symbol == "any" or symbol in purse):
                purse.remove(purse[0] if symbol == "any" else symbol)
                break
        else:
            short += 1
    return short


def payments(lbx: Lbx, gauge: Iterable[str], cards: Mapping[str, LbxCard]) -> list[tuple[str, ...]]:
    """Every distinct way to pay, each one sorted."""
    assert lbx.function is not None
    price = lbx.function.price
    ordered = sorted(gauge)
    # No payment holds more copies of a card than the price.
    useful = [card for index, card in enumerate(ordered) if index < price or ordered[index - price] != card]
    return [paid for paid in dict.fromkeys(combinations(useful, price)) if not shortfall(lbx, paid, cards)]
