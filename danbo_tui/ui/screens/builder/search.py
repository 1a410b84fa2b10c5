"""Finding cards by their words, in either language, and by kind, attribute and colour."""

from collections.abc import Mapping
from functools import cached_property

from danbo_tui.core.cards import Card
from danbo_tui.core.words import LANGUAGES, fold
from danbo_tui.text.cards import plain_text
from danbo_tui.text.translator import Translator

# Children type hiragana where a name has katakana, and leave out the dots and dashes.
_LOOSELY = {**{code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}, ord("・"): None, ord("-"): None}


def _loose(text: str) -> str:
    return fold(text).translate(_LOOSELY)


class CardSearch:
    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._cards = list(cards.values())

    def find(self, words: str, filters: Mapping[str, str | None]) -> list[Card]:
        """The cards that have every word and fit every filter that is set. Those with the words in their name lead."""
        wanted = _loose(words).split()
        named, others = [], []
        for card in self._cards:
            if all(value in (None, getattr(card, key, None)) for key, value in filters.items()):
                if all(word in self._names[card.id] for word in wanted):
                    named.append(card)
                elif all(word in self._texts[card.id] for word in wanted):
                    others.append(card)
        return named + others

    @cached_property
    def _names(self) -> dict[str, str]:
        return {card.id: _loose(f"{card.name.en} {card.name.ja}") for card in self._cards}

    @cached_property
    def _texts(self) -> dict[str, str]:
        translators = [Translator(language) for language in LANGUAGES]
        return {card.id: _loose(" ".join(plain_text(card, say) for say in translators)) for card in self._cards}
