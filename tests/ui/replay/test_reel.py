from dataclasses import replace

import pytest

from danbo_tui.ui.replay.exports import export
from danbo_tui.ui.replay.reel import Reel
from tests.support.saves import kept

FINISHED = ["lbx-finished", "musume-finished"]


@pytest.mark.parametrize("name", FINISHED)
def test_turns_are_stepped_through_both_ways(name):
    reel, starts = Reel(kept(name)), []
    while not reel.at_end:
        starts.append(reel.stop.move)
        reel.next_turn()
    if reel.stop.move == reel.record.openings[-1].moves_made:
        starts.append(reel.stop.move)
    assert starts == sorted({0, *(opening.moves_made for opening in reel.record.openings)})
    for start in reversed(starts):
        reel.previous_turn()
        assert reel.stop.move == start


def test_the_reel_stops_at_the_check_step_before_the_next_draw():
    reel = Reel(kept("lbx-finished"))
    reel.next_turn()
    reel.step(-1)
    assert (reel.view.turn, reel.view.phase, reel.opening.position.turn) == (1, "check", 1)
    assert "battle" in [event.kind for event, _ in reel.log.this_turn()]


@pytest.mark.parametrize("name", FINISHED)
def test_each_sight_shows_its_own_hands(name):
    reel, seen = Reel(kept(name)), []
    for _ in range(4):
        seen.append([reel.hand(seat) is not None for seat in (0, 1)])
        reel.next_sight()
    assert seen == [[True, True], [True, False], [False, True], [False, False]]


def test_the_watcher_takes_a_seat_in_a_game_between_bots():
    record = kept("lbx-finished")
    record.players = tuple(replace(player, bot="easy") for player in record.players)
    reel = Reel(record)
    reel.sight = "p2"
    assert [player.bot for player in reel.branch().players] == ["easy", None]


def test_an_export_never_overwrites():
    paths = [export(text, "log", ".txt") for text in ("one", "二")]
    assert [path.read_text(encoding="utf-8") for path in paths] == ["one", "二"]
