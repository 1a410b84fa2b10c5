"""Payments (L8) against trying every card on every symbol."""

from itertools import permutations, product

from danbo_tui.core.rng import Rng
from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.lbx.costs import payments, shortfall
from tests.support.games import read_cards

SYMBOLS = (*ATTRIBUTES, "any")
NAMES = {
    "same": {"name": "Hero"},
    "of-type": {"name": "ナイト"},
    "teammate": {"name": "Friend", "team": ["Hero"]},
    "cousin": {"name": "Cousin", "type": "Knight"},
}
PAY_A_NAME_COST = ("same", "of-type", "teammate")


def lbx(number, attribute, **more):
    action = {"attributes": [attribute], "ap": 0}
    return {"id": number, "kind": "lbx", "attribute": attribute, "color": "red", "ap": {0: 0}, "action": action, **more}


PAYERS = read_cards("lbx", [lbx(f"{kin}/{each}", each, **NAMES[kin]) for kin, each in product(NAMES, ATTRIBUTES)])


def pays(card, symbol, needs_name):
    kin, attribute = card.split("/")
    return symbol in ("any", attribute) and (not needs_name or kin in PAY_A_NAME_COST)


def test_payments_and_shortfall_agree_with_brute_force():
    rng, payable = Rng(8), 0
    for _ in range(400):
        cost, name_cost = ([rng.choice(SYMBOLS) for _ in range(rng.below(3))] for _ in range(2))
        function = {"name": "Blow", "cost": cost, "name_cost": name_cost, "ap": 0, "damage": 0}
        written = lbx("HERO", "slash", name="Hero", type={"en": "Knight", "ja": "ナイト"}, function=function)
        hero = read_cards("lbx", [written])["HERO"]
        gauge = [rng.choice(list(PAYERS)) for _ in range(4 + rng.below(3))]
        symbols = [(symbol, False) for symbol in cost] + [(symbol, True) for symbol in name_cost]
        unpaid = {
            cards: sum(not pays(card, *symbol) for card, symbol in zip(cards, symbols, strict=True))
            for cards in permutations(gauge, len(symbols))
        }
        ways = sorted({tuple(sorted(cards)) for cards, count in unpaid.items() if not count})
        assert sorted(payments(hero, gauge, PAYERS)) == ways
        assert shortfall(hero, gauge, PAYERS) == min(unpaid.values())
        payable += bool(ways)
    assert 100 < payable < 350
