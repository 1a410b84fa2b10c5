import pytest

from danbo_tui.core.moves import IllegalMove, read_move
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.hotseat.record import Options
from danbo_tui.hotseat.session import Awaiting, Session
from tests.support.sessions import AGAINST_A_BOT, Clock, carry_on, lbx_record, make, musume_record, seated, told

PLAIN_TURN = ("play HIGH", "play MID", "pass", "pass", "pass", "pass")


def test_a_hand_starts_behind_a_curtain():
    session = seated(lbx_record())
    assert (session.awaiting, session.decider, session.eyes) == (Awaiting.CURTAIN, 0, None)
    assert (session.hand(0), session.offers) == (None, [])
    session.lift()
    assert (session.hand(0), session.hand(1)) == (("HIGH", "BOOST", "LOW"), None)


def test_a_plain_lbx_turn_costs_two_curtains_and_its_check_step_stays():
    session = seated(lbx_record())
    assert make(session, *PLAIN_TURN) == 2
    assert (session.awaiting, session.pause, session.view.turn) == (Awaiting.CURTAIN, "check", 1)
    session.lift()
    assert (session.awaiting, session.eyes, session.view.turn) == (Awaiting.ASKING, 0, 2)


def test_the_hand_and_the_private_log_go_the_moment_that_the_player_is_done():
    session = seated(lbx_record())
    session.lift()
    assert "Van draws Grunt." in told(session)
    session.propose(read_move("play HIGH"))
    assert (session.eyes, session.hand(0)) == (None, None)
    assert "Van draws Grunt." not in told(session)


@pytest.mark.parametrize("hand", [["HIGH", "BOOST"], ["HIGH"]])
def test_a_question_on_the_table_can_be_answered_in_private_whatever_the_hand_holds(hand):
    session = seated(lbx_record(p1={"hand": hand}))
    make(session, *PLAIN_TURN[:4])
    assert [str(offer.move) for offer in session.offers] == ["pass"]
    session.look()
    assert session.awaiting is Awaiting.CURTAIN
    session.lift()
    assert "support LOW" in [str(offer.move) for offer in session.offers]
    session.hide()
    assert (session.awaiting, session.eyes) == (Awaiting.ASKING, None)


def test_a_musume_turn_costs_one_curtain():
    session = seated(musume_record(p1={"hand": ["BLADE", "RALLY"]}))
    assert make(session, "deploy BLADE", "use RALLY", "charge ROCK main", "retreat r1", "end") == 1
    assert (session.pause, session.eyes) == ("both_look", None)
    session.move_on()
    session.skip()
    assert (session.awaiting, session.decider) == (Awaiting.CURTAIN, 1)


@pytest.mark.parametrize("move", ["skill 1", "use DARE"])
def test_both_are_called_back_before_a_skill_or_a_judgement(move):
    session = seated(musume_record(p1={"hand": ["DARE"]}))
    make(session, move)
    assert (session.pause, session.eyes) == ("both_look", None)
    assert session.view.sides[1].units[0].damage == 0
    assert carry_on(session) == 1


def test_open_hands_need_no_curtain():
    session = seated(lbx_record(options=Options(open_hands=True)))
    assert session.hand(1) == ("MID", "LOW")
    assert make(session, *PLAIN_TURN) == 0


def test_against_a_bot_there_is_no_curtain_and_its_hand_stays_hidden():
    session = seated(lbx_record(players=AGAINST_A_BOT))
    assert make(session, "play HIGH") == 0
    assert (session.awaiting, session.eyes, session.hand(1)) == (Awaiting.BOT, 0, None)
    assert [side.hand for side in session.bot_view().sides] == [None, ("MID", "LOW")]


def test_advice_is_private_and_between_people_must_be_chosen():
    plain, advised = seated(lbx_record()), seated(lbx_record(options=Options(advice=True)))
    for session in (plain, advised):
        session.lift()
    assert (plain.advises, advised.advises) == (False, True)
    make(advised, "play HIGH", "play MID")
    assert (advised.awaiting, advised.advises) == (Awaiting.ASKING, False)


def test_a_resumed_game_is_behind_the_curtain_again():
    session = seated(musume_record(p1={"hand": ["BLADE"]}))
    make(session, "deploy BLADE")
    resumed = Session(session.record)
    assert (session.eyes, resumed.eyes, resumed.awaiting) == (0, None, Awaiting.CURTAIN)


def test_a_refused_move_changes_nothing():
    session = seated(lbx_record())
    session.lift()
    with pytest.raises(IllegalMove):
        session.propose(read_move("play BOOST"))
    assert (session.awaiting, session.record.moves) == (Awaiting.ASKING, [])


def test_a_failed_save_is_kept_to_be_shown_and_play_goes_on():
    failures = [None, OSError("full"), None]

    def store(record):
        if failure := failures.pop(0):
            raise failure

    session = seated(lbx_record(), store=store)
    make(session, "play HIGH")
    assert str(session.save_error) == "full"
    make(session, "play MID")
    assert session.save_error is None


def test_a_held_key_never_reaches_the_other_seat_but_another_key_does():
    clock = Clock()
    session = seated(lbx_record(), clock=clock)
    make(session, "play HIGH", "play MID")
    assert session.heeds("p")
    make(session, "pass")
    for wait in (0.66, *[0.03] * 100):
        clock.now += wait
        assert not session.heeds("p")
    assert session.heeds("a")


def test_the_same_key_counts_again_after_a_quiet_moment():
    clock = Clock()
    session = seated(lbx_record(), clock=clock)
    make(session, "play HIGH", "play MID")
    assert session.heeds("p")
    make(session, "pass")
    clock.now += 0.8
    assert session.heeds("p")


def test_steady_presses_are_not_taken_for_a_held_key():
    clock = Clock()
    guard = BounceGuard(clock)
    assert guard.allows("enter", "Van")
    heeded = []
    for _ in range(2):
        clock.now += 0.4
        heeded.append(guard.allows("enter", "Kaz"))
    assert heeded == [False, True]
