"""Paying for an Attack Function from the chance gauge (L8)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import comb

from danbo_tui.lbx.cards import Lbx, LbxCard

MOST_LISTED = 400
"""With more ways than this to pick a cost's cards, only a scenario's outcome and the library list every payment."""
_FEW = 40


def shortfall(lbx: Lbx, offered: Iterable[str], cards: Mapping[str, LbxCard]) -> int:
    """How many symbols of the cost stay unpaid when `offered` is put to the best use."""
    function, names = lbx.function, lbx.answers_to
    assert function is not None
    named: list[str] = []
    plain: list[str] = []
    for card_id in offered:
        card = cards[card_id]
        assert isinstance(card, Lbx)
        (plain if card.pays_as.isdisjoint(names) else named).append(card.attribute)
    # The choosiest symbols go first, and a card that could pay a name cost is spent last.
    short = 0
    for symbol, needs_name in function.symbols:
        for purse in (named,) if needs_name else (plain, named):
            if purse and (symbol == "any" or symbol in purse):
                purse.remove(purse[0] if symbol == "any" else symbol)
                break
        else:
            short += 1
    return short


def payments(lbx: Lbx, gauge: Sequence[str], cards: Mapping[str, LbxCard]) -> list[tuple[str, ...]]:
    """Every distinct way to pay, each one sorted. There can be millions."""
    assert lbx.function is not None
    price = lbx.function.price
    if comb(len(gauge), price) <= _FEW:
        return [paid for paid in dict.fromkeys(combinations(sorted(gauge), price)) if not shortfall(lbx, paid, cards)]
    # Cards of one attribute pay alike, but for name costs. So each mix of such kinds is tried only once.
    copies = _useful_copies(lbx, gauge, cards)
    examples: dict[tuple[str, bool], str] = {}
    like = {card_id: examples.setdefault(_kind(lbx, cards[card_id]), card_id) for card_id in copies}
    pays = cache(lambda mix: not shortfall(lbx, mix, cards))
    return [paid for paid in _picks(list(copies.items()), price) if pays(tuple(sorted(map(like.__getitem__, paid))))]


def some_payments(lbx: Lbx, gauge: Sequence[str], cards: Mapping[str, LbxCard]) -> list[tuple[str, ...]]:
    """`payments`, unless there are too many. Then: one that spares the name-cost cards, the oldest and the newest."""
    if not too_many_to_list(lbx, gauge, cards):
        return payments(lbx, gauge, cards)
    thrifty = sorted(gauge, key=lambda card_id: _kind(lbx, cards[card_id])[1])
    return list(dict.fromkeys(first_payment(lbx, order, cards) for order in (thrifty, gauge, gauge[::-1])))


def too_many_to_list(lbx: Lbx, gauge: Sequence[str], cards: Mapping[str, LbxCard]) -> bool:
    assert lbx.function is not None
    price = lbx.function.price
    if comb(len(gauge), price) <= MOST_LISTED:
        return False
    ways = [1] + [0] * price  # To pick so many cards from those counted so far.
    for count in _useful_copies(lbx, gauge, cards).values():
        ways = [sum(ways[max(0, size - count) : size + 1]) for size in range(price + 1)]
    return ways[price] > MOST_LISTED


def first_payment(lbx: Lbx, order: Iterable[str], cards: Mapping[str, LbxCard]) -> tuple[str, ...]:
    """Takes each card that helps, from a gauge that can pay. With the cheapest cards first, no payment is cheaper."""
    assert lbx.function is not None
    paid: list[str] = []
    for card_id in order:
        if len(paid) == lbx.function.price:
            break
        if can_join(lbx, paid, card_id, cards):
            paid.append(card_id)
    return tuple(sorted(paid))


def can_join(lbx: Lbx, paid: Sequence[str], card_id: str, cards: Mapping[str, LbxCard]) -> bool:
    """Whether these cards and one more each pay a symbol. If so, a gauge that can pay at all can pay the rest."""
    assert lbx.function is not None
    return shortfall(lbx, (*paid, card_id), cards) == lbx.function.price - len(paid) - 1


def _kind(lbx: Lbx, card: LbxCard) -> tuple[str, bool]:
    assert card.kind == "lbx"
    return card.attribute, card.pays_name_cost_of(lbx)


def _useful_copies(lbx: Lbx, gauge: Sequence[str], cards: Mapping[str, LbxCard]) -> dict[str, int]:
    """The copies of each card that could pay some symbol, in order of id."""
    assert lbx.function is not None
    symbols, useful = set(lbx.function.symbols), {}
    for card_id, count in sorted(Counter(gauge).items()):
        attribute, named = _kind(lbx, cards[card_id])
        if any(symbol in ("any", attribute) and (named or not needs_name) for symbol, needs_name in symbols):
            useful[card_id] = count
    return useful


def _picks(copies: list[tuple[str, int]], size: int) -> Iterator[tuple[str, ...]]:
    """Each distinct way to pick `size` cards, in sorted order. `combinations` would repeat itself for equal copies."""
    if not size:
        yield ()
        return
    left = sum(count for _, count in copies)
    for index, (card_id, count) in enumerate(copies):
        left -= count
        for taken in range(min(count, size), max(0, size - left - 1), -1):
            start = (card_id,) * taken
            for rest in _picks(copies[index + 1 :], size - taken) if taken < size else ((),):
                yield start + rest
