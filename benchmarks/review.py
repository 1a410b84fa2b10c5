"""Measures how long a review takes and how far it can be trusted, and prints the figures as Markdown.

    python -m benchmarks.review

Each game is `easy` against `hard` with two different starter decks. The bots swap seats and take turns to be first.
A line for each game goes to stderr. It exits with 1 if a figure misses its target.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from statistics import mean, median
from typing import NamedTuple

from benchmarks.markdown import judged, row, table
from danbo_tui.bots.players import BOTS, POLICIES
from danbo_tui.bots.simulation import Rate, play_game, record_of
from danbo_tui.core.game import Matchup
from danbo_tui.core.seats import other
from danbo_tui.core.words import GAME_NAMES, BotLevel, GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.record import Player
from danbo_tui.teach.review.analysis import SEED, judge_move, review_game
from danbo_tui.teach.review.judge import THOROUGH

MOST_SECONDS: dict[GameName, int] = {"lbx": 10, "musume": 25}
CONFIRMED = 0.95
RANKED = 0.9


class Trial(NamedTuple):
    """One game's review."""

    seconds: float
    easy: float
    hard: float
    """Each bot's error rate."""
    mistakes: int
    faulted: int
    """The mistakes that a second seed also finds worse than `good`."""
    repeated: int
    """Those that it also calls a mistake or a blunder."""


def trial(game: GameName, seed: int, number: int) -> Trial:
    one, two = starters(game)[:2]
    matchup, easy = Matchup.of(load_pool(game), one.card_list(), two.card_list()), number // 2 % 2
    levels: tuple[BotLevel, BotLevel] = ("hard", "easy") if easy else ("easy", "hard")
    outcome = play_game(game, matchup, [BOTS[level](game, matchup) for level in levels], seed, number)
    record = record_of(outcome, game, matchup, (Player(levels[0]), Player(levels[1])))
    started = time.process_time()
    review = review_game(record)
    seconds = time.process_time() - started
    history, policy = record.replay().history, POLICIES[game](matchup)
    mistakes = [each for each in review.decisions if each.judgement.is_mistake]
    again = [judge_move(policy, history, each.after, SEED + 1, THOROUGH._replace(sort=0)) for each in mistakes]
    seconded = [each.judgement for each in again if each]
    return Trial(
        seconds,
        review.player(easy).error_rate,
        review.player(other(easy)).error_rate,
        len(mistakes),
        sum(each.verdict not in ("best", "good") for each in seconded),
        sum(each.is_mistake for each in seconded),
    )


def figures(game: GameName, trials: Sequence[Trial]) -> Iterator[tuple[str, str, str, bool]]:
    """Each figure's name, its value, its target, and whether it meets that."""
    seconds, mistakes = [each.seconds for each in trials], sum(each.mistakes for each in trials)
    value = f"median {median(seconds):.1f}, most {max(seconds):.1f}, in {len(trials)} games"
    yield "CPU seconds a review", value, f"median at most {MOST_SECONDS[game]}", median(seconds) <= MOST_SECONDS[game]
    rates = {
        "A second seed calls a mistake one too": (Rate(sum(each.repeated for each in trials), mistakes), CONFIRMED),
        "A second seed calls it at least doubtful": (Rate(sum(each.faulted for each in trials), mistakes), CONFIRMED),
        "`easy` is rated below `hard`": (Rate(sum(each.easy > each.hard for each in trials), len(trials)), RANKED),
    }
    for name, (rate, target) in rates.items():
        yield name, f"{rate.times} of {rate.games} ({rate.share:.1%})", f"at least {target:.0%}", rate.share >= target
    easy, hard = mean(each.easy for each in trials), mean(each.hard for each in trials)
    yield "Mean error rate", f"`easy` {easy:.4f}, `hard` {hard:.4f}", "", True


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the review of a game.")
    parser.add_argument("--game", choices=GAME_NAMES, help="only this game")
    parser.add_argument("--games", type=int, default=20, help="games of each (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="which deals are played (default: %(default)s)")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be 1 or more")
    print(table(["Game", "Figure", "Measured", "Target"]))
    all_met = True
    for game in [asked.game] if asked.game else GAME_NAMES:
        trials = []
        for number in range(asked.games):
            trials.append(trial(game, asked.seed, number))
            print(game, number + 1, trials[-1], file=sys.stderr)
        for name, value, target, is_met in figures(game, trials):
            all_met &= is_met
            print(row((game, name, value, judged(target, is_met))), flush=True)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
