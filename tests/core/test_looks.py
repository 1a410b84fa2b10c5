"""What a player has looked at is known to them alone, and everything that advises or judges them uses it."""

from fractions import Fraction

import pytest
from pydantic import TypeAdapter, ValidationError

from danbo_tui.core.moves import DONE
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2
from danbo_tui.core.sides import UNKNOWN
from danbo_tui.games import GAMES
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.musume.effects import AnyEffect
from danbo_tui.teach.lbx.odds import action_odds
from danbo_tui.teach.musume.odds import judgement_odds
from danbo_tui.teach.review.luck import _reshuffled
from tests.support.advice import proposing
from tests.support.bots import move_by
from tests.support.games import engine_cards, game_at, play
from tests.support.sessions import AGAINST_A_BOT, PEOPLE, carry_on, make, record_at, seated, told

SIFTING = {
    "p1": {"deck": ["SLASH", "PIERCE", "IMPACT", "GROWS", "9 SAP"], "hand": ["SIFT"]},
    "p2": {"deck": ["SLASH", "MATE", "STUDY", "9 SAP"]},
}
SIFT = ("p1 pass", "p2 pass", "p1 support SIFT", "p1 choose IMPACT", "p1 choose GROWS")


def at_the_last_look(players):
    session = seated(record_at("lbx", players, cards=engine_cards("lbx"), **SIFTING))
    make(session, *(move.partition(" ")[2] for move in SIFT))
    carry_on(session)
    return session


def test_only_the_player_who_looked_knows_the_cards():
    game = game_at("lbx", *SIFT, **SIFTING)
    tops = {viewer: [side.top for side in game.view(viewer).sides] for viewer in (P1, P2, None)}
    assert tops[P1] == [("GROWS", "PIERCE"), ("MATE", "STUDY")]
    assert tops[P2] == tops[None] == [(UNKNOWN, UNKNOWN)] * 2
    assert game.view(P2).sides[P1].shown == ()
    outline = GAMES["lbx"].outline(game.view(P1), game.matchup)
    assert [side.deck[:3] for side in outline.sides] == [["GROWS", "PIERCE", "SAP"], ["MATE", "STUDY", UNKNOWN]]


def test_a_card_that_the_opponent_has_seen_is_known_to_them_once_drawn():
    game = game_at("lbx", *SIFT, "p1 done", "p2 pass", **SIFTING)
    assert (game.turn, [side.shown for side in game.view(None).sides]) == (2, [(), ("MATE",)])


def test_a_card_put_back_face_down_could_be_any_that_was_shown():
    p1 = {"deck": ["9 SAP"], "hand": ["STASH", "2 PIERCE", "MATE"], "shown": ["2 PIERCE", "MATE"]}
    game = game_at("lbx", "p1 pass", "p2 pass", "p1 support STASH", p1=p1, p2={"deck": ["9 SAP"]})
    moved = play(game, "p1 choose MATE")[0]
    assert (moved.event(P2).cards, moved.view(P2).sides[P1].shown) == ((), ("PIERCE",))
    assert moved.view(P1).sides[P1].top == ("MATE",)


def test_a_look_stays_behind_the_curtain_until_its_player_goes_on():
    session = at_the_last_look(PEOPLE)
    assert (session.eyes, session.awaiting, session.view.legal) == (P1, Awaiting.ASKING, (DONE,))
    assert told(session)[-1] == "Sift: Van sees on top of Kaz's deck: Squire, Study."
    assert not session.ways_back()[0].free
    make(session, "done")
    assert session.eyes is None
    assert not any(name in line for line in told(session) for name in ("Squire", "Study", "Cadet", "Maul", "Pike"))


def test_a_look_is_not_passed_for_a_player_who_is_alone():
    assert not at_the_last_look(AGAINST_A_BOT).pass_if_forced()


@pytest.mark.parametrize(
    ("top", "known_to", "odds", "move"),
    [("IMPACT", "owner", 1, "action"), ("PIERCE", "owner", 0, "pass"), ("IMPACT", "opponent", Fraction(1, 4), None)],
)
def test_an_action_is_judged_by_a_top_card_that_its_player_knows(top, known_to, odds, move):
    p1 = {"deck": ["SLASH", top, "3 PIERCE"], "known_to": ["nobody", known_to]}
    game = game_at("lbx", "p1 play SLASH", "p2 play PIERCE", p1=p1, p2={"deck": ["9 PIERCE"]})
    if game.question.seat == P2:
        play(game, "p2 pass")
    assert action_odds(proposing(game, "action")).succeeds == odds
    assert move in (None, move_by("normal", game))


def test_a_judgement_is_certain_when_both_top_cards_are_known():
    p1 = {"deck": ["PLAN", "HEAL", "5 PLAN"], "known_to": ["owner"] * 2, "hand": ["DARE"], "main": {"unit": "PLAIN"}}
    p2 = {"deck": ["PLAIN", "5 PLAN"], "known_to": "opponent", "main": {"unit": "PLAIN"}}
    assert judgement_odds(proposing(game_at("musume", turn=3, p1=p1, p2=p2), "use DARE")) == 1


def test_luck_leaves_known_cards_where_they_are():
    game = game_at("lbx", *SIFT, **SIFTING)
    for seed in range(4):
        world = _reshuffled(game, (0, 0), Rng(seed))
        assert [side.deck[:2] for side in world.sides] == [["GROWS", "PIERCE"], ["MATE", "STUDY"]]


def test_a_position_knows_no_more_cards_than_its_deck_holds():
    side = {"deck": ["2 SAP"], "bottom": 1, "known_to": ["owner", "both"]}
    position = GAMES["lbx"].written_position.model_validate({"p1": side, "p2": {}})
    assert [fault.problem for fault in position.faults(engine_cards("lbx"))] == ["known_too_deep"]


READER = TypeAdapter(AnyEffect)
MOVE = {"do": "move", "from": "hand", "to": "discard"}


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        (MOVE | {"where": "top"}, "where_needs_deck"),
        (MOVE | {"random": True, "amount": "all"}, "random_needs_number"),
        (MOVE | {"each": {"do": "switch"}}, "each_needs_amount"),
        ({"do": "look", "at": "hand"}, "own_hand_needs_reveal"),
        ({"do": "look", "at": "hand", "target": "opponent", "top": 2}, "needs_look_at_deck"),
        ({"do": "look", "to": "discard"}, "look_needs_take"),
        ({"do": "look", "take": 1, "unit": "any"}, "unit_needs_to_energy"),
        ({"do": "look", "take": 1, "to": "deck", "where": "shuffled"}, "bad_route"),
    ],
)
def test_misuse_is_named(written, problem):
    with pytest.raises(ValidationError) as caught:
        READER.validate_python(written)
    assert [error["type"] for error in caught.value.errors()] == [problem]
