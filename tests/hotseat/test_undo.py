from danbo_tui.files.record import Options
from danbo_tui.hotseat.sitting import Sitting, Stage
from tests.support.sittings import AGAINST_A_BOT, lbx_record, make, musume_record, seated, told


def undo(sitting, seat):
    sitting.undo(next(way for way in sitting.ways_back() if way.undo.seat == seat))


def test_undo_is_free_while_nothing_was_learned_and_the_hand_stays_in_sight():
    sitting = seated(musume_record(p1={"hand": ["BLADE"]}))
    make(sitting, "deploy BLADE")
    undo(sitting, 0)
    assert (sitting.stage, sitting.hand(0), sitting.record.moves) == (Stage.ASKING, ("BLADE", "ROCK"), [])


def test_after_a_hidden_card_the_opponent_is_asked_with_the_hand_put_away():
    sitting = seated(musume_record(p1={"hand": ["PLAN"]}))
    make(sitting, "use PLAN")
    undo(sitting, 0)
    assert (sitting.stage, sitting.decider, sitting.eyes) == (Stage.QUERY, 1, None)
    assert sitting.query.way.undo.seen[0] == 2


def test_a_refused_take_back_changes_nothing():
    sitting = seated(musume_record(p1={"hand": ["PLAN"]}))
    make(sitting, "use PLAN")
    undo(sitting, 0)
    sitting.answer(False)
    assert (sitting.stage, len(sitting.record.moves), sitting.record.undos) == (Stage.CURTAIN, 1, [])


def test_after_the_opponent_has_decided_it_is_a_take_back():
    sitting = seated(lbx_record())
    make(sitting, "pass", "pass")
    assert [(way.undo.seat, way.free) for way in sitting.ways_back()] == [(1, True), (0, False)]


def test_a_take_back_is_logged_for_good_and_nothing_is_reshuffled():
    sitting = seated(lbx_record(p1={"deck": ["LOW", "MID", "8 HIGH"]}))
    make(sitting, "play HIGH", "play MID", "action")
    undo(sitting, 0)
    sitting.answer(True)
    assert told(Sitting(sitting.record))[-1].startswith("Van takes back a move. Van was shown 1 hidden card.")
    make(sitting, "action")
    assert sitting.view.sides[0].action == "MID"


def test_a_peek_at_the_next_draw_through_the_opponents_free_undo_is_logged():
    sitting = seated(musume_record())
    make(sitting, "end")
    sitting.lift()
    assert sitting.ways_back() == []
    sitting.hide()
    undo(sitting, 0)
    assert told(sitting)[-1] == "Van takes back a move. Kaz was shown 1 hidden card."
    assert sitting.stage is Stage.CURTAIN


def test_going_further_back_keeps_earlier_undos_in_the_log():
    sitting = seated(musume_record(p1={"hand": ["BLADE", "RALLY"]}))
    make(sitting, "deploy BLADE", "use RALLY")
    undo(sitting, 0)
    undo(sitting, 0)
    assert sum("takes back" in line for line in told(sitting)) == 2


def test_a_bot_and_a_teaching_game_grant_every_take_back():
    for record in (lbx_record(players=AGAINST_A_BOT), lbx_record(options=Options(teaching=True))):
        sitting = seated(record)
        make(sitting, "play HIGH", "play MID")
        undo(sitting, 0)
        assert (sitting.stage, sitting.record.moves) == (Stage.ASKING, [])


def test_with_open_hands_only_cards_from_a_deck_count_as_seen():
    sitting = seated(musume_record(p1={"hand": ["BLADE", "PLAN"]}, options=Options(open_hands=True)))
    make(sitting, "deploy BLADE")
    assert sitting.ways_back()[0].undo.seen == (0, 0)
    make(sitting, "use PLAN")
    assert sitting.ways_back()[0].undo.seen == (2, 2)
