"""Completing a draft around the cards in it, from what is already known of the cards."""

from collections import Counter
from collections.abc import Collection
from random import Random

from danbo_tui.deck_search.choices import Choices, Counts
from danbo_tui.deck_search.climb import climb
from danbo_tui.deck_search.model import Model, fitted_weights
from danbo_tui.formats.decks.decks import DeckList

CLIMB_STEPS = 2500
PARTNER_BONUS = 0.006
"""What a copy gains by going with a card that the player chose."""


def favourites_of(draft: DeckList) -> dict[str, int]:
    """A draft of a few cards, each with all the copies allowed, so that it turns up in a game. Else nothing."""
    choices = Choices(draft, {}, Random(0))
    core = Counter({number: copies for number, copies in draft.cards.items() if number in choices.cards})
    if len(core) * choices.building.most_copies > choices.size / 2:
        return {}
    for number in core:
        while core[number] < choices.building.most_copies and choices.filled(core + Counter([number])):
            core[number] += 1
    return core


def fill(draft: DeckList, seed: int = 1, among: Collection[str] | None = None) -> dict[str, int] | None:
    """A legal deck that holds the draft and its favourites. None if there is none, as with too many cards or copies."""
    core = Counter(favourites_of(draft) or draft.cards)
    choices = Choices(draft, core, Random(seed), among)
    if (deck := choices.filled(core)) is None:
        return None
    partners = {other for number in core for other in choices.partners(number)}
    partners |= {other for other in choices.numbers if not core.keys().isdisjoint(choices.partners(other))}

    def penalty(deck: Counts) -> float:
        return -PARTNER_BONUS * sum(copies for number, copies in deck.items() if number in partners)

    return dict(sorted(climb(Model(choices, fitted_weights(draft.game)), deck, CLIMB_STEPS, penalty).items()))
