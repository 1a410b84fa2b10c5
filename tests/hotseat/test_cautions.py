import pytest

from danbo_tui.core.moves import read_move
from danbo_tui.hotseat.session import Awaiting
from tests.support.sessions import carry_on, lbx_record, make, musume_record, seated


def cautions_for(session, move):
    carry_on(session)
    session.propose(read_move(move))
    return [caution.reason for caution in session.query.cautions] if session.query else []


@pytest.mark.parametrize(("deck", "asked"), [(2, ["last_card"]), (3, [])])
def test_an_action_that_takes_the_last_card(deck, asked):
    session = seated(lbx_record(p1={"deck": [f"{deck} LOW"]}))
    make(session, "play HIGH", "play MID")
    assert cautions_for(session, "action") == asked


def test_a_support_card_that_draws_the_last_card():
    session = seated(lbx_record(p1={"deck": ["3 LOW"], "hand": ["STUDY"]}))
    make(session, "pass", "pass")
    assert cautions_for(session, "support STUDY") == ["last_card"]


@pytest.mark.parametrize(
    ("side", "move", "asked"),
    [
        ({"deck": ["ROCK"]}, "charge ROCK main", ["empty_charge"]),
        ({"deck": ["2 ROCK"], "hand": ["PLAN"]}, "use PLAN", ["loses"]),
        ({"deck": ["3 ROCK"], "hand": ["PLAN"]}, "use PLAN", []),
        ({}, "end", ["charge_unused", "skill_unused"]),
        ({}, "skill 1", ["charge_unused"]),
        ({"deck": ["ROCK"]}, "skill 1", []),
        ({"deck": ["ROCK"], "hand": ["BLADE"], "reserve": []}, "skill 1", ["empty_reserve"]),
    ],
)
def test_musume(side, move, asked):
    assert cautions_for(seated(musume_record(p1=side)), move) == asked


def test_nothing_is_asked_before_a_winning_skill():
    session = seated(musume_record(p2={"main": {"unit": "GUN", "damage": 50}, "reserve": []}))
    assert cautions_for(session, "skill 1") == []


def test_the_setting_turns_off_reminders_but_not_the_warning_of_a_loss():
    assert cautions_for(seated(musume_record(), reminders=False), "end") == []
    assert cautions_for(seated(musume_record(p1={"deck": ["ROCK"]}), reminders=False), "charge ROCK main")


def test_a_reminder_is_private_and_no_makes_no_move():
    session = seated(musume_record())
    cautions_for(session, "end")
    assert (session.awaiting, session.eyes) == (Awaiting.QUERY, 0)
    session.answer(False)
    assert (session.awaiting, session.record.moves) == (Awaiting.ASKING, [])


def test_either_seat_may_concede_once_they_have_said_yes():
    session = seated(lbx_record())
    session.offer_concession(1)
    session.answer(True)
    session.skip()
    assert (session.awaiting, session.record.winner) == (Awaiting.OVER, "p1")


@pytest.mark.parametrize(("damage", "asked"), [(0, ["does_nothing"]), (10, [])])
def test_a_card_that_would_do_nothing(damage, asked):
    session = seated(musume_record(p1={"main": {"unit": "GUN", "damage": damage}}))
    assert cautions_for(session, "use ROCK") == asked


@pytest.mark.parametrize(
    ("card", "reminders", "asked"), [("LOW", True, ["lbx_unused"]), ("LOW", False, []), ("LATE", True, [])]
)
def test_passing_with_an_lbx_that_could_be_played(card, reminders, asked):
    session = seated(lbx_record(p1={"hand": [card], "deck": ["9 BOOST"]}), reminders=reminders)
    assert cautions_for(session, "pass") == asked
