from itertools import pairwise

import pytest

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import P1, P2
from danbo_tui.musume.conditions import holds
from danbo_tui.musume.effects import Condition
from danbo_tui.musume.engine import MusumeEngine
from danbo_tui.musume.events import Struck
from tests.support.games import engine_cards, game_at, play, random_game, read_cards

CARDS = engine_cards("musume")
LEGAL_DECK = {**dict.fromkeys(list(CARDS)[:12], 4), "HEAL": 2}
EMPTY_HAND = {"hand": {"max": 0}}

# Each key of a condition: a value that holds for p1 in the position below, and one that doesn't.
CONDITIONS = {
    "name": ("blade", "Lance"),
    "attribute": ("slash", "pierce"),
    "weapon": ("melee", "ranged"),
    "state": (["light", "medium"], "normal"),
    "hp": ({"min": 90, "max": 90}, {"min": 91}),
    "energy": ({"min": 2}, {"max": 1}),
    "uniforms": ({"min": 1}, {"max": 0}),
    "hand": ({"min": 1}, {"min": 2}),
    "reserve": ({"min": 1, "max": 1}, {"min": 2}),
    "wrecks": ({"min": 2}, {"min": 3}),
    "damage": ({"min": 20}, {"min": 21}),
    "ailment": (["burn", "snare"], "poison"),
    "retreat": ({"min": 1}, {"min": 5}),
    "discard": ({"min": 1}, {"min": 2}),
}


def side(main="PLAIN", **more):
    return {"deck": ["10 PLAN"], "main": main if isinstance(main, dict) else {"unit": main}, **more}


def wreck():
    return {"unit": "PLAIN", "state": "wrecked"}


@pytest.mark.parametrize("key", sorted(Condition.model_fields.keys() - {"more", "fewer", "as_many", "unit", "who"}))
def test_a_condition_reads_the_side_that_it_names(key):
    main = {"unit": "BLADE", "damage": 20, "state": "light", "energy": ["2 PLAN"], "uniforms": ["COAT"]}
    main["lasting"] = [{"do": "snare", "ends": "leaving"}]
    own = side(main, reserve=[wreck(), {"unit": "WALL"}, wreck()], discard=["PLAN"])
    game = game_at("musume", p1=own, p2=side())
    for value, expected in zip(CONDITIONS[key], (True, False), strict=True):
        assert holds(game, P1, Condition.model_validate({key: value})) is expected
        assert holds(game, P2, Condition.model_validate({key: value, "who": "opponent"})) is expected
    assert not holds(game, P2, Condition.model_validate({key: CONDITIONS[key][0]}))


@pytest.mark.parametrize(
    ("what", "truth"), [("wrecks", "more"), ("damage", "more"), ("field_energy", "fewer"), ("energy", "as_many")]
)
def test_a_comparison_sets_one_side_against_the_other(what, truth):
    charged = {"unit": "WALL", "energy": ["PLAN"]}
    game = game_at("musume", p1=side({"unit": "BLADE", "damage": 5}, reserve=[wreck()]), p2=side(reserve=[charged]))
    for how in ("more", "fewer", "as_many"):
        assert holds(game, P1, Condition.model_validate({how: what})) is (how == truth)
        assert holds(game, P2, Condition.model_validate({how: what, "who": "opponent"})) is (how == truth)


def test_the_hundredth_tactic_of_a_turn_is_refused():
    game = game_at("musume", p1=side(hand=["99 PIN", "PIN"]), p2=side())
    for _ in range(99):
        game.apply(Move("use", ("PIN",)))
    assert game.refusal(P1, Move("use", ("PIN",)))[:2] == ("M7", "too_many_tactics")


@pytest.mark.parametrize(("skill", "sure", "lucky"), [("1", 20, 60), ("2", 20, 20), ("3", 20, 80)])
def test_a_forecast_gives_the_damage_without_luck_and_with_it(skill, sure, lucky):
    game = game_at("musume", turn=3, p1=side("LANCE"), p2=side(reserve=[{"unit": "WALL"}]))
    assert [each.total for each in game.forecast(Move("skill", (skill,)))] == [sure, lucky]


