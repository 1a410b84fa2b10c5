import pytest

from danbo_tui.core.rng import Rng
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Options, Record
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.teach.notes import Notes
from danbo_tui.text.translator import Translator
from tests.support.games import random_game, random_move
from tests.support.sessions import PEOPLE, musume_record, seated


def read_all(notes, session):
    notes.follow(session)
    while notes.waiting:
        yield notes.text(Translator("en")).partition(":")[0]
        notes.turn_page()


@pytest.mark.parametrize("name", GAMES)
def test_a_note_comes_once_and_only_at_a_decision_that_its_rule_bears_on(name):
    record = Record(name, random_game(name, 3)[0].matchup, PEOPLE, 3, options=Options(teaching=True))
    session, notes, rng, read = seated(record), Notes(), Rng(0), []
    while session.awaiting is not Awaiting.OVER:
        due = list(read_all(notes, session))
        read += due
        if session.awaiting is Awaiting.ASKING:
            session.play(session.decider, random_move(session.log.history[-1].game, rng))
        else:
            assert not due
            session.move_on()
        session.skip()
    assert len(read) == len(set(read)) > 5
    assert not {"L1", "L2", "L3", "L4", "M1", "M3"} & set(read)


@pytest.mark.parametrize(("hand", "noted"), [(["LANCE"], True), ([], False)])
def test_deploying_is_noted_only_with_a_unit_to_deploy(hand, noted):
    session = seated(musume_record({"hand": hand}, options=Options(teaching=True)))
    assert ("M5" in read_all(Notes(), session)) == noted
