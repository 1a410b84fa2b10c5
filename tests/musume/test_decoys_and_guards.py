"""Decoys, and effects that wait for a later turn or for a hit of some size."""

import pytest
from pydantic import ValidationError

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import read_move
from danbo_tui.core.seats import P1
from danbo_tui.formats.scenarios.scenarios import run_scenario
from danbo_tui.hotseat.record import Player, Record
from danbo_tui.musume.cards import fits
from danbo_tui.musume.effects import Filter, Standing
from danbo_tui.musume.engine import MusumeEngine
from tests.support.games import TESTS, printed_cards
from tests.support.scenarios import read_scenarios

SCENARIOS = read_scenarios(TESTS / "musume" / "decoys_and_guards.yaml")
CARDS = printed_cards("musume")
DECOY, UNIT = "MORE-01", "MORE-02"


@pytest.mark.parametrize("loaded", SCENARIOS, ids=lambda loaded: loaded.scenario.title.en)
def test_scenario(loaded):
    assert loaded.scenario.expect
    assert run_scenario(loaded).failures == []


@pytest.mark.parametrize(
    ("wanted", "fielded"), [({"kind": "unit"}, True), ({"hp": {"max": 10}}, True), ({"kind": "tactic"}, False)]
)
def test_a_decoy_is_a_unit_only_on_the_field(wanted, fielded):
    assert fits(CARDS[DECOY], Filter.model_validate(wanted), fielded)
    assert not fits(CARDS[DECOY], Filter.model_validate(wanted), not fielded)


def test_a_decoy_is_not_the_unit_that_a_deck_needs():
    assert "no_unit" in [fault.problem for fault in MusumeEngine.deck_faults({DECOY: 3}, CARDS)]


def test_a_decoy_cannot_lead():
    deck = [UNIT, *[DECOY] * 29]
    game = Record("musume", Matchup.of(CARDS, deck, deck), (Player("One"), Player("Two")), 1).begin().game
    assert DECOY in game.sides[P1].hand
    assert list(game.legal_moves()) == [read_move(f"lead {UNIT}")]


@pytest.mark.parametrize(
    ("effect", "problem"),
    [
        ({"do": "guard", "amount": 0, "blocks_retreat": True}, "blocking_needs_retreat"),
        ({"do": "retreat_cost", "amount": 1, "hit": {"min": 30}}, "hit_needs_guard"),
        ({"do": "damage_bonus", "amount": "all"}, "all_needs_no_sum"),
        ({"do": "guard", "amount": "all", "per": {"count": "energy"}}, "all_needs_no_sum"),
    ],
)
def test_misuse_is_named(effect, problem):
    with pytest.raises(ValidationError, match=problem):
        Standing.model_validate(effect)
