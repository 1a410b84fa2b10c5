"""The charts' arithmetic, against counting every case and against the engines."""

from fractions import Fraction
from itertools import combinations, permutations

import pytest

from danbo_tui.core.rng import Rng
from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.lbx.costs import payments
from danbo_tui.teach.lbx import deck_stats as lbx
from danbo_tui.teach.musume import deck_stats as musume
from tests.support.games import engine_cards, read_cards


def random_deck(game, seed, size):
    rng, cards = Rng(seed), list(engine_cards(game).values())
    return [rng.choice(cards) for _ in range(size)]


def machine(number, name="Tin", attribute="slash", **more):
    action = {"attributes": "slash", "ap": 1000}
    written = {"id": number, "kind": "lbx", "name": name, "attribute": attribute, "color": "blue", "action": action}
    return read_cards("lbx", [{"ap": {0: 1000}, **written, **more}])[number]


def test_ap_counts_only_the_machines_that_a_level_can_play():
    early, late = machine("A", ap={0: 1000, 2: 4000}), machine("B", ap={1: 7000})
    assert lbx.ap_by_level([early, early, late]) == [(0, 2, 1000, 1000), (1, 3, 3000, 7000), (2, 3, 5000, 7000)]


@pytest.mark.parametrize("seed", range(20))
def test_action_chance_is_the_share_of_all_pairs_of_fighter_and_top_card(seed):
    deck = random_deck("lbx", seed, 12)
    for attribute in ATTRIBUTES:
        outcomes = [
            attribute in top.action.attributes
            for fighter, top in permutations(deck, 2)
            if fighter.kind == "lbx" and fighter.attribute == attribute
        ]
        assert lbx.action_chance(deck, attribute) == (Fraction(sum(outcomes), len(outcomes)) if outcomes else None)


@pytest.mark.parametrize("seed", range(20))
def test_a_cost_is_payable_exactly_when_the_rest_of_the_deck_holds_a_payment(seed):
    deck = random_deck("lbx", seed, 7)
    costs = lbx.function_costs(deck)
    assert {cost.lbx.id for cost in costs} == {card.id for card in lbx.machines(deck) if card.function}
    for cost in costs:
        others = [card.id for card in lbx.machines(deck)]
        others.remove(cost.lbx.id)
        assert (cost.short == 0) == bool(payments(cost.lbx, others, engine_cards("lbx")))


def test_a_name_cost_takes_namesakes_and_teammates_of_the_right_attribute_but_not_the_fighter():
    ace = machine("A", function={"name": "Cut", "name_cost": ["slash", "slash"], "ap": 1, "damage": 1})
    useless = [machine("B", attribute="pierce"), machine("C", name="Other", type="Tin")]
    assert lbx.function_costs([ace, *useless])[0][2:] == (0, 2)
    assert lbx.function_costs([ace, ace, *useless])[0][2:] == (1, 1)
    assert lbx.function_costs([ace, ace, machine("D", name="Pair", team=["Tin"])])[0][2:] == (2, 0)


@pytest.mark.parametrize("size", [0, 3, 5, 9, 12])
@pytest.mark.parametrize("seed", range(4))
def test_redraw_chance_is_the_share_of_all_hands(size, seed):
    deck = random_deck("musume", seed, size)
    hands = list(combinations(deck, min(5, size)))
    bare = sum(all(card.kind != "unit" for card in hand) for hand in hands)
    assert musume.redraw_chance(deck) == Fraction(bare, len(hands))


def test_skills_wearers_and_attributes_count_every_copy():
    unit = {"kind": "unit", "attribute": "slash", "hp": 10, "retreat": 0, "weapon": "melee"}
    coat = {"kind": "uniform", "attribute": "pierce"}
    ann, own, anyone, spare = read_cards(
        "musume",
        [
            {"id": "A", "name": "Ann", **unit, "skills": [{"name": "x", "cost": 3}, {"name": "y", "cost": 1}]},
            {"id": "B", "name": "Ann", **coat, "skills": [{"name": "z", "cost": 3}]},
            {"id": "C", "name": "Coat", **coat, "fits": "any"},
            {"id": "D", "name": "Bea", **coat},
        ],
    ).values()
    deck = [ann, ann, own, anyone, spare, spare]
    assert list(musume.skill_costs(deck).items()) == [(1, 2), (3, 3)]
    assert musume.wearers(deck) == [(spare, 0), (own, 2), (anyone, 2)]
    assert musume.judgement_shares(deck) == {"slash": Fraction(1, 3), "pierce": Fraction(2, 3), "impact": 0}


def test_an_empty_deck_and_a_single_card_have_figures_too():
    assert lbx.ap_by_level([]) == [(0, 0, 0, 0)]
    assert lbx.action_chance([], "slash") is None
    assert lbx.action_chance([machine("A")], "slash") == 0
    assert set(musume.judgement_shares([]).values()) == {0}


@pytest.mark.parametrize("seed", range(5))
def test_an_idle_lbx_start_is_the_share_of_all_first_six_cards(seed):
    late = machine("LATE", ap={1: 1000})
    deck = [*random_deck("lbx", seed, 4), *[late] * 7]
    idle = [not any(card.kind == "lbx" and 0 in card.ap for card in six) for six in combinations(deck, 6)]
    assert lbx.idle_start_chance(deck) == Fraction(sum(idle), len(idle))


def test_an_idle_musume_start_is_the_share_of_the_hands_that_are_kept():
    unit = {"kind": "unit", "attribute": "slash", "hp": 50, "retreat": 1, "weapon": "melee"}
    written = [
        {**unit, "id": f"U{cost}", "name": f"Unit {cost}", "skills": [{"name": "Hit", "cost": cost, "damage": 10}]}
        for cost in (1, 2)
    ]
    quick, slow = read_cards("musume", written).values()
    tactic = next(card for card in engine_cards("musume").values() if card.kind == "tactic")
    deck = [quick, *[slow] * 3, *[tactic] * 7]
    kept = [hand for hand in combinations(deck, 5) if quick in hand or slow in hand]
    assert musume.idle_start_chance(deck) == Fraction(sum(quick not in hand for hand in kept), len(kept))
