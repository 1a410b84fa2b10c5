"""Taking a test's swaps, in a deck that may have been edited since."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from danbo_tui.deck_search.report import Swap


def swapped(cards: Mapping[str, int], swaps: Iterable[Swap]) -> dict[str, int] | None:
    """None if the deck lacks the copies to take out."""
    counts = Counter(cards)
    for remove, add, copies in swaps:
        counts[remove] -= copies
        counts[add] += copies
    return None if any(count < 0 for count in counts.values()) else dict(+counts)


def reverse(swap: Swap) -> Swap:
    return Swap(swap.add, swap.remove, swap.copies)


def taken_swaps(swaps: Sequence[Swap], tested: Mapping[str, int], now: Mapping[str, int]) -> Sequence[Swap]:
    """The most swaps that the change from `tested` to `now` holds. Read from the cards, it stays true after an undo."""
    gone, come = Counter(tested) - Counter(now), Counter(now) - Counter(tested)

    def are_held(some: Sequence[Swap]) -> bool:
        removed = Counter(swap.remove for swap in some for _ in range(swap.copies))
        added = Counter(swap.add for swap in some for _ in range(swap.copies))
        return removed <= gone and added <= come

    likely = [swap for swap in swaps if are_held([swap])]
    return next(filter(are_held, (some for size in range(len(likely), -1, -1) for some in combinations(likely, size))))
