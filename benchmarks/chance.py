"""Measures how far the win chance can be trusted, and prints the figures as Markdown.

    python -m benchmarks.chance

`normal` plays both sides, and the chance is taken at the start of every turn. The Brier score is its mean squared
error: a coin gets 0.25. For calibration, the favourite's chances are put in five bands from 50% to 100%, and each
band's mean is compared with how often the favourite won. It exits with 1 if a figure misses its target.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import fmean

from benchmarks.markdown import judged, row, table
from benchmarks.self_play import DECKS, dealt, result, turn_starts
from danbo_tui.bots.chance import win_chance
from danbo_tui.bots.players import POLICIES
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1
from danbo_tui.core.words import GAME_NAMES, GameName

BRIER_TARGETS = {"lbx": 0.200, "musume": 0.170}
CALIBRATION_TARGET = 0.03
GAMES_A_MATCHUP = 10


def forecasts(name: GameName, decks: str, games: int, rng: Rng) -> Iterator[tuple[float, float]]:
    """At the start of each turn, the favourite's chance and their result."""
    for done in range(0, games, GAMES_A_MATCHUP):
        matchup = DECKS[decks](name, rng)
        policy = POLICIES[name](matchup)
        for _ in range(min(GAMES_A_MATCHUP, games - done)):
            game = dealt(name, matchup, rng)
            chances = [win_chance(policy, each, P1) for each in turn_starts(policy, game)]
            won = result(game)
            yield from ((chance, won) if chance >= 0.5 else (1 - chance, 1 - won) for chance in chances)


def worst_band(pairs: list[tuple[float, float]]) -> tuple[float, float]:
    """The mean chance and the mean result of the band in which they are furthest apart."""
    bands = defaultdict(list)
    for pair in pairs:
        bands[int(10 * pair[0])].append(pair)
    means = [(fmean(chance for chance, _ in band), fmean(won for _, won in band)) for band in bands.values()]
    return max(means, key=lambda mean: abs(mean[0] - mean[1]))


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the win chance.")
    parser.add_argument("--game", choices=GAME_NAMES, help="only this game")
    parser.add_argument("--games", type=int, default=4000, help="games for each row (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="which deals are played (default: %(default)s)")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be 1 or more")
    print(table(["Game", "Decks", "Turns", "Brier score", "Target", "Worst band", "Target"]))
    all_met = True
    for game, decks in product([asked.game] if asked.game else GAME_NAMES, DECKS):
        pairs = list(forecasts(game, decks, asked.games, Rng(asked.seed)))
        brier, (said, won) = fmean((chance - won) ** 2 for chance, won in pairs), worst_band(pairs)
        is_sharp, is_calibrated = brier <= BRIER_TARGETS[game], abs(said - won) <= CALIBRATION_TARGET
        all_met &= is_sharp and is_calibrated
        cells = (
            game,
            decks,
            f"{len(pairs):,}",
            f"{brier:.3f}",
            judged(f"at most {BRIER_TARGETS[game]:.3f}", is_sharp),
            f"says {said:.1%}, wins {won:.1%}",
            judged(f"within {100 * CALIBRATION_TARGET:.0f} points", is_calibrated),
        )
        print(row(cells), flush=True)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
