"""Finding the deck that a model likes best. No game is played here."""

from collections.abc import Callable

import numpy as np

from danbo_tui.deck_search.choices import Counts
from danbo_tui.deck_search.model import Model


def promise(model: Model, deck: Counts) -> list[float]:
    """How often each card should be tried in `deck`: more the better it may be, given how little is known of it."""
    worths = np.array(list(model.worths(deck).values()))
    hopes = worths + model.errors
    weights: list[float] = np.exp(np.minimum(hopes / np.hypot(worths.std() / 2, model.errors), 1.5)).tolist()
    return weights


def climb(model: Model, deck: Counts, steps: int, penalty: Callable[[Counts], float]) -> Counts:
    """Tries random swaps, and keeps each that raises the deck's score less its penalty."""
    choices, weights = model.choices, promise(model, deck)
    best = model.score(deck) - penalty(deck)
    for _ in range(steps):
        other = choices.swapped(deck, choices.random.choice((1, 1, 2, 3, 4, 6)), weights)
        if (score := model.score(other) - penalty(other)) > best and choices.is_legal(other):
            deck, best = other, score
    return deck
