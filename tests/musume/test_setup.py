"""M2: redraws, the face-down opening unit and extra cards."""

import pytest

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import IllegalMove, Move
from danbo_tui.core.seats import P1, P2, SEATS
from danbo_tui.musume.engine import MusumeEngine
from tests.support.games import engine_cards, play

ONE_UNIT = ["PLAIN", *["PLAN"] * 49]
ALL_UNITS = ["PLAIN"] * 50
LEADS = "p1 lead PLAIN", "p2 lead PLAIN"


def dealt(deck1, deck2, redraws=lambda one, two: True, first=P1):
    """The first deal whose two counts of redraws satisfy `redraws`, with its frames."""
    for seed in range(5000):
        game = MusumeEngine.deal(Matchup.of(engine_cards("musume"), deck1, deck2), seed, first)
        frames = game.begin()
        if redraws(*(side.redraws for side in game.sides)):
            return game, frames
    raise AssertionError("no seed gives such a deal")


def sizes(game):
    return [(len(side.hand), len(side.deck)) for side in game.sides]


def test_without_redraws_nobody_is_asked_about_extra_cards():
    game, _ = dealt(ALL_UNITS, ALL_UNITS, first=P2)
    assert (game.outcome()["step"], game.outcome()["legal"]) == ("setup", ["p1 lead PLAIN"])
    play(game, *LEADS)
    assert (game.turn, game.question.name, game.question.seat) == (1, "main", P2)
    assert sizes(game) == [(4, 45), (5, 44)]


def test_a_deck_with_one_unit_redraws_until_it_comes():
    game, frames = dealt(ONE_UNIT, ALL_UNITS, lambda one, two: one == 4)
    hands = [event.cards for frame in frames if (event := frame.event(P1)).seat == P1]
    assert [("PLAIN" in hand, len(hand)) for hand in hands] == [(False, 5)] * 4 + [(True, 5)]
    assert not any(frame.event(None).cards for frame in frames)
    assert sizes(game) == [(5, 45), (5, 45)]
    play(game, *LEADS)
    assert game.outcome()["legal"] == [f"p2 extra {number}" for number in range(5)]


def test_when_both_redraw_each_may_draw_for_all_of_the_others_redraws():
    game, _ = dealt(ONE_UNIT, ONE_UNIT, lambda one, two: (one, two) == (1, 3))
    play(game, *LEADS)
    with pytest.raises(IllegalMove, match="M2"):
        play(game, "p1 extra 4")
    play(game, "p1 extra 3")
    assert game.outcome()["legal"] == ["p2 extra 0", "p2 extra 1"]
    play(game, "p2 extra 0")
    assert sizes(game) == [(8, 41), (4, 45)]


def test_extra_cards_never_outnumber_the_deck_and_taking_them_all_loses_at_the_first_draw():
    game, _ = dealt(ALL_UNITS, ONE_UNIT, lambda one, two: two > 45)
    play(game, *LEADS)
    assert game.legal_moves()[-1] == Move("extra", ("45",))
    play(game, "p1 extra 45")
    assert (game.winner, game.turn) == ("p2", 1)


def test_only_a_unit_from_the_hand_can_lead():
    game, _ = dealt(ONE_UNIT, ONE_UNIT)
    reasons = [game.refusal(P1, Move("lead", (card,)))[:2] for card in ("PLAN", "BLADE")]
    assert reasons == [("M2", "not_a_unit"), ("M2", "not_in_hand")]


def test_the_opening_units_stay_face_down_until_the_extra_cards_are_drawn():
    game, _ = dealt(ONE_UNIT, ALL_UNITS, lambda one, two: one > 0)
    frames = play(game, *LEADS)
    assert [frame.event(P2).cards for frame in frames] == [(), ("PLAIN",)]
    assert [(side.face_down, len(side.units)) for side in game.view(P2).sides] == [(True, 0), (True, 1)]
    play(game, "p2 extra 1")
    assert [(side.face_down, side.units[0].card) for side in game.view(None).sides] == [(False, "PLAIN")] * 2


def test_the_opening_unit_can_wear_a_uniform_in_the_first_turn():
    game, _ = dealt(["PLAIN", *["COAT"] * 49], ALL_UNITS)
    play(game, *LEADS)
    if game.question.name == "extra":
        play(game, "p2 extra 0")
    assert Move("equip", ("COAT", "main")) in game.legal_moves()


def test_a_coin_settles_who_is_first_unless_the_players_choose():
    firsts = set()
    for seed in range(10):
        game = MusumeEngine.deal(Matchup.of(engine_cards("musume"), ALL_UNITS, ALL_UNITS), seed)
        game.begin()
        play(game, *LEADS)
        firsts.add(game.first)
    assert firsts == set(SEATS)


def test_a_deck_with_no_unit_is_refused_rather_than_redrawn_for_ever():
    with pytest.raises(ValueError, match="M1"):
        dealt(["PLAN"] * 50, ALL_UNITS)
