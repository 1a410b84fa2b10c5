"""How the builder describes each game's cards and decks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from danbo_tui.core.words import GameName, fold
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder import lbx, musume
from danbo_tui.ui.screens.builder.charts import Chart
from danbo_tui.ui.screens.builder.columns import CardT, Column


class DeckDescriber(NamedTuple, Generic[CardT]):
    filters: Mapping[str, Sequence[str]]
    """The keys of a card that can be filtered on, with their values. Kinds are in the order of a deck list."""
    columns: Sequence[Column[CardT]]
    """What tells one card from another in a list."""
    orders: Mapping[str, Callable[[CardT], tuple[int, ...]]]
    """The keys that a list can be sorted by, besides number and name. Each is among the `builder.order` messages."""
    start_warning: Callable[[Sequence[CardT], Translator], str]
    """A sentence, if the deck often has nothing to play on turn 1."""
    charts: Callable[[Sequence[CardT], Translator], list[Chart]]
    hand_verdict: Callable[[Sequence[CardT], Translator], str]
    """How good an opening hand is, in a sentence."""
    function_list: Callable[[Iterable[CardT], Translator], Mapping[str, Mapping[str, Sequence[CardT]]]] | None = None
    """The cards by machine and then by function, for a game that has such a reference list."""

    def in_order(self, cards: Iterable[CardT], order: str, say: Translator) -> list[CardT]:
        """By `number`, the cards stay as they come."""
        if order == "name":
            return sorted(cards, key=lambda card: fold(card.name.in_language(say.language)))
        return sorted(cards, key=self.orders[order]) if order in self.orders else list(cards)


DESCRIBERS: dict[GameName, DeckDescriber[Any]] = {
    "lbx": DeckDescriber(
        lbx.FILTERS, lbx.COLUMNS, lbx.ORDERS, lbx.start_warning, lbx.charts, lbx.hand_verdict, lbx.function_list
    ),
    "musume": DeckDescriber(
        musume.FILTERS, musume.COLUMNS, musume.ORDERS, musume.start_warning, musume.charts, musume.hand_verdict
    ),
}
