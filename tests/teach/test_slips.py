import asyncio
import os
import sys
from collections import Counter
from dataclasses import replace

import pytest

from danbo_tui.core.moves import PASS, read_move
from danbo_tui.core.rng import Rng
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Options
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.storage.saves import parse_save, save_text
from danbo_tui.teach.other_process import OtherProcess
from danbo_tui.teach.slips import Situation, find_slip, is_suspect, reasons_to_stop
from danbo_tui.text.translator import Translator
from tests.support.games import random_game
from tests.support.reviews import last_battle
from tests.support.saves import kept, typed
from tests.support.sessions import AGAINST_A_BOT, PEOPLE, lbx_record, musume_record, seated

COACH = Options(coach=True)
GROWS, LOW = read_move("play GROWS"), read_move("play LOW")


def coached(record):
    return replace(record, players=AGAINST_A_BOT, options=COACH)


def test_a_move_that_loses_a_won_game_is_stopped_with_facts():
    record = coached(last_battle())
    situation = Situation.of(seated(record))
    slip = find_slip(situation, LOW, GROWS)
    reasons, advice = reasons_to_stop(situation, slip, record.narrator(Translator("en")))
    assert reasons == ["Your chance of winning the game would fall from about 100% to 0%."]
    assert advice.startswith(f"Better: Play {record.matchup.cards['GROWS'].name.en}. It soon wins the game")


def test_neither_the_hint_nor_a_better_move_is_stopped():
    situation = Situation.of(seated(coached(last_battle())))
    assert not is_suspect(situation, PASS, hint=PASS)
    assert not is_suspect(situation, LOW, hint=PASS)
    assert not is_suspect(situation, GROWS, hint=LOW)


def test_following_the_hint_brings_no_caution():
    session = seated(coached(lbx_record()))
    session.hinted = PASS
    session.propose(PASS)
    assert (session.query, session.hinted, session.record.moves) == (None, None, [(0, PASS)])


@pytest.mark.parametrize(
    ("record", "move", "language", "words"),
    [
        (lbx_record(p2={"deck": ["2 LOW"]}), "pass", "en", ("Coach: wait!", "You could play an LBX.", "Better: Play")),
        (
            musume_record({"deck": ["4 ROCK"]}, {"deck": ["2 ROCK"]}),
            "end",
            "ja",
            ("コーチ：", "（M6）", "ターンを続けよう"),
        ),
    ],
)
def test_a_wasted_turn_is_stopped_even_far_ahead_and_can_be_played_anyway(record, move, language, words):
    record = replace(record, players=AGAINST_A_BOT, options=Options(teaching=True))
    out = typed(record, move, "n", move, "y", language=language)
    assert all(out.count(each) == 2 for each in words)
    assert record.moves[0] == (0, read_move(move))


@pytest.mark.parametrize("name", GAMES)
def test_the_coach_sees_the_opposing_hand_only_if_it_is_open(name):
    hands_known = 0
    for played in random_game(name, 3)[1][:-1]:
        game = played.game
        seat = game.question.seat
        hidden = Situation(game.view(seat), game.matchup, 0)
        assert hidden.table == game.view(seat)
        theirs = game.sides[1 - seat]
        guess = GAMES[name].sample(replace(hidden, open_hand=tuple(theirs.hand)).table, Rng(0), game.matchup)
        guessed = guess.sides[1 - seat]
        assert (len(guessed.hand), len(guessed.deck)) == (len(theirs.hand), len(theirs.deck))
        hands_known += Counter(guessed.hand) == Counter(theirs.hand)
    assert hands_known > 20
    record = lbx_record(players=AGAINST_A_BOT)
    assert Situation.of(seated(replace(record, options=Options(open_hands=True)))).open_hand
    assert Situation.of(seated(lbx_record(players=AGAINST_A_BOT, options=COACH))).open_hand is None


def test_a_save_keeps_the_coach_and_an_old_one_has_none():
    session = seated(coached(lbx_record()))
    assert session.awaiting is Awaiting.ASKING and parse_save(save_text(session.record)).is_coached
    assert not replace(kept("lbx-finished"), players=AGAINST_A_BOT).is_coached
    assert not lbx_record(players=PEOPLE, options=Options(teaching=True)).is_coached


def test_work_is_done_in_another_process_and_here_if_there_is_none(monkeypatch, tmp_path):
    async def worker():
        process = OtherProcess()
        try:
            return await process.call(os.getpid)
        finally:
            process.close()

    assert asyncio.run(worker()) != os.getpid()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert asyncio.run(worker()) == os.getpid()
