"""The chance of winning a game from where it stands.

The log odds are a weighted sum of the differences between the two seats' features. Each feature has a weight for each
of a few stages of the game, and between two stages the sums are blended. `scripts/fit_chance.py` writes the weights.
"""

import json
from functools import cache
from math import tanh
from operator import mul, sub
from pathlib import Path

from danbo_tui.bots.policy import Features, Policy
from danbo_tui.core.game import Game
from danbo_tui.core.seats import P1, SEAT_NAMES, Seat
from danbo_tui.core.words import GameName

STAGES = 5
SUREST = 0.995
"""Even the best position is worth less than a win in hand."""


def win_chance(policy: Policy, game: Game, seat: Seat) -> float:
    """The chance from 0 to 1 that `seat` wins if `normal` plays both sides. A draw counts as half.

    `game` is over, or rests at the first question of a turn. Both hands are read, but never the order of a deck.
    """
    if game.winner is not None:
        return 0.5 if game.winner == "draw" else float(game.winner == SEAT_NAMES[seat])
    features = policy.features(game)
    leads, (stage, onward), weights = differences(features), stage_of(features), _weights(game.name)
    before, after = sum(map(mul, leads, weights[stage])), sum(map(mul, leads, weights[stage + 1]))
    log_odds = before + onward * (after - before)
    return 0.5 + (SUREST - 0.5) * tanh((log_odds if seat == P1 else -log_odds) / 2)


def differences(features: Features) -> list[float]:
    """How far p1 is ahead in each feature."""
    return list(map(sub, features.p1.values(), features.p2.values()))


def stage_of(features: Features) -> tuple[int, float]:
    """The stage that the game has passed, and how far it is towards the next, from 0 to 1."""
    reached = max(0, min(features.progress, 1)) * (STAGES - 1)
    stage = min(int(reached), STAGES - 2)
    return stage, reached - stage


def weights_file(game: GameName) -> Path:
    """A JSON object that gives each feature, in order, its weight at each stage."""
    return Path(__file__).parent / game / "weights.json"


@cache
def _weights(game: GameName) -> list[tuple[float, ...]]:
    return list(zip(*json.loads(weights_file(game).read_text(encoding="utf-8")).values(), strict=True))
