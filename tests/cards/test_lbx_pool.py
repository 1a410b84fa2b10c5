"""What is asked of the LBX cards alone."""

from collections import Counter
from itertools import combinations, permutations
from pathlib import Path

import pytest
from rich.cells import cell_len

from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import shipped_decks, starters
from danbo_tui.lbx.costs import shortfall
from danbo_tui.teach.lbx.deck_stats import action_chance
from tests.support.scenarios import read_scenarios

TOP_LEVEL = 8
WIDEST_NAME = 20
ASSETS = ("team", "function", "ability", "standing", "assist")


def machines(cards):
    return [card for card in cards if card.kind == "lbx"]


def functions(cards):
    return [lbx.function for lbx in machines(cards) if lbx.function]


def supports(cards):
    return [card for card in cards if card.kind == "support"]


def names_a_colour(effect):
    return any(condition.lbx and condition.lbx.color for condition in effect.conditions)


FEATURES = {
    "level growth": lambda cards: any(len(lbx.ap) > 1 for lbx in machines(cards)),
    "Attack Functions": functions,
    "attribute costs": lambda cards: any(set(function.cost) - {"any"} for function in functions(cards)),
    "name costs": lambda cards: any(function.name_cost for function in functions(cards)),
    "type names": lambda cards: any(lbx.type for lbx in machines(cards)),
    "team cards": lambda cards: any(lbx.team for lbx in machines(cards)),
    "abilities": lambda cards: any(lbx.ability for lbx in machines(cards)),
    "supports that need a level": lambda cards: any(card.level for card in supports(cards)),
    "supports for one machine": lambda cards: any(card.only for card in supports(cards)),
    "colour": lambda cards: any(names_a_colour(effect) for card in supports(cards) for effect in card.effects),
}


def starter_cards():
    pool = load_pool("lbx")
    return [[pool[number] for number in deck.cards] for deck in starters("lbx")]


def test_the_starters_are_achilles_and_hunter():
    assert [deck.name.en for deck in starters("lbx")] == ["Achilles", "Hunter"]


@pytest.mark.parametrize("feature", FEATURES)
def test_either_starter_teaches(feature):
    assert all(FEATURES[feature](cards) for cards in starter_cards())


def test_the_starters_only_ever_change_ap_and_damage():
    for cards in starter_cards():
        holders = [*supports(cards), *functions(cards), *(lbx.ability for lbx in machines(cards) if lbx.ability)]
        assert {effect.do for holder in holders for effect in holder.effects} <= {"ap_bonus", "damage_bonus"}
        assert not any(lbx.triggers for lbx in machines(cards))


def test_an_action_is_a_gamble_for_every_lbx_of_the_starters():
    pool = load_pool("lbx")
    for deck in starters("lbx"):
        cards = [pool[number] for number in deck.card_list()]
        assert all(0.55 <= action_chance(cards, lbx.attribute) <= 0.75 for lbx in machines(cards)), deck.name.en


def test_the_three_tournament_decks_share_at_most_a_third_of_their_cards():
    decks = [Counter(deck.cards) for deck in shipped_decks("lbx") if deck.tier == "tournament"]
    assert len(decks) == 3
    assert all((one & other).total() <= one.total() / 3 for one, other in combinations(decks, 2))


def test_names_fit_a_small_card():
    names = [name for card in load_pool("lbx").values() for name in (card.name.en, card.name.ja)]
    assert [name for name in names if cell_len(name) > WIDEST_NAME] == []


def test_every_attack_function_can_be_paid_for():
    pool = load_pool("lbx")
    gauge = [lbx.id for lbx in machines(pool.values())] * 3
    assert [lbx.id for lbx in machines(pool.values()) if lbx.function and shortfall(lbx, gauge, pool)] == []


def test_every_attack_function_is_used_in_a_scenario():
    used = {
        loaded.scenario.title.en.split()[0]
        for path in (Path(__file__).parent / "lbx").glob("*.yaml")
        for loaded in read_scenarios(path)
        if any(move.kind == "function" for _, move in loaded.moves)
    }
    assert {lbx.id for lbx in machines(load_pool("lbx").values()) if lbx.function} <= used


def test_types_teams_and_supports_name_machines_that_exist():
    cards = load_pool("lbx").values()
    named = {name for lbx in machines(cards) for name in (lbx.type, *lbx.team) if name}
    named |= {name for card in supports(cards) for name in card.only}
    assert named <= {lbx.name for lbx in machines(cards)}


def ap_by_level(lbx):
    return [lbx.ap[lbx.level_at(level)] if level >= lbx.lowest_level else 0 for level in range(TOP_LEVEL + 1)]


def outclasses(better, worse):
    """Whether `better` does all that `worse` does, at least as well. A name or a colour is no excuse."""
    if better.kind != worse.kind or better.action.ap < worse.action.ap:
        return False
    if not set(better.action.attributes) >= set(worse.action.attributes):
        return False
    if worse.kind == "support":
        easier = better.level <= worse.level and better.only in ((), worse.only)
        return easier and all(any(covers(one, other) for one in better.effects) for other in worse.effects)
    return (
        better.attribute == worse.attribute
        and all(getattr(worse, part) in (None, (), getattr(better, part)) for part in ASSETS)
        and better.triggers == worse.triggers
        and all(one >= other for one, other in zip(ap_by_level(better), ap_by_level(worse), strict=True))
    )


def covers(better, worse):
    """Whether one effect is the other, or a larger amount of it."""
    one, other = better.as_data(), worse.as_data()
    return abs(one.pop("amount", 1)) >= abs(other.pop("amount", 1)) and one == other


def test_no_card_is_simply_worse_than_another():
    pairs = permutations(load_pool("lbx").values(), 2)
    assert [(better.id, worse.id) for better, worse in pairs if outclasses(better, worse)] == []
