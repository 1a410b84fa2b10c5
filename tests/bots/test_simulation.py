import signal
from collections import Counter

import pytest

from danbo_tui.bots.players import Bot, RandomBot
from danbo_tui.bots.series import Series, play_all
from danbo_tui.bots.simulation import MOST_TURNS, Outcome, Rate, Tally, play_game, record_of
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import read_seated_move
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.hotseat.record import Player
from tests.support.bots import mixed_matchup
from tests.support.games import read_cards

PLAYERS = Player("One", bot="random"), Player("Two", bot="random")


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_seats_take_turns_to_be_first_and_each_game_replays_from_its_record(name):
    matchup = mixed_matchup(name, 1)
    outcomes = [play_game(name, matchup, [RandomBot(name, matchup)] * 2, 5, number) for number in range(4)]
    assert [outcome.first for outcome in outcomes] == [0, 1, 0, 1]
    assert len({outcome.seed for outcome in outcomes}) == 4
    record = record_of(outcomes[1], name, matchup, PLAYERS)
    assert (record.winner, record.moves) == (outcomes[1].winner, outcomes[1].moves)


def test_cards_that_refill_a_deck_for_ever_make_a_draw():
    class Eager(Bot):
        def choose(self, legal, look, rng):
            return legal[0] if legal[0].kind in ("lead", "skill") else legal[-2]

    refill = [
        {"do": "move", "from": "hand", "to": "discard"},
        {"do": "move", "from": "discard", "to": "deck"},
    ]
    skills = [{"name": "Wait", "cost": 0, "effects": refill}]
    body = {"attribute": "slash", "hp": 10, "retreat": 9, "weapon": "melee", "skills": skills}
    cards = read_cards("musume", [{"id": "A", "kind": "unit", "name": "A", **body}])
    matchup = Matchup.of(cards, ["A"] * 50, ["A"] * 50)
    outcome = play_game("musume", matchup, [Eager("musume", matchup)] * 2, 1, 0)
    assert (outcome.winner, outcome.ending, outcome.turns) == ("draw", "too_long", MOST_TURNS)


def test_a_tally_counts_plays_by_seat_and_a_game_once_for_each_card():
    moves = list(map(read_seated_move, ["p1 use A", "p1 use A", "p1 charge B main", "p2 deploy A"]))
    one, two = Tally(), Tally()
    one.count(Outcome(0, 0, "p1", "wrecks", 9, moves))
    two.count(Outcome(0, 1, "draw", "too_long", 12, moves[:1]))
    both = one + two
    assert (both.games, both.decisions, both.first_player_wins, both.median_turns()) == (2, 5, 1, 10.5)
    assert both.plays == {(0, "A"): 3, (1, "A"): 1}
    assert both.played_in == {(0, "A"): 2, (1, "A"): 1}
    assert both.won_with == {(0, "A"): 1}


@pytest.mark.parametrize(("lengths", "median"), [({}, 0), ({7: 1}, 7), ({3: 2, 9: 1}, 3), ({3: 1, 4: 1, 9: 2}, 6.5)])
def test_the_median(lengths, median):
    assert Tally(games=sum(lengths.values()), lengths=Counter(lengths)).median_turns() == median


@pytest.mark.parametrize(
    ("rate", "interval"),
    [(Rate(50, 100), (0.4038, 0.5962)), (Rate(0, 10), (0, 0.2775)), (Rate(10, 10), (0.7225, 1)), (Rate(0, 0), (0, 1))],
)
def test_intervals_are_wilsons(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=1e-4)


def test_an_error_in_a_worker_reaches_the_caller(tmp_path):
    (tmp_path / "file").touch()
    series = Series("lbx", mixed_matchup("lbx", 1), PLAYERS, 2, 1, tmp_path / "file" / "game")
    with pytest.raises(OSError, match="file"):
        list(play_all([series], jobs=2))


class IgnoresTermination:
    """Makes the process that unpickles it ignore SIGTERM."""

    def __reduce__(self):
        return signal.signal, (signal.SIGTERM, signal.SIG_IGN)


def test_a_worker_that_misses_the_signal_to_stop_still_ends():
    players = Player("One", IgnoresTermination(), "random"), PLAYERS[1]
    series = Series("lbx", mixed_matchup("lbx", 1), players, 2, 1)
    assert sum(tally.games for _, tally in play_all([series], jobs=2)) == 2
