"""The test cards use the whole effect vocabulary of both games, and every verb has a scenario."""

from inspect import isabstract
from typing import get_args

import pytest

from danbo_tui.formats.scenarios.scenarios import run_scenario
from danbo_tui.lbx import effects as lbx
from danbo_tui.lbx.resolve import LbxEffect
from danbo_tui.musume import effects as musume
from danbo_tui.musume.resolve import MusumeEffect
from tests.support.games import TESTS, concrete_subclasses, engine_cards
from tests.support.scenarios import read_scenarios


def verbs(effects):
    models = get_args(effects.VOCABULARY.verbs)
    return {verb for model in models for verb in get_args(model.model_fields["do"].annotation)}


VERBS = {"lbx": verbs(lbx), "musume": verbs(musume) | set(get_args(musume.Standing.model_fields["do"].annotation))}
CONDITIONS = {"lbx": lbx.Condition, "musume": musume.Condition}
SCENARIOS = {name: read_scenarios(TESTS / name / "verbs.yaml") for name in VERBS}


def written_under(key, data):
    """Every value of `key`, at any depth."""
    if isinstance(data, dict):
        return [value for name, value in data.items() if name == key] + written_under(key, list(data.values()))
    return [value for each in data for value in written_under(key, each)] if isinstance(data, list) else []


def in_test_cards(name, key):
    return written_under(key, [card.as_data() for card in engine_cards(name).values()])


@pytest.mark.parametrize(
    "loaded",
    [pytest.param(each, id=f"{name} {each.scenario.title.en}") for name in SCENARIOS for each in SCENARIOS[name]],
)
def test_scenario(loaded):
    assert loaded.scenario.expect
    assert run_scenario(loaded).failures == []


@pytest.mark.parametrize("name", VERBS)
def test_every_verb_has_a_test_card_and_a_scenario(name):
    assert set(in_test_cards(name, "do")) == VERBS[name]
    assert {loaded.scenario.title.en.partition(":")[0] for loaded in SCENARIOS[name]} >= VERBS[name]


@pytest.mark.parametrize("name", VERBS)
def test_every_condition_has_a_test_card(name):
    used = {key for conditions in in_test_cards(name, "if") for condition in conditions for key in condition}
    assert used == set(CONDITIONS[name].model_fields)


@pytest.mark.parametrize(("name", "effects"), [("lbx", lbx), ("musume", musume)])
def test_every_trigger_has_a_test_card(name, effects):
    assert set(in_test_cards(name, "when")) == set(get_args(effects.Moment))


@pytest.mark.parametrize(("base", "effects"), [(LbxEffect, lbx), (MusumeEffect, musume)])
def test_every_verb_is_in_the_vocabulary_and_can_be_resolved(base, effects):
    assert concrete_subclasses(base) == set(get_args(effects.VOCABULARY.verbs))
    assert not any(map(isabstract, concrete_subclasses(base)))
