"""Costs that must be paid, and options."""

import pytest
from pydantic import ValidationError

from danbo_tui.core.moves import read_move
from danbo_tui.lbx.effects import Cost
from danbo_tui.text.cards import plain_text
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator
from tests.support.games import engine_cards, game_at, read_cards

DECK = {"deck": ["9 SLASH"]}
ABILITY = read_move("ability")


def narrator(game):
    return Narrator(Translator("en"), game.cards, ("Van", "Jin"))


def test_a_refusal_says_what_is_missing():
    game = game_at("lbx", "p1 pass", "p2 pass", p1=DECK | {"hand": ["COSTLY"]}, p2=DECK)
    assert narrator(game).refusal(game.refusal(0, read_move("support COSTLY"))) == (
        "All In costs 2 from your hand, and 1 can pay. (L10)"
    )


def test_the_table_cannot_tell_whether_a_hand_can_pay():
    moves = "p1 play CHOOSY", "p2 pass", "p1 pass"
    rich, poor = (game_at("lbx", *moves, p1=DECK | {"hand": ["CHOOSY", card]}, p2=DECK) for card in ("SAP", "MATE"))
    assert (rich.view(None), rich.offers(None)) == (poor.view(None), poor.offers(None))
    assert (ABILITY in rich.view(0).legal, ABILITY in poor.view(0).legal) == (True, False)


def test_options_are_labelled_by_their_text():
    game = game_at("lbx", "p1 play TEMPTS", p1=DECK | {"hand": ["TEMPTS", "MATE"]}, p2=DECK)
    assert game.question.private
    assert [(narrator(game).move(offer.move, game.view(0)), bool(offer.refusal)) for offer in game.offers(0)] == [
        ("Trash 2 blue cards from your hand. You get +5000 AP.", True),
        ("Don't pay. Trash the top card of your deck.", False),
    ]


def test_a_forecast_counts_on_an_optional_cost_only_at_best():
    side = {"deck": ["9 PLAN"], "main": {"unit": "BURNS", "energy": ["PLAN"]}}
    forecast = game_at("musume", turn=3, p1=side, p2=side).forecast(read_move("skill 2"))
    assert (forecast.sure.total, forecast.lucky.total) == (10, 40)


def test_a_cost_comes_first_in_a_cards_text():
    assert plain_text(engine_cards("musume")["COSTLY"], Translator("en")).endswith(
        "As a cost, discard 1 strategy or tactic from your hand, and discard 2 energy from one of your units. "
        "Draw 2 cards."
    )


@pytest.mark.parametrize(
    ("written", "problem"),
    [({"from": "deck", "card": {"color": "red"}}, "face_down_cost"), ({"from": "trash"}, "bad_route")],
)
def test_a_cost_that_makes_no_sense_is_refused(written, problem):
    with pytest.raises(ValidationError, match=problem):
        Cost.model_validate(written)


def test_two_costs_cannot_share_a_zone():
    with pytest.raises(ValidationError, match="repeated_cost"):
        read_cards("lbx", [engine_cards("lbx")["COSTLY"].as_data() | {"pay": [{"from": "hand"}] * 2}])