@pytest.mark.parametrize(
    ("effects", "sure", "lucky"),
    [
        ([{"do": "switch", "target": "opponent"}], 10, 10),
        ([{"do": "move_energy", "amount": 3}, {"do": "damage_bonus", "amount": 5, "per": {"count": "energy"}}], 30, 40),
        (
            [{"do": "move", "from": "hand", "to": "discard"}, {"do": "damage_bonus", "amount": 5, "if": EMPTY_HAND}],
            30,
            30,
        ),
    ],
)
def test_a_forecast_follows_the_choices_that_a_skill_asks_for(effects, sure, lucky):
    skill = {"name": "Trick", "cost": 0, "damage": 10, "effects": effects}
    card = CARDS["LANCE"].as_data() | {"id": "TRICKY", "skills": [skill]}
    reserve = [{"unit": "WALL", "energy": ["PLAN"]}, {"unit": "WALL", "energy": ["2 PLAN"]}]
    game = game_at("musume", cards=[card], turn=3, p1=side("TRICKY", reserve=reserve), p2=side(reserve=reserve))
    assert [each.total for each in game.forecast(Move("skill", ("1",)))] == [sure, lucky]


def test_a_skill_deals_what_was_forecast():
    checked = 0
    for seed in range(12):
        forecast = None
        _, history = random_game("musume", seed)
        for before, played in pairwise(history):
            if played.move.kind == "skill":
                forecast = before.game.forecast(played.move)
            for event in (frame.event(None) for frame in played.frames):
                if isinstance(event, Struck):
                    # Its several judgements can go partly one way, and Ghost can copy it.
                    assert event.damage in forecast or (
                        event.damage.terms[0].card in ("VIPER", "GHOST")
                        and forecast.sure.total <= event.damage.total <= forecast.lucky.total
                    )
                    checked += 1
    assert checked > 50


def test_a_card_fetched_in_the_open_is_known_until_a_charge_could_have_hidden_it():
    game = game_at(
        "musume", "p1 use SEARCH", "p1 choose WALL", p1=side(deck=["3 PLAN", "WALL"], hand=["SEARCH"]), p2=side()
    )
    assert (game.view(P2).sides[P1].shown, game.view(P2).sides[P1].glimpsed) == (("WALL",), ())
    play(game, "p1 charge PLAN main")
    assert (game.view(P2).sides[P1].shown, game.view(P2).sides[P1].glimpsed) == ((), ("WALL",))


@pytest.mark.parametrize(
    ("deck", "problems"),
    [
        (LEGAL_DECK, []),
        (LEGAL_DECK | {"HEAL": 1}, ["deck_size"]),
        (LEGAL_DECK | {"HEAL": 1, "REPRINT": 1}, ["copies_of_name"]),
        (
            {**dict.fromkeys([card.id for card in CARDS.values() if card.kind == "tactic"][-12:], 4), "COAT": 2},
            ["no_unit"],
        ),
    ],
)
def test_deck_rules_count_a_name_and_kind_whatever_the_number(deck, problems):
    pool = CARDS | read_cards("musume", [CARDS["BLADE"].as_data() | {"id": "REPRINT"}])
    assert [fault.problem for fault in MusumeEngine.deck_faults(deck, pool)] == problems


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        (side(wreck()), "wrecked_main"),
        (side(reserve=[wreck()] * 5), "reserve_too_large"),
        (side("PLAN"), "not_a_unit"),
        (side({"unit": "PLAIN", "uniforms": ["PLAN"]}), "not_a_uniform"),
        (side({"unit": "PLAIN", "damage": 60}), "damage_reaches_hp"),
        (side(reserve=[wreck() | {"energy": ["PLAN"]}]), "wreck_not_stripped"),
        (side(hand=["NO-SUCH-CARD"]), "unknown_card"),
        (side(bottom=11), "bottom_too_deep"),
        (side(shown=["PLAN"]), "not_held"),
        (side(glimpsed=["PLAN"]), "not_held"),
        (side(bonuses=[{"do": "pin", "until": 1}]), "misplaced_effect"),
    ],
)
def test_a_position_that_breaks_a_zones_rule_has_a_fault(written, problem):
    position = MusumeEngine.written_position.model_validate({"p1": side(), "p2": written})
    assert [(fault.problem, fault.path[0]) for fault in position.faults(CARDS)] == [(problem, "p2")]
