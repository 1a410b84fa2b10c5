"""What `hard` thinks of, at every decision of some games of `normal` against itself."""

from functools import cache

import pytest

from benchmarks.self_play import any_shipped_decks, dealt, decisions
from danbo_tui.bots.players import CANDIDATES, POLICIES
from danbo_tui.core.moves import PASS
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.lbx.legality import ACTION
from danbo_tui.musume.state import FIELD_SIZE
from tests.support.bots import mixed_matchup


@cache
def cases(name):
    """Each position with a choice, the options of the rules of thumb, and the candidates."""
    found, rng = [], Rng(1)
    for seed in range(8):
        matchup = any_shipped_decks(name, rng) if seed % 2 else mixed_matchup(name, seed)
        policy = POLICIES[name](matchup)
        for game in decisions(policy, dealt(name, matchup, rng)):
            legal = game.shortlist()
            found.append((game.clone(), policy.options(game, legal), CANDIDATES[name](policy, game, legal)))
    return found


def added(name, *kinds):
    """The candidates of some kinds that the rules of thumb would not have offered."""
    return [
        (game, options, move)
        for game, options, candidates in cases(name)
        for move in candidates.distinct()
        if move.kind in kinds and move not in options
    ]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_they_are_legal_and_start_with_the_move_of_normal(name):
    for game, options, candidates in cases(name):
        assert candidates.distinct()[0] == options[0]
        assert not any(game.refusal(game.question.seat, move) for move in candidates.distinct())


def test_an_attack_function_is_always_weighed_against_keeping_the_gauge():
    paying = [candidates for _, options, candidates in cases("lbx") if options[0].kind == "function"]
    assert len(paying) >= 10
    assert all(PASS in candidates.distinct() for candidates in paying)


def test_lbx_adds_no_card_to_play_in_support_and_an_action_only_as_a_long_shot():
    assert not added("lbx", "support", "ability")
    actions = [(game, each) for game, options, each in cases("lbx") if ACTION in each.moves and ACTION not in options]
    assert len(actions) >= 5
    for game, candidates in actions:
        assert ACTION in candidates.long_shots
        assert game.sides[1 - game.question.seat].battle


def test_musume_thinks_of_retreating_before_the_charge():
    assert sum(options[0].kind == "charge" for _, options, _ in added("musume", "retreat")) >= 20


def test_musume_charges_no_card_that_the_rules_of_thumb_would_keep():
    charges = added("musume", "charge")
    assert len(charges) >= 10
    assert all(move.args[0] == options[0].args[0] for _, options, move in charges)


def test_musume_adds_no_command_that_does_nothing_or_fetches_a_unit_for_a_full_field():
    uses = added("musume", "use")
    assert len(uses) >= 20
    for game, _, move in uses:
        seat, effects = game.question.seat, game.cards[move.args[0]].effects
        cautions = HOTSEAT_RULES["musume"].cautions(game.view(seat), seat, move, game.matchup)
        assert "does_nothing" not in [caution[0] for caution in cautions], move
        if effects and len(game.sides[seat].units) == FIELD_SIZE:
            assert not all(effect.do == "move" and effect.card and effect.card.kind == ("unit",) for effect in effects)
