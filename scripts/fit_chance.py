"""Fits the win chance by self-play, and writes each game's `weights.json`. It needs the `fit` extra.

    python -m scripts.fit_chance

Run it again after changing a feature or the rules of thumb, and then run `benchmarks.chance`.
"""

import argparse
import json
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.self_play import any_shipped_decks, dealt, random_decks, result, starter_decks, turn_starts
from danbo_tui.bots.chance import STAGES, differences, stage_of, weights_file
from danbo_tui.bots.players import POLICIES
from danbo_tui.bots.policy import Features, Policy
from danbo_tui.core.game import Game
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GAME_NAMES, GameName

SEED = 0xF17
"""No benchmark uses it."""
GAMES = {"lbx": 30_000, "musume": 15_000}
MIX = (starter_decks, any_shipped_decks, any_shipped_decks, random_decks, random_decks)
GAMES_A_MATCHUP = 10
SLIP_PERCENT = 20
"""Every third game starts with a few turns in which so many moves are random, since people leave `normal`'s paths."""
STARTER_WEIGHT = 3
"""A game of one starter against the other counts this many times, since most people play those."""
RIDGE = 20
SMOOTHING = 300
"""The penalties on a weight's size, and on its change from one stage to the next."""
TRACES = {"lbx": 0.7, "musume": 0.95}
"""The lambda of TD(lambda): how much of a turn's target comes from beyond the next turn's chance.

A Soukou Musume game has many more turns, and with less the chance is too timid.
"""

Array = NDArray[np.float64]


class Samples(NamedTuple):
    """A row for each turn, in the order played."""

    names: list[str]
    leads: Array
    stages: Array
    """How much each stage counts."""
    results: Array
    is_last: list[bool]
    importance: Array


def self_play(name: GameName, games: int) -> Iterator[tuple[list[Features], float, float]]:
    """Each game's features, turn by turn, its result, and how much it counts."""
    rng = Rng(SEED)
    starters = starter_decks(name, rng).decks
    for number in range(games):
        if number % GAMES_A_MATCHUP == 0:
            matchup = MIX[number // GAMES_A_MATCHUP % len(MIX)](name, rng)
            policy = POLICIES[name](matchup)
        game = dealt(name, matchup, rng)
        if number % 3 == 0:
            _play_carelessly(policy, game, 2 + rng.below(8), rng)
        turns = [policy.features(each) for each in turn_starts(policy, game)]
        yield turns, result(game), STARTER_WEIGHT if matchup.decks == starters else 1


def _play_carelessly(policy: Policy, game: Game, turn: int, rng: Rng) -> None:
    while game.question and game.turn < turn:
        legal = game.shortlist()
        game.apply(rng.choice(legal) if rng.below(100) < SLIP_PERCENT else policy.options(game, legal)[0])


def collect(name: GameName, games: int) -> Samples:
    names, leads, stages, results, is_last, importance = [], [], [], [], [], []
    for turns, won, counts in self_play(name, games):
        for features in turns:
            stage, onward = stage_of(features)
            names = list(features.p1)
            leads.append(np.array(differences(features), dtype=float))
            stages.append([0] * stage + [1 - onward, onward] + [0] * (STAGES - 2 - stage))
            results.append(won)
            is_last.append(features is turns[-1])
            importance.append(counts)
    return Samples(names, np.array(leads), np.array(stages), np.array(results), is_last, np.array(importance))


def fit(samples: Samples, trace: float) -> Array:
    """A row of weights for each feature.

    A logistic regression on who won comes first. A result is mostly luck that came later, so the regression is then
    repeated on targets that blend it with the chances of the turns between.
    """
    spread = samples.leads.std(axis=0) + 1e-9
    leads, count = samples.leads / spread, len(samples.names)
    steps = np.diff(np.eye(STAGES), axis=0)
    penalty = np.kron(RIDGE * np.eye(STAGES) + SMOOTHING * steps.T @ steps, np.eye(count))
    weights, targets = np.zeros((STAGES, count)), samples.results
    for newton_step in range(9):
        chances = 1 / (1 + np.exp(-((leads @ weights.T) * samples.stages).sum(axis=1)))
        if newton_step >= 5:
            targets = _blended(samples, chances, trace)
        slope = (samples.stages.T * samples.importance * (chances - targets)) @ leads
        curvature = penalty + _curvature(leads, samples.stages, samples.importance * chances * (1 - chances))
        weights -= np.linalg.solve(curvature, slope.ravel() + penalty @ weights.ravel()).reshape(weights.shape)
    return np.array((weights / spread).T)


def _curvature(leads: Array, stages: Array, variances: Array) -> Array:
    def block(one: int, other: int) -> Array:
        shares = stages[:, one] * stages[:, other] * variances
        rows = leads[shares > 0]
        return np.array((rows.T * shares[shares > 0]) @ rows)

    return np.block([[block(one, other) for other in range(STAGES)] for one in range(STAGES)])


def _blended(samples: Samples, chances: Array, trace: float) -> Array:
    targets = samples.results.copy()
    for turn in reversed(range(len(targets))):
        if not samples.is_last[turn]:
            targets[turn] = (1 - trace) * chances[turn + 1] + trace * targets[turn + 1]
    return targets


def write(name: GameName, names: list[str], weights: Array) -> None:
    lines = [f'  "{feature}": {json.dumps(row)}' for feature, row in zip(names, weights.round(4).tolist(), strict=True)]
    weights_file(name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the win chance.")
    parser.add_argument("--game", choices=GAME_NAMES, help="only this game")
    asked = parser.parse_args()
    for name in [asked.game] if asked.game else GAME_NAMES:
        samples = collect(name, GAMES[name])
        write(name, samples.names, fit(samples, TRACES[name]))
        print(f"{weights_file(name)}: {GAMES[name]:,} games, {len(samples.results):,} turns")


if __name__ == "__main__":
    main()
