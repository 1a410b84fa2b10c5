import pytest

from danbo_tui.hotseat.record import Options
from danbo_tui.hotseat.session import Session
from tests.support.sessions import carry_on, lbx_record, make, seated

TO_THE_SUPPORT_STEP = ("play HIGH", "play MID", "pass", "pass")


def at_the_support_step(**p1):
    session = seated(lbx_record(p1=p1))
    make(session, *TO_THE_SUPPORT_STEP)
    return session


def played_when_asked(session):
    before = len(session.record.moves)
    session.play_ready_card()
    made = [str(move) for _, move in session.record.moves[before:]]
    assert session.nothing_ready == (not made) and session.query is None
    return made


@pytest.mark.parametrize(
    ("supports", "ready"),
    [
        (["BOOST-L2", "SAP"], "SAP"),
        (["TROOPERS", "BOOST"], "BOOST"),
        (["TROOPERS"], None),
        (["TROOPERS", "MID"], "TROOPERS"),
    ],
)
def test_the_default_is_a_card_that_could_be_used(supports, ready):
    session = seated(lbx_record(p1={"hand": ["HIGH", *supports]}))
    assert (session.ready.card(session.view), session.ready.choices(session.view)) == (None, {})
    session.lift()
    assert session.ready.card(session.view) == ready


def test_a_mark_that_was_taken_off_stays_off_when_the_hand_is_shown_again():
    session = seated(lbx_record())
    session.lift()
    session.ready.toggle(session.view, "BOOST")
    session.hide()
    session.lift()
    assert session.ready.card(session.view) is None


@pytest.mark.parametrize(
    "side", [{"hand": ["HIGH"]}, {"hand": ["HIGH", "MID", "TROOPERS"]}, {"hand": ["HIGH", "STUDY"], "deck": ["3 LOW"]}]
)
def test_no_card_a_refused_one_and_one_that_needs_a_caution_play_nothing(side):
    assert played_when_asked(at_the_support_step(**side)) == []


def test_undo_brings_the_ready_card_back_even_from_the_next_turn():
    session = at_the_support_step(hand=["HIGH", "BOOST", "SAP"])
    assert played_when_asked(session) == ["support BOOST"]
    make(session, "pass")
    carry_on(session)
    assert session.ready.card(session.view) == "SAP"
    session.undo(session.ways_back()[0])
    session.answer(True)
    assert played_when_asked(session) == ["support BOOST"]


def test_a_card_drawn_after_the_hand_was_put_away_is_not_ready():
    session = seated(lbx_record(p1={"hand": ["MIXED"], "level": ["LOW"], "deck": ["LOW", "9 BOOST"]}))
    make(session, "play MIXED", "play MID", "pass", "pass", "ability")
    assert played_when_asked(session) == []


def test_nothing_is_ready_in_a_resumed_game():
    assert played_when_asked(Session(at_the_support_step().record)) == []


def test_with_open_hands_cards_are_played_from_the_hand():
    session = seated(lbx_record(options=Options(open_hands=True)))
    assert session.ready.choices(session.view) == {}
    make(session, *TO_THE_SUPPORT_STEP)
    assert not session.ready.is_offered(session.view)
