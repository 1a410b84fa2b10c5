from dataclasses import replace

import pytest

from danbo_tui.lbx.events import BattleDecided
from danbo_tui.present.replay_cursor import ReplayCursor
from danbo_tui.present.replay_exports import export
from tests.support.saves import kept

FINISHED = ["lbx-finished", "musume-finished"]


@pytest.mark.parametrize("name", FINISHED)
def test_turns_are_stepped_through_both_ways(name):
    cursor, starts = ReplayCursor(kept(name)), []
    while not cursor.at_end:
        starts.append(cursor.stop.move)
        cursor.next_turn()
    if cursor.stop.move == cursor.record.openings[-1].moves_made:
        starts.append(cursor.stop.move)
    assert starts == sorted({0, *(opening.moves_made for opening in cursor.record.openings)})
    for start in reversed(starts):
        cursor.previous_turn()
        assert cursor.stop.move == start


def test_the_replay_cursor_stops_at_the_check_step_before_the_next_draw():
    cursor = ReplayCursor(kept("lbx-finished"))
    cursor.next_turn()
    cursor.step(-1)
    assert (cursor.view.turn, cursor.view.phase, cursor.opening.position.turn) == (1, "check", 1)
    assert BattleDecided in [type(event) for event, _ in cursor.log.this_turn()]


@pytest.mark.parametrize("name", FINISHED)
def test_each_sight_shows_its_own_hands(name):
    cursor, seen = ReplayCursor(kept(name)), []
    for _ in range(4):
        seen.append([cursor.hand(seat) is not None for seat in (0, 1)])
        cursor.next_sight()
    assert seen == [[True, True], [True, False], [False, True], [False, False]]


def test_the_watcher_takes_a_seat_in_a_game_between_bots():
    record = kept("lbx-finished")
    record.players = tuple(replace(player, bot="easy") for player in record.players)
    cursor = ReplayCursor(record)
    cursor.sight = "p2"
    assert [player.bot for player in cursor.branch().players] == ["easy", None]


def test_an_export_never_overwrites():
    paths = [export(text, "log", ".txt") for text in ("one", "二")]
    assert [path.read_text(encoding="utf-8") for path in paths] == ["one", "二"]
