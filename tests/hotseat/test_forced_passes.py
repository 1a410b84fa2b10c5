import pytest

from danbo_tui.hotseat.record import Options
from tests.support.sessions import AGAINST_A_BOT, carry_on, lbx_record, make, record_at, seated

OPEN = Options(open_hands=True)
NO_PLAY = {"hand": ["LATE"], "deck": ["9 LATE"]}


@pytest.mark.parametrize(
    ("table", "passed"), [({}, False), ({"options": OPEN}, True), ({"players": AGAINST_A_BOT}, True)]
)
def test_a_forced_pass_is_made_unless_two_people_hide_their_hands(table, passed):
    session = seated(lbx_record(p1=NO_PLAY, **table))
    carry_on(session)
    assert (session.pass_if_forced(), len(session.record.moves), session.can_undo) == (passed, passed, False)


def test_a_musume_turn_is_ended_once_nothing_else_is_left():
    side = {"deck": ["9 BLADE-UNI"], "main": {"unit": "GUN"}}
    session = seated(record_at("musume", turn=1, p1=side, p2=side, options=OPEN))
    assert not session.pass_if_forced()
    make(session, "charge BLADE-UNI main")
    assert session.pass_if_forced() and str(session.record.moves[-1][1]) == "end"


def test_the_opponents_forced_pass_does_not_make_an_undo_a_take_back():
    session = seated(lbx_record(p2=NO_PLAY, options=OPEN))
    make(session, "play HIGH")
    assert session.pass_if_forced()
    (way,) = session.ways_back()
    assert (way.undo.moves_made, way.free, way.opposing_moves) == (0, True, 0)
