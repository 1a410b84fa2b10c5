"""A corrected rule never strands a save. Each test doctors one, so that today's rules disagree with it."""

import pytest

from danbo_tui.files.saves import parse_save, save_text
from danbo_tui.hotseat.sitting import Sitting, Stage
from tests.support.saves import NAMES, kept, kept_data, parsed, with_another_deal
from tests.support.sittings import carry_on, lbx_record, make, seated

GAMES = ["lbx", "musume"]


def last_outcome(replay):
    return replay.history[-1].game.outcome()


@pytest.mark.parametrize("name", NAMES)
def test_after_another_deal_the_first_stored_opening_takes_over(name):
    replay = parsed(with_another_deal(name)).replay()
    assert replay.mended
    assert sum(played.restored for played in replay.history) == 1
    assert last_outcome(replay) == kept_data(name)["outcome"]


@pytest.mark.parametrize("name", NAMES)
def test_a_move_that_is_now_refused_costs_only_its_own_turn(name):
    data = kept_data(name)
    start, end = (opening["after"] for opening in data["openings"][1:3])
    data["moves"][start] = "p1 done"
    replay = parsed(data).replay()
    assert replay.mended
    assert [index for index, played in enumerate(replay.history) if played.lost] == list(range(start + 1, end))
    assert last_outcome(replay) == data["outcome"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_now_ends_earlier_still_reaches_its_own_end(game):
    data = kept_data(f"{game}-finished")
    data["moves"][data["openings"][1]["after"]] = "p1 concede"
    replay = parsed(data).replay()
    assert replay.mended and last_outcome(replay) == data["outcome"]
    assert not any(played.game.winner for played in replay.history[:-1])


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_now_ends_later_keeps_its_result_and_gains_no_turn(game):
    data = kept_data(f"{game}-finished")
    *data["openings"], dropped = data["openings"]
    del data["moves"][dropped["after"] :]
    record = parsed(data)
    history, mended = record.replay()
    assert mended and history[-1].lost
    assert (record.winner, history[-1].game.turn) == (data["winner"], dropped["position"]["turn"] - 1)


@pytest.mark.parametrize("name", NAMES)
def test_a_last_turn_that_ends_with_other_cards_is_noticed(name):
    data = kept_data(name)
    data["outcome"]["p1"]["hand"].append("X")
    assert parsed(data).replay().mended


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("now", ["p1 extra 9", "p1 concede"])
def test_an_unfinished_turn_goes_on_from_the_last_move_that_still_replays(game, now):
    name = f"{game}-mid-effect"
    data = kept_data(name)
    data["moves"][-1] = now
    sitting = Sitting(parsed(data))
    assert sitting.mended and sitting.record.winner is None
    assert sitting.record.outcome == kept(name).replay().history[-2].game.outcome()

    carry_on(sitting)
    sitting.play(*kept(name).moves[-1])
    replay = parse_save(save_text(sitting.record)).replay()
    assert not replay.mended and last_outcome(replay) == kept_data(name)["outcome"]


def test_a_set_up_that_no_longer_replays_starts_again():
    data = kept_data("musume-mid-effect") | {"openings": [], "undos": [], "outcome": None, "moves": ["p2 end"]}
    sitting = Sitting(parsed(data))
    assert (sitting.mended, sitting.record.moves, sitting.stage) == (True, [], Stage.CURTAIN)


def test_undo_stops_at_a_stored_position():
    sitting = seated(lbx_record())
    make(sitting, "play HIGH", "play MID", *["pass"] * 4)
    sitting.record.moves[0] = sitting.record.moves[1]
    resumed = Sitting(sitting.record)
    assert resumed.view.turn == 2 and resumed.ways_back() == [] and not resumed.can_undo


def test_a_branch_leaves_its_game_as_it_was():
    record = kept("lbx-finished")
    before = save_text(record)
    branch = record.branch(10)
    assert not branch.resume().mended
    assert (len(branch.moves), branch.winner, branch.options.best_of) == (10, None, 1)
    assert save_text(record) == before
