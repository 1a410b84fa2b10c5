"""The win chance, with the shipped cards and with the engine's test cards, on which it was never fitted."""

import json
import tomllib
from pathlib import Path
from statistics import fmean

import pytest

from benchmarks.chance import forecasts
from benchmarks.self_play import dealt, result, starter_decks, turn_starts
from danbo_tui.bots.chance import STAGES, weights_file, win_chance
from danbo_tui.bots.players import POLICIES
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2, other
from danbo_tui.core.words import GAME_NAMES
from tests.support.bots import mixed_matchup

pytestmark = pytest.mark.parametrize("name", GAME_NAMES)

ROOT = Path(__file__).parents[2]
COIN = 0.25
"""The Brier score of always saying 50%."""


def played(name, matchup, seed):
    """The policy, the start of each turn, and the finished game."""
    policy, game = POLICIES[name](matchup), dealt(name, matchup, Rng(seed))
    return policy, [each.clone() for each in turn_starts(policy, game)], game


def test_every_feature_has_a_weight_for_each_stage_in_the_same_order(name):
    weights = json.loads(weights_file(name).read_text(encoding="utf-8"))
    assert {len(row) for row in weights.values()} == {STAGES}
    policy, turns, _ = played(name, mixed_matchup(name, 0), 0)
    for features in map(policy.features, turns):
        assert list(features.p1) == list(features.p2) == list(weights)


def test_the_weights_lie_where_the_wheel_takes_them_from(name):
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["hatch"]["build"]["targets"]
    assert any(weights_file(name).is_relative_to(ROOT / folder) for folder in wheel["wheel"]["only-include"])
    assert "exclude" not in wheel["wheel"]


def test_players_who_change_seats_keep_their_chances(name):
    matchup = starter_decks(name, Rng(0))
    policy, turns, _ = played(name, matchup, 1)
    mirror = POLICIES[name](type(matchup)(matchup.cards, matchup.decks[::-1]))
    for game in turns:
        twin = game.clone()
        twin.sides, twin.first = twin.sides[::-1], other(twin.first)
        assert win_chance(policy, game, P1) == pytest.approx(win_chance(mirror, twin, P2))
        assert win_chance(policy, game, P1) == pytest.approx(1 - win_chance(policy, game, P2))


def test_it_never_reads_the_order_of_a_deck(name):
    policy, turns, _ = played(name, starter_decks(name, Rng(0)), 2)
    for game in turns:
        chance = win_chance(policy, game, P1)
        for side in game.sides:
            side.deck.reverse()
        assert win_chance(policy, game, P1) == chance


def test_it_foretells_games_of_custom_cards_and_is_sure_only_at_the_end(name):
    errors = []
    for seed in range({"lbx": 150, "musume": 20}[name]):
        policy, turns, ended = played(name, mixed_matchup(name, seed), seed)
        chances = [win_chance(policy, game, P1) for game in turns]
        assert all(0 < chance < 1 for chance in chances)
        assert win_chance(policy, ended, P1) == result(ended)
        errors += [(chance - result(ended)) ** 2 for chance in chances]
    assert fmean(errors) < COIN


def test_it_foretells_games_of_the_shipped_decks_better_than_a_coin(name):
    games = {"lbx": 200, "musume": 30}[name]
    assert fmean((chance - won) ** 2 for chance, won in forecasts(name, "shipped", games, Rng(1))) < 0.9 * COIN
