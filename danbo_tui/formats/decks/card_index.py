"""Finds cards by what people call them: an id, a name in either language, or both."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain, pairwise
from unicodedata import normalize

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import plain_word
from danbo_tui.formats.decks.deck_phrases import halves, plain, unwrapped
from danbo_tui.formats.problems import nearest

MOST_COMPARED = 10
_FACTS = ("kind", "rarity", "attribute", "color")
_SPACE_IN_JAPANESE = re.compile(r"(?<=[\u3000-\u9fff]) | (?=[\u3000-\u9fff])")
_NUMBER_SIGN = re.compile(r"^(?:#|no\. ?)")
_WORD = re.compile(r"[^\W_]+")
_EDGE = r"(?:(?<![a-z])|(?![a-z]))"
_SET_AND_SERIAL = re.compile(r"(.+?)[-_/]?([0-9]+)")


class CardIndex:
    """Looks up text that has been through `plain`, and gives every card id that fits."""

    def __init__(self, cards: Mapping[str, Card]) -> None:
        self.cards = cards
        card_ids = [(_key(plain(card_id)), card_id) for card_id in cards]
        names = [(_key(plain(name)), card_id) for card_id, card in cards.items() for name in card.name.spellings]
        self._ids, self._names = _grouped(card_ids), _grouped(names)
        self._unaccented = _grouped((_unaccented(key), card_id) for key, card_id in (*card_ids, *names))
        self._by_start = _grouped((key[:2], key) for key in self._unaccented)

    def with_id(self, text: str) -> list[str]:
        return self._ids.get(_key(text)) or self._ids.get(_key(_NUMBER_SIGN.sub("", unwrapped(text))), [])

    def called(self, text: str) -> list[str]:
        """By one id or one name. Accents count only where they tell two cards apart."""
        whole, bare = _key(text), _key(unwrapped(text))
        exact = self.with_id(text) or self._names.get(whole) or self._names.get(bare)
        return exact or self._unaccented.get(_unaccented(whole)) or self._unaccented.get(_unaccented(bare), [])

    def find(self, text: str) -> list[str]:
        """Also by two of them together: `TIN-001 Tin Lancer`, `Tin Lancer (TIN-001)`, `Tin Lancer / ブリキ槍兵`."""
        if found := self.called(text):
            return found
        for left, right in (*halves(text), *halves(unwrapped(text))):
            if (first := self.called(left)) and (both := [card for card in self.called(right) if card in first]):
                return both
        return []

    def spellings_in(self, text: str) -> list[str]:
        """The names and ids that occur in `text`, even inside a word."""
        text = _unaccented(_key(text))
        starts = sorted(self._by_start.keys() & {*_letter_pairs(text), *text})
        return [key for start in starts for key in self._by_start[start] if key in text]

    def mentions(self, text: str) -> tuple[list[list[str]], str]:
        """The cards that fit each name or id among the words of `text`, and the text that is left."""
        found, rest = [], _unaccented(_key(text))
        for spelling in sorted(self.spellings_in(text), key=len, reverse=True):
            pattern = rf"{_EDGE}{re.escape(spelling)}(?:{_EDGE}|(?=x[0-9]))"
            if not spelling.isdecimal() and re.search(pattern, rest):
                found.append(self._unaccented[spelling])
                rest = re.sub(pattern, " ", rest)
        return found, rest

    def describes(self, text: str, card_id: str) -> bool:
        """Whether `text` is only the card's set, kind, rarity, attribute or colour. Its serial may follow its set."""
        words = rest = " ".join(str(plain_word(word)) for word in _WORD.findall(text))
        facts = {plain(getattr(self.cards[card_id], key, None) or "") for key in _FACTS}
        if parts := _SET_AND_SERIAL.fullmatch(plain(card_id)):
            rest = re.sub(rf"\b{' '.join(_WORD.findall(parts[1]))}(?: 0*{int(parts[2])})?\b", "", words)
        return bool(words) and facts.issuperset(rest.split())

    def suggest(self, text: str, likeness: float = 0.6) -> str | None:
        """The name or the id most like `text`. Comparing is slow, so only those that share most letters are."""
        shared = Counter(chain.from_iterable(self._by_letter_pair.get(pair, ()) for pair in _letter_pairs(text)))
        return nearest(unwrapped(text), (spelling for spelling, _ in shared.most_common(MOST_COMPARED)), likeness)

    @cached_property
    def _by_letter_pair(self) -> dict[str, list[str]]:
        spellings = (spelling for card in self.cards.values() for spelling in (card.id, card.name.en, card.name.ja))
        return _grouped((pair, each) for each in sorted(spellings, key=len) for pair in _letter_pairs(plain(each)))


def _key(text: str) -> str:
    return text if text.isascii() else _SPACE_IN_JAPANESE.sub("", text)


def _unaccented(text: str) -> str:
    return text if text.isascii() else normalize("NFC", re.sub("[\u0300-\u036f]", "", normalize("NFD", text)))


def _letter_pairs(text: str) -> list[str]:
    return list(map("".join, pairwise(f" {text} ")))


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, value in dict.fromkeys(pairs):
        groups[key].append(value)
    return dict(groups)
