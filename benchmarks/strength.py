"""Measures how often each level of bot beats the one below it, and prints the figures as Markdown.

    python -m benchmarks.strength

Both bots play the same starter deck: half the games with each starter, and in half of those the stronger bot is p2.
The seats take turns to be first, and a draw is not a win. It exits with 1 if a figure misses its target.
"""

import argparse
import sys
from itertools import product
from statistics import fmean

from benchmarks.markdown import judged, row, table
from benchmarks.self_play import dealt, decisions, starter_decks
from danbo_tui.bots.parallel import cores
from danbo_tui.bots.players import CANDIDATES, POLICIES
from danbo_tui.bots.series import Series, play_all
from danbo_tui.bots.simulation import Rate
from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, SEAT_NAMES, SEATS
from danbo_tui.core.words import GAME_NAMES, BotLevel, GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.record import Player

TARGETS: dict[tuple[BotLevel, BotLevel], dict[GameName, float]] = {
    ("normal", "random"): {"lbx": 0.97, "musume": 0.97},
    ("normal", "easy"): {"lbx": 0.65, "musume": 0.65},
    ("hard", "normal"): {"lbx": 0.70, "musume": 0.82},
}
GAMES_FOR_CANDIDATES = 200


def duel(game: GameName, stronger: BotLevel, weaker: BotLevel, games: int, seed: int, jobs: int) -> tuple[Rate, float]:
    """The stronger bot's wins, and the CPU seconds that they took."""
    settings = list(product(starters(game), SEATS))
    players = Player(stronger, bot=stronger), Player(weaker, bot=weaker)
    series = [
        Series(
            game,
            Matchup.of(load_pool(game), deck.card_list(), deck.card_list()),
            players if seat == P1 else (players[1], players[0]),
            len(range(index, games, len(settings))),
            seed * len(settings) + index,
        )
        for index, (deck, seat) in enumerate(settings)
    ]
    wins, seconds = 0, 0.0
    for index, tally in play_all(series, jobs):
        wins += tally.wins[SEAT_NAMES[settings[index][1]]]
        seconds += tally.cpu_seconds
    return Rate(wins, games), seconds


def lone_candidates(game: GameName, seed: int) -> float:
    """The share of decisions, in `normal`'s games of one starter against the other, where `hard` would not search."""
    rng = Rng(seed)
    matchup = starter_decks(game, rng)
    policy = POLICIES[game](matchup)
    return fmean(
        len(CANDIDATES[game](policy, each, each.shortlist()).distinct()) == 1
        for _ in range(GAMES_FOR_CANDIDATES)
        for each in decisions(policy, dealt(game, matchup, rng))
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the strength of the bots.")
    parser.add_argument("--game", choices=GAME_NAMES, help="only this game")
    parser.add_argument("--games", type=int, default=400, help="games for each figure (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="which deals are played (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one for each core)")
    asked = parser.parse_args()
    if min(asked.games, asked.jobs) < 1:
        parser.error("--games and --jobs must be 1 or more")
    print(table(["Game", "Bots", "Wins", "95% interval", "Target", "CPU seconds"]))
    all_met = True
    games = [asked.game] if asked.game else GAME_NAMES
    for game, (stronger, weaker) in product(games, TARGETS):
        target = TARGETS[stronger, weaker][game]
        rate, seconds = duel(game, stronger, weaker, asked.games, asked.seed, asked.jobs)
        (low, high), is_met = rate.interval, rate.share >= target
        all_met &= is_met
        cells = (
            game,
            f"`{stronger}` against `{weaker}`",
            f"{rate.times} of {rate.games} ({rate.share:.1%})",
            f"{100 * low:.1f} to {high:.1%}",
            judged(f"at least {target:.0%}", is_met),
            f"{seconds:.0f}",
        )
        print(row(cells), flush=True)
    for game in games:
        print(f"\n{game}: `hard` has only one candidate in {lone_candidates(game, asked.seed):.0%} of decisions.")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
