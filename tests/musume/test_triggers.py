"""Triggers, abilities and commands that stay in play."""

import pytest
from pydantic import TypeAdapter, ValidationError

from danbo_tui.formats.scenarios.scenarios import run_scenario
from danbo_tui.musume.cards import WrittenCard
from tests.support.games import TESTS
from tests.support.scenarios import read_scenarios

SCENARIOS = read_scenarios(TESTS / "musume" / "triggers.yaml")
CARDS = TypeAdapter(WrittenCard)


@pytest.mark.parametrize("loaded", SCENARIOS, ids=lambda loaded: loaded.scenario.title.en)
def test_scenario(loaded):
    assert loaded.scenario.expect
    assert run_scenario(loaded).failures == []


HURT_ATTACKER = {"do": "damage", "amount": 10, "unit": "attacker"}


@pytest.mark.parametrize(
    ("kind", "keys", "problem"),
    [
        ("tactic", {"effects": {"do": "judge", "win": {"do": "repair", "unit": "this"}}}, "command_has_no_unit"),
        ("tactic", {"effects": HURT_ATTACKER}, "no_attacker"),
        ("tactic", {"standing": {"do": "guard", "amount": 10}}, "command_needs_reach"),
        ("uniform", {"standing": {"do": "guard", "amount": 10, "only": {"name": "A"}}}, "only_needs_reach"),
        ("uniform", {"triggers": {"when": "charged", "effects": HURT_ATTACKER}}, "no_attacker"),
        ("uniform", {"triggers": {"when": "deployed", "effects": {"do": "pin"}}}, "uniform_not_deployed"),
        ("tactic", {"effects": HURT_ATTACKER | {"target": "you"}}, "unit_has_other_owner"),
    ],
)
def test_misuse_is_named(kind, keys, problem):
    with pytest.raises(ValidationError) as raised:
        CARDS.validate_python({"id": "A", "name": "A", "kind": kind, "attribute": "slash", **keys})
    assert [error["type"] for error in raised.value.errors()] == [problem]
