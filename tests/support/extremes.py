"""Legal cards at the limits of the card format, and games with them."""

import copy
from functools import cache

import yaml

from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.formats.cards.card_sets import read_card_set
from tests.support.games import TESTS, read_cards
from tests.support.sessions import record_at

EXTREME = TESTS / "inputs" / "extreme"
MOST = 99_999
ODD_TEXTS = ("null", "010", "~", "no", '"\\', "[/]", "a\ufeffb", "#", "{x}:", "装" * 70, "😀", "3", "-", "p1", "main")


def extreme_cards(name):
    return dict(read_card_set(EXTREME / f"{name}.yaml").cards)


def eight_symbols(gauge=20, function=None, **more):
    """p1 holds the LBX whose function costs eight symbols, and has `gauge` different cards to pay with."""
    eight = extreme_cards("eight-symbols")["EIG-1"].as_data()
    eight["function"] |= function or {}
    payers = [
        {**eight, "id": f"G{n:02}", "name": f"Gear {n}", "attribute": ATTRIBUTES[n % 3], "function": None}
        | ({"team": ["Eight"]} if n % 4 == 0 else {})
        for n in range(gauge)
    ]
    p1 = {"deck": ["20 EIG-1"], "hand": ["EIG-1"], "chance": [card["id"] for card in payers]}
    return record_at("lbx", cards=read_cards("lbx", [eight, *payers]), p1=p1, p2=p1, **more)


def huge_hits(**more):
    side = {"deck": ["9 BIG-2"], "main": {"unit": "BIG-1", "uniforms": ["BIG-2"]}}
    return record_at("musume", cards=extreme_cards("huge-hits"), p1=side, p2=side, **{"turn": 3, **more})


@cache
def _written(game):
    return yaml.safe_load((TESTS / game / "cards.yaml").read_text(encoding="utf-8"))["cards"]


def random_extreme_cards(game, rng):
    """The engine's test cards, which use every verb, with numbers, lists and texts pushed to their limits."""
    written = copy.deepcopy(_written(game))
    for card, odd in zip(written, rng.sample(ODD_TEXTS, len(ODD_TEXTS)), strict=False):
        card |= {"id": odd, "flavor": odd * 20}
    for card in written:
        _exaggerate(card, rng)
    return read_cards(game, written)


def _exaggerate(part, rng):
    for key, value in part.items():
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, dict) and key != "if":
                _exaggerate(inner, rng)
        if rng.random() < 0.3:
            continue
        if key in ("effects", "after", "standing", "triggers") and isinstance(value, list) and rng.random() < 0.4:
            part[key] = (value * 12)[:12]
        elif key == "cost" and isinstance(value, list):
            part[key] = ["any"] * (8 - len(part.get("name_cost", ())))
        elif key in ("hp", "ap") and isinstance(value, int):
            part[key] = MOST
        elif key == "damage" and "ap" not in part:
            part[key] = rng.choice((MOST, 60_000))
        elif key == "amount" and part.get("do") in ("ap_bonus", "damage_bonus", "retreat_cost"):
            part[key] = rng.choice((MOST, -MOST))
        elif key == "amount":
            part[key] = MOST if part.get("do") in ("heal", "damage", "guard") else rng.choice((value, 9, 99))


def random_extreme_start(game, rng):
    """A late turn, with full gauges or many uniforms, so that a short game reaches large numbers."""
    cards = random_extreme_cards(game, rng)

    def some(count, kind=None):
        return rng.choices([number for number, card in cards.items() if kind in (None, card.kind)], k=count)

    def unit():
        return {"unit": some(1, "unit")[0], "uniforms": some(rng.choice((0, 14)), "uniform"), "energy": some(4)}

    def side():
        piles = {"deck": some(120), "hand": some(14)}
        if game == "lbx":
            return piles | {"level": some(6, "lbx"), "chance": some(40, "lbx")}
        return piles | {"main": unit(), "reserve": [unit(), unit()]}

    return record_at(game, cards=cards, turn=rng.choice((1, MOST)), p1=side(), p2=side())
