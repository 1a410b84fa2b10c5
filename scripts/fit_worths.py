"""Fits what each shipped card is worth in an ordinary deck, which a short deck search and Fill the rest start from.

    python -m scripts.fit_worths lbx

It writes `danbo_tui/deck_search/GAME_weights.json`. Run it again when cards or `normal` change.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from random import Random

from danbo_tui.bots.parallel import cores, in_parallel
from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.deck_search.choices import Choices
from danbo_tui.deck_search.model import Model, weights_file
from danbo_tui.deck_search.search import DECKS_PER_TRIAL
from danbo_tui.deck_search.trials import GAMES_PER_DECK, Trial, Trials
from danbo_tui.formats.decks.decks import shipped_decks

VARIATION = 0.6
"""Each deck is a shipped one with this share of its cards swapped at random."""


def fit(game: GameName, games: int, seed: int, jobs: int) -> dict[str, float]:
    decks = shipped_decks(game)
    choices = Choices(decks[0], {}, Random(seed))
    model = Model(choices, {})

    def trials() -> Iterator[Trial]:
        for number in range(games // (DECKS_PER_TRIAL * GAMES_PER_DECK)):
            base, copies = Counter(choices.random.choice(decks).cards), round(VARIATION * choices.size)
            yield Trial(number, [choices.varied(base, copies) for _ in range(DECKS_PER_TRIAL)], base)

    with in_parallel(Trials(decks[0], decks, choices.cards, seed).play, jobs) as run:
        for trial, played in run(trials()):
            model.learn(trial.decks, [each.score for each in played])
    model.fit()
    return {name: round(float(weight), 4) for name, weight in sorted(zip(model.names, model.weights, strict=True))}


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the worth of each shipped card.")
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--games", type=int, default=20000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    weights = fit(asked.game, asked.games, asked.seed, asked.jobs)
    weights_file(asked.game).write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
