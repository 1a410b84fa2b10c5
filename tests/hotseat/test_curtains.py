import pytest

from danbo_tui.core.moves import IllegalMove, read_move
from danbo_tui.files.record import Options
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.hotseat.sitting import Sitting, Stage
from tests.support.sittings import AGAINST_A_BOT, Clock, carry_on, lbx_record, make, musume_record, seated, told

PLAIN_TURN = ("play HIGH", "play MID", "pass", "pass", "pass", "pass")


def test_a_hand_starts_behind_a_curtain():
    sitting = seated(lbx_record())
    assert (sitting.stage, sitting.decider, sitting.eyes) == (Stage.CURTAIN, 0, None)
    assert (sitting.hand(0), sitting.offers) == (None, [])
    sitting.lift()
    assert (sitting.hand(0), sitting.hand(1)) == (("HIGH", "BOOST", "LOW"), None)


def test_a_plain_lbx_turn_costs_two_curtains_and_its_check_step_stays():
    sitting = seated(lbx_record())
    assert make(sitting, *PLAIN_TURN) == 2
    assert (sitting.stage, sitting.pause, sitting.view.turn) == (Stage.PAUSED, "check", 1)


def test_the_hand_and_the_private_log_go_the_moment_that_the_player_is_done():
    sitting = seated(lbx_record())
    sitting.lift()
    assert "Van draws Grunt." in told(sitting)
    sitting.propose(read_move("play HIGH"))
    assert (sitting.eyes, sitting.hand(0)) == (None, None)
    assert "Van draws Grunt." not in told(sitting)


@pytest.mark.parametrize("hand", [["HIGH", "BOOST"], ["HIGH"]])
def test_a_question_on_the_table_can_be_answered_in_private_whatever_the_hand_holds(hand):
    sitting = seated(lbx_record(p1={"hand": hand}))
    make(sitting, *PLAIN_TURN[:4])
    assert [str(offer.move) for offer in sitting.offers] == ["pass"]
    sitting.look()
    assert sitting.stage is Stage.CURTAIN
    sitting.lift()
    assert "support LOW" in [str(offer.move) for offer in sitting.offers]
    sitting.hide()
    assert (sitting.stage, sitting.eyes) == (Stage.ASKING, None)


def test_a_musume_turn_costs_one_curtain():
    sitting = seated(musume_record(p1={"hand": ["BLADE", "RALLY"]}))
    assert make(sitting, "deploy BLADE", "use RALLY", "charge ROCK main", "retreat r1", "end") == 1
    assert (sitting.stage, sitting.decider) == (Stage.CURTAIN, 1)


@pytest.mark.parametrize("move", ["skill 1", "use DARE"])
def test_both_are_called_back_before_a_skill_or_a_judgement(move):
    sitting = seated(musume_record(p1={"hand": ["DARE"]}))
    make(sitting, move)
    assert (sitting.pause, sitting.eyes) == ("both_look", None)
    assert sitting.view.sides[1].units[0].damage == 0
    assert carry_on(sitting) == 1


def test_open_hands_need_no_curtain():
    sitting = seated(lbx_record(options=Options(open_hands=True)))
    assert sitting.hand(1) == ("MID", "LOW")
    assert make(sitting, *PLAIN_TURN) == 0


def test_against_a_bot_there_is_no_curtain_and_its_hand_stays_hidden():
    sitting = seated(lbx_record(players=AGAINST_A_BOT))
    assert make(sitting, "play HIGH") == 0
    assert (sitting.stage, sitting.eyes, sitting.hand(1)) == (Stage.BOT, 0, None)
    assert [side.hand for side in sitting.bot_view().sides] == [None, ("MID", "LOW")]


def test_advice_is_private_and_between_people_must_be_chosen():
    plain, advised = seated(lbx_record()), seated(lbx_record(options=Options(advice=True)))
    for sitting in (plain, advised):
        sitting.lift()
    assert (plain.advises, advised.advises) == (False, True)
    make(advised, "play HIGH", "play MID")
    assert (advised.stage, advised.advises) == (Stage.ASKING, False)


def test_a_resumed_game_is_behind_the_curtain_again():
    sitting = seated(musume_record(p1={"hand": ["BLADE"]}))
    make(sitting, "deploy BLADE")
    resumed = Sitting(sitting.record)
    assert (sitting.eyes, resumed.eyes, resumed.stage) == (0, None, Stage.CURTAIN)


def test_a_refused_move_changes_nothing():
    sitting = seated(lbx_record())
    sitting.lift()
    with pytest.raises(IllegalMove):
        sitting.propose(read_move("play BOOST"))
    assert (sitting.stage, sitting.record.moves) == (Stage.ASKING, [])


def test_a_failed_save_is_kept_to_be_shown_and_play_goes_on():
    failures = [None, OSError("full"), None]

    def store(record):
        if failure := failures.pop(0):
            raise failure

    sitting = seated(lbx_record(), store=store)
    make(sitting, "play HIGH")
    assert str(sitting.save_error) == "full"
    make(sitting, "play MID")
    assert sitting.save_error is None


def test_a_held_key_never_reaches_the_other_seat_but_another_key_does():
    clock = Clock()
    sitting = seated(lbx_record(), clock=clock)
    make(sitting, "play HIGH", "play MID")
    assert sitting.heeds("p")
    make(sitting, "pass")
    for wait in (0.66, *[0.03] * 100):
        clock.now += wait
        assert not sitting.heeds("p")
    assert sitting.heeds("a")


def test_the_same_key_counts_again_after_a_quiet_moment():
    clock = Clock()
    sitting = seated(lbx_record(), clock=clock)
    make(sitting, "play HIGH", "play MID")
    assert sitting.heeds("p")
    make(sitting, "pass")
    clock.now += 0.8
    assert sitting.heeds("p")


def test_steady_presses_are_not_taken_for_a_held_key():
    clock = Clock()
    guard = BounceGuard(clock)
    assert guard.allows("enter", "Van")
    heeded = []
    for _ in range(2):
        clock.now += 0.4
        heeded.append(guard.allows("enter", "Kaz"))
    assert heeded == [False, True]
