"""A ridge regression of a deck's results on its card counts and traits."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from danbo_tui.core.words import GameName
from danbo_tui.deck_search.choices import Choices, Counts
from danbo_tui.deck_search.deck_building import UNUSABLE

Vector = NDArray[np.float64]

NOISE = 0.24
"""The standard deviation of a deck's score in one trial."""
UNKNOWN_SPREAD = 0.012
KNOWN_SPREAD = 0.005
"""The standard deviation of one copy's worth: of a card that is new to us, and around a fitted weight."""


class Model:
    """`known` has the weights that were fitted beforehand, for a short search to start from."""

    def __init__(self, choices: Choices, known: Mapping[str, float]) -> None:
        self.choices = choices
        self.names = [*choices.numbers, *choices.traits(Counter())]
        self._column = {name: column for column, name in enumerate(self.names)}
        self._prior = np.array([known.get(name, -UNKNOWN_SPREAD if name == UNUSABLE else 0) for name in self.names])
        self._ridge = (
            np.array([NOISE / (KNOWN_SPREAD if name in known else UNKNOWN_SPREAD) for name in self.names]) ** 2
        )
        self._squares = np.zeros((len(self.names), len(self.names)))
        self._products = np.zeros(len(self.names))
        self.fit()

    def learn(self, decks: Sequence[Counts], scores: Sequence[float]) -> None:
        """From decks that met the same opponent and the same shuffles. Only the differences between them count."""
        rows = np.array([self._row(deck) for deck in decks])
        rows -= rows.mean(axis=0)
        self._squares += rows.T @ rows
        self._products += rows.T @ np.array(scores)

    def forget(self, share: float) -> None:
        """A card's worth depends on the deck around it, so what was learnt of other decks counts for less."""
        self._squares *= 1 - share
        self._products *= 1 - share

    def fit(self) -> None:
        inverse = np.linalg.inv(self._squares + np.diag(self._ridge))
        self.weights: Vector = inverse @ (self._products + self._ridge * self._prior)
        self.errors: Vector = NOISE * np.sqrt(inverse.diagonal()[: len(self.choices.numbers)])
        """The standard error of each card's weight."""

    def score(self, deck: Counts) -> float:
        """Only the difference between two decks' scores means anything."""
        return float(self._row(deck) @ self.weights)

    def worths(self, deck: Counts) -> dict[str, float]:
        """What each card's last copy adds to `deck`, or its first would, over the deck's average card.

        A card from outside is taken to come with somebody to use it.
        """
        whole, worths = self._row(deck), {}
        for number in self.choices.numbers:
            one = Counter([number])
            change = whole - self._row(deck - one) if deck[number] else self._row(deck + one) - whole
            if not deck[number]:
                change[self._column[UNUSABLE]] = min(0, change[self._column[UNUSABLE]])
            worths[number] = float(change @ self.weights)
        average = sum(worths[number] * copies for number, copies in deck.items()) / deck.total()
        return {number: worth - average for number, worth in worths.items()}

    def _row(self, deck: Counts) -> Vector:
        row = np.zeros(len(self.names))
        for number, copies in deck.items():
            row[self._column[number]] = copies
        row[len(self.choices.numbers) :] = list(self.choices.traits(deck).values())
        return row


def weights_file(game: GameName) -> Path:
    """A JSON object with a weight for each shipped card and each trait. `scripts/fit_worths.py` writes it."""
    return Path(__file__).parent / f"{game}_weights.json"


@cache
def fitted_weights(game: GameName) -> dict[str, float]:
    weights: dict[str, float] = json.loads(weights_file(game).read_text(encoding="utf-8"))
    return weights
