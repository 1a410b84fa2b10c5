"""Dealing a pool into bundles, each of two cards that go together where the pool has such."""

from collections.abc import Mapping

from danbo_tui.core.cards import Card
from danbo_tui.core.rng import Rng
from danbo_tui.draft.building import spare_deck
from danbo_tui.draft.judge import Counts, DeckJudge
from danbo_tui.draft.model import ROUNDS, Bundle, DeckDraft, DraftSetup

ENOUGH_WITHOUT_SPARES = 40
"""With this many other cards to deal, no bundle holds a spare, which anyone may have for nothing."""
LIKE_AMONG = 4
"""A second card is the nearest in worth to the first, of this many. Then bundles differ, and a pick matters."""
SALT = 0xD4AF7
"""Keeps the deal apart from the game's shuffles, which start from the same seed."""


def deal(setup: DraftSetup, pool: Mapping[str, Card]) -> DeckDraft:
    """`pool` is one in which `pool.shortages` finds nothing lacking."""
    judge, rng = DeckJudge(setup.game, pool), Rng(setup.seed ^ SALT)
    spares = spare_deck(judge)
    if spares is None:
        raise ValueError("the pool makes no working deck")
    usable = sorted(judge.usable(Counts(dict.fromkeys(pool, judge.most_copies))))
    others = [card_id for card_id in usable if card_id not in spares]
    is_plenty = len({judge.limit_groups[card_id] for card_id in others}) >= ENOUGH_WITHOUT_SPARES
    dealer = _Dealer(judge, [pool[card_id] for card_id in (others if is_plenty else usable)], rng)
    rounds = [dealer.round() for _ in range(ROUNDS)]
    cards = {card_id: pool[card_id] for card_id in sorted({*spares, *dealer.dealt})}
    first_picker = rng.below(2) if setup.first is None else setup.first
    return DeckDraft(setup, cards, first_picker, rounds, spares)


class _Dealer:
    def __init__(self, judge: DeckJudge, cards: list[Card], rng: Rng) -> None:
        self.dealt = Counts()
        self._judge, self._cards, self._rng = judge, cards, rng
        self._on_table: set[str] = set()

    def round(self) -> list[Bundle]:
        self._on_table.clear()
        bundles = [self._bundle(*kinds) for kinds in self._judge.drafting.kinds]
        self._rng.shuffle(bundles)
        return bundles

    def _bundle(self, first_kind: str, second_kind: str) -> Bundle:
        judge, needs_partner = self._judge, self._judge.drafting.needs_partner
        first = self._shortlist([card for card in self._cards if card.kind == first_kind], self._cards)[0]
        others = [card for card in self._cards if judge.limit_groups[card.id] != judge.limit_groups[first.id]]
        partners = [card for card in others if judge.are_partners(first, card)]
        loners = [card for card in others if not needs_partner(card)]
        seconds = self._shortlist(
            [card for card in partners if card.kind == second_kind and not self.dealt[card.id]],
            partners if needs_partner(first) else [],
            [card for card in (*partners, *loners) if card.kind == second_kind],
            loners,
            others,
        )
        second = min(seconds, key=lambda card: abs(judge.worths[card.id] - judge.worths[first.id]))
        bundle = Bundle(dict(zip((first.id, second.id), judge.drafting.copies, strict=True)))
        self.dealt += bundle
        self._on_table |= bundle.keys()
        return bundle

    def _shortlist(self, *preferences: list[Card]) -> list[Card]:
        """A few of the least dealt cards, from the first of these lists that has any not yet on the table."""
        fresh = ([card for card in cards if card.id not in self._on_table] for cards in preferences)
        cards = next(filter(None, fresh), preferences[-1])
        fewest = min(self.dealt[card.id] for card in cards)
        shortlist = [card for card in cards if self.dealt[card.id] == fewest]
        self._rng.shuffle(shortlist)
        return shortlist[:LIKE_AMONG]
