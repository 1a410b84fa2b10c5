"""Measures the engines' speed and memory, and prints the figures as Markdown. Needs the `bench` extra, and Unix.

    python -m benchmarks.engine

It exits with 1 if a figure misses its target. Speeds are ratios taken in one run, so they hold across machines.
"""

import copy
import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from statistics import median
from typing import NamedTuple

import rlcard

from benchmarks import markdown
from danbo_tui.bots.players import NormalBot
from danbo_tui.bots.simulation import play_game
from danbo_tui.core.game import Game, Matchup
from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.games import GAMES

ROUNDS = 5
LEAST_SPEED: dict[GameName, float] = {"lbx": 0.8, "musume": 0.4}
LEAST_CLONE_SPEED = 20
MOST_MEGABYTES = 150
MOST_GROWTH = 2


class Figure(NamedTuple):
    label: str
    measured: str
    target: str
    is_met: bool


def simulate_command(game: GameName, games: int) -> list[str]:
    options = f"--bot1 random --bot2 random --games {games} --jobs 1 --json"
    return [sys.executable, "-m", "danbo_tui", "simulate", game, *options.split()]


def danbo_speed(game: GameName) -> float:
    """Decisions per CPU second, as `danbo simulate` itself reports them."""
    report = json.loads(subprocess.run(simulate_command(game, 1500), capture_output=True, check=True).stdout)
    return float(report["decisions"] / report["cpu_seconds"])


def uno_speed() -> float:
    """The same for RLCard's bare UNO game: no environment, no encoding and no statistics."""
    uno, choice = rlcard.make("uno", {"seed": 1}).game, random.Random(1).choice
    decisions, started = 0, time.process_time()
    for _ in range(1500):
        state, _ = uno.init_game()
        while not uno.is_over():
            state, _ = uno.step(choice(state["legal_actions"]))
            decisions += 1
    return decisions / (time.process_time() - started)


def speeds() -> Iterator[Figure]:
    """The three take turns, so that a busy spell on the machine slows them alike."""
    rounds = [(uno_speed(), {game: danbo_speed(game) for game in GAME_NAMES}) for _ in range(ROUNDS)]
    yield Figure("RLCard UNO, decisions per CPU second", f"{median(uno for uno, _ in rounds):,.0f}", "", True)
    for game, least in LEAST_SPEED.items():
        speed = median(ours[game] for _, ours in rounds)
        ratio = median(ours[game] / uno for uno, ours in rounds)
        measured = f"{speed:,.0f} ({ratio:.2f} times UNO)"
        yield Figure(f"{game}, decisions per CPU second", measured, f"at least {least} times", ratio >= least)


def mid_game(game: GameName) -> Game:
    matchup = Matchup.of(load_pool(game), *(deck.card_list() for deck in starters(game)))
    outcome = play_game(game, matchup, [NormalBot(game, matchup)] * 2, 1, 0)
    state = GAMES[game].deal(matchup, outcome.seed, outcome.first)
    state.run()
    for _, move in outcome.moves[: len(outcome.moves) // 2]:
        state.apply(move)
    return state


def microseconds(action: Callable[[], object], repeats: int) -> float:
    def once() -> float:
        started = time.process_time()
        for _ in range(repeats):
            action()
        return (time.process_time() - started) / repeats * 1e6

    return min(once() for _ in range(ROUNDS))


def cloning(game: GameName) -> Figure:
    state = mid_game(game)
    shared = {id(each): each for each in (state.matchup, state.cards, *state.cards.values())}
    clone, deep = microseconds(state.clone, 10_000), microseconds(lambda: copy.deepcopy(state), 20)
    sharing = microseconds(lambda: copy.deepcopy(state, dict(shared)), 200)
    measured = f"{clone:.1f} µs: {deep / clone:.0f} times cheaper than `deepcopy`"
    measured += f" ({sharing / clone:.0f} times, if that shares the cards too)"
    target = f"at least {LEAST_CLONE_SPEED} times"
    return Figure(f"{game}, a mid-game clone", measured, target, deep / clone >= LEAST_CLONE_SPEED)


def peak_megabytes(game: GameName, games: int) -> float:
    # A child's peak starts from its parent's, so a bare interpreter stands between this process and the one measured.
    program = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = subprocess.check_output([sys.executable, "-c", program, *simulate_command(game, games)])
    return int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def memory(game: GameName) -> Figure:
    few, many = peak_megabytes(game, 100), peak_megabytes(game, 10_000)
    is_met = many < MOST_MEGABYTES and many - few < MOST_GROWTH
    label = f"{game}, peak memory over 100 and 10,000 games"
    return Figure(label, f"{few:.1f} and {many:.1f} MB", f"flat, under {MOST_MEGABYTES} MB", is_met)


def main() -> int:
    figures = [*speeds(), *map(cloning, GAME_NAMES), *map(memory, GAME_NAMES)]
    rows = [(each.label, each.measured, markdown.judged(each.target, each.is_met)) for each in figures]
    print(markdown.table(["Figure", "Measured", "Target"], rows))
    return 0 if all(figure.is_met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
