"""Making a deck that works out of a player's picks, with as few spares as will do."""

from collections.abc import Mapping
from statistics import median

from danbo_tui.draft.judge import Counts, DeckJudge

SPARE_PENALTY = 0.1
"""More than any card is worth: a player expects to find their picks in their deck."""


def working_deck(judge: DeckJudge, picks: Counts, spares: Mapping[str, int]) -> Counts | None:
    """A legal deck that works, or None if none was found. Of spares that help equally, the earlier is taken."""
    offered, waiting = picks.copy(), dict(spares)
    while True:
        fit = judge.usable(judge.within_limits(offered))
        if fit.total() >= judge.size and not judge.missing(fit) and (deck := _cut_to_size(judge, fit, picks)):
            return deck
        if not waiting:
            return None
        spare = _next_spare(judge, fit, waiting)
        offered[spare] += waiting.pop(spare)


def _next_spare(judge: DeckJudge, deck: Counts, waiting: Mapping[str, int]) -> str:
    """The first that brings the deck nearer to a minimum, or else just the first."""
    missing = judge.missing(deck)
    helpful = (spare for spare in waiting if missing and judge.missing(deck + Counts([spare])) < missing)
    return next(helpful, next(iter(waiting)))


def _cut_to_size(judge: DeckJudge, deck: Counts, picks: Counts) -> Counts | None:
    """Leaves out the least useful copy, again and again. Cards that depended on it go with it."""
    while deck.total() > judge.size:
        options = sorted(
            (deck - Counts([card_id]) for card_id in deck),
            key=lambda cut: SPARE_PENALTY * (cut - picks).total() - judge.score(cut),
        )
        cuts = (cut for cut in map(judge.usable, options) if cut.total() >= judge.size and not judge.missing(cut))
        if (cut := next(cuts, None)) is None:
            return None
        deck = cut
    return deck


def spare_deck(judge: DeckJudge) -> Counts | None:
    """A working deck of ordinary cards. With these for spares, no picks can fail to make a deck.

    The best cards and the worst are left for the bundles, where the difference between them makes a pick matter.
    """
    usable = judge.usable(Counts(dict.fromkeys(judge.cards, judge.most_copies)))
    ordinary = median([judge.worths[card_id] for card_id in usable] or [0])

    def oddness(card_id: str) -> tuple[bool, float, str]:
        return judge.drafting.needs_partner(judge.cards[card_id]), abs(judge.worths[card_id] - ordinary), card_id

    return working_deck(judge, Counts(), dict.fromkeys(sorted(usable, key=oddness), judge.most_copies))
