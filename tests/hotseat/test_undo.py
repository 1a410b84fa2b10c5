from danbo_tui.hotseat.record import Options
from danbo_tui.hotseat.session import Awaiting, Session
from tests.support.sessions import AGAINST_A_BOT, lbx_record, make, musume_record, seated, told


def undo(session, seat):
    session.undo(next(way for way in session.ways_back() if way.undo.seat == seat))


def test_undo_is_free_while_nothing_was_learned_and_the_hand_stays_in_sight():
    session = seated(musume_record(p1={"hand": ["BLADE"]}))
    make(session, "deploy BLADE")
    undo(session, 0)
    assert (session.awaiting, session.hand(0), session.record.moves) == (Awaiting.ASKING, ("BLADE", "ROCK"), [])


def test_after_a_hidden_card_the_opponent_is_asked_with_the_hand_put_away():
    session = seated(musume_record(p1={"hand": ["PLAN"]}))
    make(session, "use PLAN")
    undo(session, 0)
    assert (session.awaiting, session.decider, session.eyes) == (Awaiting.QUERY, 1, None)
    assert session.query.way.undo.seen[0] == 2


def test_a_refused_take_back_changes_nothing():
    session = seated(musume_record(p1={"hand": ["PLAN"]}))
    make(session, "use PLAN")
    undo(session, 0)
    session.answer(False)
    assert (session.awaiting, len(session.record.moves), session.record.undos) == (Awaiting.CURTAIN, 1, [])


def test_after_the_opponent_has_decided_it_is_a_take_back():
    session = seated(lbx_record())
    make(session, "pass", "pass")
    assert [(way.undo.seat, way.free) for way in session.ways_back()] == [(1, True), (0, False)]


def test_a_take_back_is_logged_for_good_and_nothing_is_reshuffled():
    session = seated(lbx_record(p1={"deck": ["LOW", "MID", "8 HIGH"]}))
    make(session, "play HIGH", "play MID", "action")
    undo(session, 0)
    session.answer(True)
    assert told(Session(session.record))[-1].startswith("Van takes back a move. Van was shown 1 hidden card.")
    make(session, "action")
    assert session.view.sides[0].action == "MID"


def test_a_peek_at_the_next_draw_through_the_opponents_free_undo_is_logged():
    session = seated(musume_record())
    make(session, "end")
    session.lift()
    assert session.ways_back() == []
    session.hide()
    undo(session, 0)
    assert told(session)[-1] == "Van takes back a move. Kaz was shown 1 hidden card."
    assert session.awaiting is Awaiting.CURTAIN


def test_going_further_back_keeps_earlier_undos_in_the_log():
    session = seated(musume_record(p1={"hand": ["BLADE", "RALLY"]}))
    make(session, "deploy BLADE", "use RALLY")
    undo(session, 0)
    undo(session, 0)
    assert sum("takes back" in line for line in told(session)) == 2


def test_a_bot_and_a_teaching_game_grant_every_take_back():
    for record in (lbx_record(players=AGAINST_A_BOT), lbx_record(options=Options(teaching=True))):
        session = seated(record)
        make(session, "play HIGH", "play MID")
        undo(session, 0)
        assert (session.awaiting, session.record.moves) == (Awaiting.ASKING, [])


def test_with_open_hands_only_cards_from_a_deck_count_as_seen():
    session = seated(musume_record(p1={"hand": ["BLADE", "PLAN"]}, options=Options(open_hands=True)))
    make(session, "deploy BLADE")
    assert session.ways_back()[0].undo.seen == (0, 0)
    make(session, "use PLAN")
    assert session.ways_back()[0].undo.seen == (2, 2)
