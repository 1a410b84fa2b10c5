"""Measures how often one challenger beats each rival of the tournament, and prints the figures as Markdown.

    python -m benchmarks.tournament

The challenger is `normal`, with each starter in half the games. The seats take turns to be first, and a draw is not a
win. It exits with 1 unless the challenger wins less often against each rival than against the one before.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from functools import partial

from benchmarks.markdown import judged, row, table
from danbo_tui.bots.parallel import cores, in_parallel
from danbo_tui.bots.players import NormalBot
from danbo_tui.bots.simulation import Rate, play_game
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.rivals import LADDERS, Rival
from danbo_tui.tournament.style import StyledBot


def play_share(rival: Rival, seed: int, numbers: range) -> Iterator[tuple[int, float]]:
    """For each starter, the challenger's wins in the games with these numbers, and the CPU seconds that they took."""
    game = rival.game
    for index, starter in enumerate(starters(game)):
        started, matchup = time.process_time(), matchup_of(load_pool(game), starter, rival.deck())
        bots = NormalBot(game, matchup), StyledBot(game, matchup, rival.level, rival.style)
        wins = sum(play_game(game, matchup, bots, 2 * seed + index, number).winner == "p1" for number in numbers)
        yield wins, time.process_time() - started


def challenge(rival: Rival, games: int, seed: int, jobs: int) -> tuple[Rate, float]:
    with in_parallel(partial(play_share, rival, seed), jobs) as run:
        wins, seconds = map(sum, zip(*run(range(job, games // 2, jobs) for job in range(jobs)), strict=True))
    return Rate(wins, games // 2 * 2), seconds


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures how hard each rival of the tournament is.")
    parser.add_argument("--game", choices=GAME_NAMES, help="only this game")
    parser.add_argument("--games", type=int, default=1000, help="games against a rival (default: %(default)s)")
    parser.add_argument("--hard-games", type=int, default=200, help="the same, if it is `hard` (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="which deals are played (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one for each core)")
    asked = parser.parse_args()
    if min(asked.games, asked.hard_games) < 2 or asked.jobs < 1:
        parser.error("--games and --hard-games must be 2 or more, and --jobs 1 or more")
    print(table(["Game", "Rival", "Challenger's wins", "95% interval", "Target", "CPU seconds"]))
    all_met = True
    for game in [asked.game] if asked.game else GAME_NAMES:
        before = 1.0
        for rival in LADDERS[game]:
            games = asked.hard_games if rival.level == "hard" else asked.games
            rate, seconds = challenge(rival, games, asked.seed, asked.jobs)
            (low, high), is_met = rate.interval, rate.share < before
            cells = (
                game,
                f"{rival.number} {rival.text('name', Translator('en'))}",
                f"{rate.times} of {rate.games} ({rate.share:.1%})",
                f"{100 * low:.1f} to {high:.1%}",
                judged(f"below {before:.1%}", is_met),
                f"{seconds:.0f}",
            )
            print(row(cells), flush=True)
            all_met, before = all_met and is_met, rate.share
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
