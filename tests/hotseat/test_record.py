"""A corrected rule never strands a save. Each test doctors one, so that today's rules disagree with it."""

import pytest

from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.storage.saves import parse_save, save_text
from tests.support.saves import NAMES, kept, kept_data, parsed, with_another_deal
from tests.support.sessions import carry_on, lbx_record, make, seated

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
    session = Session(parsed(data))
    assert session.mended and session.record.winner is None
    assert session.record.outcome == kept(name).replay().history[-2].game.outcome()

    carry_on(session)
    session.play(*kept(name).moves[-1])
    replay = parse_save(save_text(session.record)).replay()
    assert not replay.mended and last_outcome(replay) == kept_data(name)["outcome"]


def test_a_set_up_that_no_longer_replays_starts_again():
    data = kept_data("musume-mid-effect") | {"openings": [], "undos": [], "outcome": None, "moves": ["p2 end"]}
    session = Session(parsed(data))
    assert (session.mended, session.record.moves, session.awaiting) == (True, [], Awaiting.CURTAIN)


def test_undo_stops_at_a_stored_position():
    session = seated(lbx_record())
    make(session, "play HIGH", "play MID", *["pass"] * 4)
    session.record.moves[0] = session.record.moves[1]
    resumed = Session(session.record)
    assert resumed.view.turn == 2 and resumed.ways_back() == [] and not resumed.can_undo


def test_a_branch_leaves_its_game_as_it_was():
    record = kept("lbx-finished")
    before = save_text(record)
    branch = record.branch(10)
    assert not branch.resume().mended
    assert (len(branch.moves), branch.winner, branch.options.best_of) == (10, None, 1)
    assert save_text(record) == before
