"""What is asked of the Soukou Musume cards alone."""

from collections import Counter
from itertools import combinations, permutations
from typing import get_args

import pytest
from rich.cells import cell_len

from danbo_tui.core.costs import Cost
from danbo_tui.core.fields import Model
from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import shipped_decks, starters
from danbo_tui.musume.cards import ANY_UNIT, Skill, Uniform, UnitCard
from danbo_tui.musume.effects import Condition, Filter, Per, Standing, Weapon
from danbo_tui.musume.resolve import MusumeEffect, UnitEffect
from danbo_tui.musume.unit_verbs import Guard, Inflict
from danbo_tui.musume.verbs import Judge, MoveCards

WIDEST_NAME = 20
A_UNIT = Filter.model_validate({"kind": "unit"})
HARMS = ("damage", "inflict", "discard_energy")


def every(kind, whole):
    """The parts of that kind in some cards, however deep they lie."""
    found = [whole] if isinstance(whole, kind) else []
    if isinstance(whole, Model):
        whole = [getattr(whole, field) for field in type(whole).model_fields]
    return found + [part for each in whole for part in every(kind, each)] if isinstance(whole, list | tuple) else found


def in_pool(kind):
    return every(kind, list(load_pool("musume").values()))


def cards_of(deck):
    pool = load_pool("musume")
    return [pool[number] for number in deck.card_list()]


def words_for(model, field):
    return set(get_args(model.model_fields[field].annotation))


# The language also serves people's own sets, so it says more than our cards do. The engine's test cards use all of it.
def test_every_basic_verb_is_on_some_card():
    assert {effect.do for effect in in_pool(MusumeEffect)} >= {
        "draw", "damage_bonus", "judge", "move", "heal", "repair", "inflict", "damage", "guard", "pin", "energize",
        "discard_energy", "move_energy", "switch",
    }  # fmt: skip
    assert {effect.do for effect in in_pool(Standing)} >= {"damage_bonus", "guard", "retreat_cost"}


@pytest.mark.parametrize(
    ("model", "keys"),
    [
        (Condition, "who hand name attribute weapon state hp energy uniforms reserve wrecks"),
        (Filter, "name kind attribute"),
        (Per, "who count max"),
        (Standing, "do amount per conditions against"),
    ],
)
def test_every_basic_condition_is_on_some_card(model, keys):
    assert {field for part in in_pool(model) for field in part.model_fields_set} >= set(keys.split())


def test_every_basic_way_to_aim_and_to_count_is_on_some_card():
    assert {effect.unit for effect in in_pool(UnitEffect)} >= {"main", "reserve", "any", "each_reserve", "each"}
    assert {per.count for per in in_pool(Per)} >= {"energy", "uniforms", "reserve", "wrecks"}
    assert {effect.source for effect in in_pool(MoveCards)} == words_for(MoveCards, "source")
    assert {guard.against for guard in in_pool(Guard)} == {None, *get_args(Weapon)}


FEATURES = {
    "uniforms": lambda cards: every(Uniform, cards),
    "EX skills": lambda cards: any(skill.ex for skill in every(Skill, cards)),
    "advantage": lambda cards: {unit.advantage for unit in every(UnitCard, cards)} >= set(ATTRIBUTES),
    "retreat costs": lambda cards: len({unit.retreat for unit in every(UnitCard, cards)}) > 1,
    "both weapon types": lambda cards: {unit.weapon for unit in every(UnitCard, cards)} == set(get_args(Weapon)),
    "damage states": lambda cards: every(Inflict, cards),
    "mending": lambda cards: any(effect.do == "repair" for effect in every(MusumeEffect, cards)),
    "judgements": lambda cards: every(Judge, cards),
    "every kind of card": lambda cards: len({card.kind for card in cards}) == 4,
}


@pytest.mark.parametrize("feature", FEATURES)
def test_either_starter_teaches(feature):
    assert all(FEATURES[feature](cards_of(deck)) for deck in starters("musume"))


def test_the_starters_units_have_nothing_to_remember_but_their_skills():
    assert [unit.id for deck in starters("musume") for unit in every(UnitCard, cards_of(deck)) if unit.standing] == []


def test_every_deck_has_a_use_for_a_spare_unit():
    for deck in shipped_decks("musume"):
        costs = every(Cost, cards_of(deck))
        assert sum(cost.source == "hand" and cost.card == A_UNIT for cost in costs) >= 4, deck.name.en


def test_the_three_tournament_decks_share_at_most_a_third_of_their_cards():
    decks = [Counter(deck.cards) for deck in shipped_decks("musume") if deck.tier == "tournament"]
    assert len(decks) == 3
    assert all((one & other).total() <= one.total() / 3 for one, other in combinations(decks, 2))


def test_every_uniform_in_a_deck_has_a_wearer_there():
    for cards in map(cards_of, shipped_decks("musume")):
        units = every(UnitCard, cards)
        assert [uniform.id for uniform in every(Uniform, cards) if not any(map(uniform.suits, units))] == []


def test_cards_name_only_units_that_exist():
    named = {name for uniform in in_pool(Uniform) for name in uniform.fits if name != ANY_UNIT}
    named |= {part.name for part in in_pool(Condition) if part.name}
    named |= {name for part in in_pool(Filter) for name in part.name}
    assert named <= {unit.name for unit in in_pool(UnitCard)}


def test_a_name_picks_out_one_card_and_is_short():
    names = [name for card in load_pool("musume").values() for name in card.name.spellings]
    assert len(set(names)) == len(names)
    assert [name for name in names if cell_len(name) > WIDEST_NAME] == []


def test_no_deck_shares_a_name_with_an_lbx_deck():
    def names(game):
        return {name for deck in shipped_decks(game) for name in (deck.name.en, deck.name.ja)}

    assert names("lbx").isdisjoint(names("musume"))


def covers(better, worse):
    """Whether one skill does what the other does, as cheaply and at least as hard."""
    is_same = all(getattr(better, part) == getattr(worse, part) for part in ("effects", "after"))
    harms = any(effect.do in HARMS and effect.target == "you" for effect in every(MusumeEffect, better))
    does_as_much = is_same or not (worse.effects or worse.after or harms)
    is_as_cheap = better.cost <= worse.cost and better.pay in ((), worse.pay)
    return does_as_much and is_as_cheap and (better.damage or 0) >= (worse.damage or 0)


def outclasses(better, worse):
    """Whether one unit does all that the other does, at least as well. A name or a weapon type is no excuse."""
    return (
        better.attribute == worse.attribute
        and worse.advantage in (None, better.advantage)
        and better.hp >= worse.hp
        and better.retreat <= worse.retreat
        and worse.standing in ((), better.standing)
        and all(any(covers(one, other) for one in better.skills) for other in worse.skills)
    )


def test_no_unit_is_simply_worse_than_another():
    pairs = permutations(in_pool(UnitCard), 2)
    assert [(better.id, worse.id) for better, worse in pairs if outclasses(better, worse)] == []
