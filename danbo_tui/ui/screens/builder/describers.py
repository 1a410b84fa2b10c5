"""How the builder describes each game's cards and decks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from danbo_tui.core.cards import Card
from danbo_tui.core.words import GameName
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder import lbx, musume
from danbo_tui.ui.screens.builder.charts import Chart

CardT = TypeVar("CardT", bound=Card)


class DeckDescriber(NamedTuple, Generic[CardT]):
    filters: Mapping[str, Sequence[str]]
    """The keys of a card that can be filtered on, with their values. Kinds are in the order of a deck list."""
    brief: Callable[[CardT, Translator], str]
    """The few characters that tell a card from its namesakes in a list."""
    charts: Callable[[Sequence[CardT], Translator], list[Chart]]
    hand_verdict: Callable[[Sequence[CardT], Translator], str]
    """How good an opening hand is, in a sentence."""
    function_list: Callable[[Iterable[CardT], Translator], Mapping[str, Mapping[str, Sequence[CardT]]]] | None = None
    """The cards by machine and then by function, for a game that has such a reference list."""


DESCRIBERS: dict[GameName, DeckDescriber[Any]] = {
    "lbx": DeckDescriber(lbx.FILTERS, lbx.brief, lbx.charts, lbx.hand_verdict, lbx.function_list),
    "musume": DeckDescriber(musume.FILTERS, musume.brief, musume.charts, musume.hand_verdict),
}
