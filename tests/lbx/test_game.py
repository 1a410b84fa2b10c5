from collections import Counter

import pytest

from danbo_tui.core.events import ConditionUnmet
from danbo_tui.core.game import Matchup
from danbo_tui.core.seats import P1, P2, SEATS
from danbo_tui.lbx.effects import Condition
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.events import SupportUsed
from danbo_tui.lbx.resolve import holds
from danbo_tui.lbx.verbs import ApChanged
from tests.support.games import engine_cards, game_at, play, random_game

CARDS = engine_cards("lbx")
LEGAL_DECK = dict.fromkeys(list(CARDS)[:10], 3)

# Each key of a condition: a value that holds for p1 in the position below, and one that doesn't.
CONDITIONS = {
    "lbx": ({"attribute": "pierce", "color": "blue", "name": "Pike"}, {"color": "red"}),
    "has_lbx": (True, False),
    "support": ({"name": "Smoke"}, {"color": "blue"}),
    "first": (True, False),
    "behind": (False, True),
    "function": (True, False),
    "action": ("hit", "none"),
    "deck": ({"min": 8, "max": 8}, {"max": 7}),
    "hand": ({"max": 1}, {"min": 2}),
    "level": ({"min": 3}, {"min": 4}),
    "chance": ({"max": 0}, {"min": 1}),
    "trash": ({"min": 2}, {"max": 1}),
    "action_card": ({"attribute": "slash"}, {"kind": "support"}),
    "more": ("level", "deck"),
    "fewer": ("hand", "trash"),
}


def dealt(seed, first=None):
    deck = list(Counter(LEGAL_DECK).elements())
    game = LbxEngine.deal(Matchup.of(CARDS, deck, reversed(deck)), seed, first)
    game.begin()
    return game


@pytest.mark.parametrize("key", sorted(Condition.model_fields.keys() - {"who", "as_many"}))
def test_a_condition_reads_the_side_that_it_names(key):
    moves = "p1 play NAMED", "p2 play SLASH", "p1 function MATE SLASH", "p1 action"
    p1 = {"deck": ["10 SLASH"], "hand": ["NAMED"], "level": ["3 SLASH"], "chance": ["MATE", "SLASH"]}
    game = game_at("lbx", *moves, p1=p1, p2={"deck": ["20 SLASH"], "hand": ["2 SAP"], "chance": ["SLASH"]})
    game.sides[P1].support, game.sides[P2].battle = "SAP", None
    for value, expected in zip(CONDITIONS[key], (True, False), strict=True):
        assert holds(game, P1, Condition.model_validate({key: value})) is expected
        assert holds(game, P2, Condition.model_validate({key: value, "who": "opponent"})) is expected
    assert not holds(game, P2, Condition.model_validate({key: CONDITIONS[key][0]}))


def test_an_effect_happens_only_if_all_its_conditions_hold():
    p1, p2 = {"deck": ["10 SLASH"], "hand": ["FUSSY"]}, {"deck": ["10 SLASH"]}
    game = game_at("lbx", "p1 play SLASH", "p2 play SLASH", "p1 pass", "p2 pass", p1=p1, p2=p2)
    frames = play(game, "p1 support FUSSY")
    assert [type(frame.event(None)) for frame in frames[:5]] == [SupportUsed, ApChanged, *[ConditionUnmet] * 3]


def test_the_deal_is_five_cards_and_the_first_turn_draws_a_sixth():
    game = dealt(seed=1, first=P2)
    assert [(len(side.hand), len(side.deck)) for side in game.sides] == [(6, 24), (6, 24)]
    assert (game.turn, game.first, game.question.seat) == (1, P2, P2)
    assert game.sides[P1].deck != game.sides[P2].deck


def test_a_coin_settles_who_is_first_unless_the_players_choose():
    assert {dealt(seed).first for seed in range(10)} == set(SEATS)
    assert {dealt(seed, first=P1).first for seed in range(10)} == {P1}


@pytest.mark.parametrize(
    ("change", "problems"),
    [({}, []), ({"SLASH": 2}, ["deck_size"]), ({"SLASH": 4, "PIERCE": 2}, ["copies_of_number"])],
)
def test_deck_rules(change, problems):
    assert [fault.problem for fault in LbxEngine.deck_faults(LEGAL_DECK | change, CARDS)] == problems


def test_a_support_card_in_a_gauge_is_no_position():
    position = LbxEngine.written_position.model_validate({"p1": {}, "p2": {"chance": ["SAP"]}})
    assert [(fault.problem, fault.path) for fault in position.faults(CARDS)] == [("support_in_gauge", ("p2", "chance"))]


def test_the_sums_in_a_view_are_the_numbers_that_the_rules_use():
    for seed in range(5):
        for played in random_game("lbx", seed)[1]:
            sides = played.game.sides
            for seen, side, opponent in zip(played.game.view(None).sides, sides, reversed(sides), strict=True):
                assert sum(term.amount for term in seen.ap.terms) == seen.ap.total == side.ap()
                assert sum(term.amount for term in seen.damage.terms) == seen.damage.total == side.damage(opponent)
