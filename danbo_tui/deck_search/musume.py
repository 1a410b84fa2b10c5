"""What makes a Soukou Musume deck work, besides the worth of its cards."""

from collections import Counter

from danbo_tui.deck_search.deck_building import UNUSABLE, Copies, DeckBuilding, Traits
from danbo_tui.musume.cards import MusumeCard, Uniform
from danbo_tui.musume.engine import MOST_COPIES
from danbo_tui.musume.state import Side

USUAL = {"unit": 16, "uniform": 10, "strategy": 10, "tactic": 14}
ENOUGH_WEARERS = 0.4
"""The share of a deck's units."""
WIDEST_MARGIN = 3
"""In units of full health."""


def goes_with(card: MusumeCard, other: MusumeCard) -> bool:
    return card.kind == "uniform" and not card.fits_any and other.kind == "unit" and card.suits(other)


def traits(deck: Copies[MusumeCard]) -> Traits:
    kinds: Counter[str] = Counter()
    for card, copies in deck:
        kinds[card.kind] += copies
    units = [(card, copies) for card, copies in deck if card.kind == "unit"]

    def unworn(uniform: Uniform) -> float:
        wearers = sum(copies for unit, copies in units if uniform.suits(unit))
        return max(0, 1 - wearers / (kinds["unit"] or 1) / ENOUGH_WEARERS)

    return {
        **{kind: kinds[kind] for kind in USUAL},
        **{f"odd number of {kind}": (kinds[kind] - usual) ** 2 / 15 for kind, usual in USUAL.items()},
        "few units": max(0, USUAL["unit"] - kinds["unit"]) ** 2 / 15,
        UNUSABLE: sum(copies * unworn(card) for card, copies in deck if card.kind == "uniform"),
    }


def margin(side: Side) -> float:
    standing = (unit for unit in side.units if unit.state != "wrecked")
    return min(1, sum(max(0, 1 - unit.damage / unit.hp()) for unit in standing) / WIDEST_MARGIN)


MUSUME_BUILDING = DeckBuilding(MOST_COPIES, goes_with, traits, margin)
