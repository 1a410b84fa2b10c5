"""What a Musume deck can expect of its opening hand (M2), its skills (M10) and its uniforms (M8)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb

from danbo_tui.core.game import OPENING_HAND
from danbo_tui.core.words import ATTRIBUTES, Attribute
from danbo_tui.musume.cards import MusumeCard, Uniform, UnitCard, counts_as_unit


def redraw_chance(deck: Sequence[MusumeCard]) -> Fraction:
    """The chance that the first hand holds no unit."""
    hand = min(OPENING_HAND, len(deck))
    return Fraction(comb(sum(not counts_as_unit(card) for card in deck), hand), comb(len(deck), hand))


def idle_start_chance(deck: Sequence[MusumeCard]) -> Fraction:
    """The chance that no unit of the hand that is kept, after any redraws, has a skill for the first charge (M6)."""
    hand = min(OPENING_HAND, len(deck))
    units = [card for card in deck if card.kind == "unit" and counts_as_unit(card)]
    quick = sum(any(skill.cost <= 1 for skill in unit.skills) for unit in units)
    redrawn = comb(len(deck) - len(units), hand)
    kept = comb(len(deck), hand) - redrawn
    return Fraction(comb(len(deck) - quick, hand) - redrawn, kept) if kept else Fraction(1)


def skill_costs(deck: Sequence[MusumeCard]) -> dict[int, int]:
    """How many skills, on units and uniforms, need each amount of energy. The cheapest come first."""
    costs = Counter(skill.cost for card in deck if isinstance(card, UnitCard | Uniform) for skill in card.skills)
    return dict(sorted(costs.items()))


def wearers(deck: Sequence[MusumeCard]) -> list[tuple[Uniform, int]]:
    """Each uniform once, with how many of the deck's units can wear it. Those with the fewest come first."""
    uniforms = {card.id: card for card in deck if card.kind == "uniform"}.values()
    units = [card for card in deck if card.kind == "unit"]
    return sorted(((uniform, sum(map(uniform.suits, units))) for uniform in uniforms), key=lambda pair: pair[1])


def judgement_shares(deck: Sequence[MusumeCard]) -> dict[Attribute, Fraction]:
    """The chance of turning up each attribute in a judgement (M14)."""
    counts = Counter(card.attribute for card in deck)
    return {attribute: Fraction(counts[attribute], len(deck) or 1) for attribute in ATTRIBUTES}


def unsupported(deck: Sequence[MusumeCard]) -> list[str]:
    """The ids of the uniforms that none of the deck's units can wear."""
    return [uniform.id for uniform, units in wearers(deck) if not units]
