"""Finds cards by what people call them: a number, a name in either language, or both."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import plain_word
from danbo_tui.core.words import fold
from danbo_tui.files.problems import nearest

# What word processors and Japanese keyboards put in place of a hyphen or a quote, and what has no width at all.
_LOOKALIKES = str.maketrans("‐‑‒–—―−‘’“”〜·", "-------''\"\"~・", "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f")
_LONG_VOWEL_AS_HYPHEN = re.compile(r"(?<=[a-z0-9])ー(?=[a-z0-9])")
_SPACE_IN_JAPANESE = re.compile(r"(?<=[\u3000-\u9fff]) | (?=[\u3000-\u9fff])")
_BRACKETS = ("《》", "「」", "『』", "【】", "〈〉", "〔〕", "≪≫", "«»", "[]", "()", "<>", '""', "''", "**", "__", "``")
_LOOSE = str.maketrans("", "", ' "')
MOST_CUTS = 16
_BETWEEN = " :/|-"
_PART_ENDS = re.compile(r"[ :/|(\[《「『【]|(?<=[)\]》」』】])|(?<=[0-9])(?=[^\x00-\x7f])")
_NUMBER_SIGN = re.compile(r"^(?:#|no\. ?)")
_WORD = re.compile(r"[^\W_]+")
_EDGE = r"(?:(?<![a-z])|(?![a-z]))"
_SET_AND_SERIAL = re.compile(r"(.+?)[-_/]?([0-9]+)")


def plain(text: str) -> str:
    """`fold`, and one spelling for punctuation that looks alike."""
    return _LONG_VOWEL_AS_HYPHEN.sub("-", fold(text.translate(_LOOKALIKES)).translate(_LOOKALIKES))


def unwrapped(text: str) -> str:
    """`text` without the brackets or quotes around it."""
    while len(text) > 2 and text[0] + text[-1] in _BRACKETS:
        text = text[1:-1].strip()
    return text


def _key(text: str) -> str:
    return _SPACE_IN_JAPANESE.sub("", text)


class CardIndex:
    """Its methods take text that has been through `plain`, and give every card number that fits."""

    def __init__(self, cards: Mapping[str, Card]) -> None:
        self.cards = cards

    @cached_property
    def _numbers(self) -> dict[str, list[str]]:
        numbers: dict[str, list[str]] = {}
        for number in self.cards:
            numbers.setdefault(_key(plain(number)), []).append(number)
        return numbers

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for number, card in self.cards.items():
            for key in {_key(plain(card.name.en)), _key(plain(card.name.ja))}:
                names.setdefault(key, []).append(number)
        return names

    @cached_property
    def _squeezed(self) -> set[str]:
        return {key.translate(_LOOSE) for key in (*self._numbers, *self._names)}

    def may_name_card(self, text: str) -> bool:
        """A quick look, which spares most lines that are not cards the search for their parts."""
        squeezed = text.translate(_LOOSE)
        return any(key in squeezed for key in self._squeezed)

    def numbered(self, text: str) -> list[str]:
        return self._numbers.get(_key(text)) or self._numbers.get(_key(_NUMBER_SIGN.sub("", unwrapped(text))), [])

    def called(self, text: str) -> list[str]:
        """By one number or one name."""
        return self.numbered(text) or self._names.get(_key(text)) or self._names.get(_key(unwrapped(text)), [])

    def find(self, text: str) -> list[str]:
        """Also by two of them together: `TIN-001 Tin Lancer`, `Tin Lancer (TIN-001)`, `Tin Lancer / ブリキ槍兵`."""
        if found := self.called(text):
            return found
        for left, right in (*halves(text), *halves(unwrapped(text))):
            if (first := self.called(left)) and (both := [card for card in self.called(right) if card in first]):
                return both
        return []

    def described(self, text: str) -> list[str]:
        """Also by a name beside things that are true of the card: `Twin (TIN) 11`, `[TIN] Twin`, `Twin (red)`."""
        if found := self.find(text):
            return found
        for left, right in halves(text):
            for name, remark in ((left, right), (right, left)):
                if found := [card for card in self.called(name) if _is_true_of(self.cards[card], remark)]:
                    return found
        return []

    def without_cards(self, text: str) -> str:
        """`text` with every card's name and number taken out, wherever they stand."""
        text = _key(text)
        within = (each for each in (*self._names, *self._numbers) if each in text and not each.isdecimal())
        for spelling in sorted(within, key=len, reverse=True):
            text = re.sub(rf"{_EDGE}{re.escape(spelling)}(?:{_EDGE}|(?=x[0-9]))", " ", text)
        return text

    def mentions_card(self, text: str) -> bool:
        return self.without_cards(text) != _key(text)

    def suggest(self, text: str, likeness: float = 0.6) -> str | None:
        """The name or the number that is most like `text`."""
        spellings = [spelling for card in self.cards.values() for spelling in (card.id, card.name.en, card.name.ja)]
        return nearest(unwrapped(text), spellings, likeness)


def _is_true_of(card: Card, remark: str) -> bool:
    """Whether `remark` is only the card's set, kind, rarity, attribute or colour. Its serial may follow its set."""
    words = " ".join(str(plain_word(word)) for word in _WORD.findall(remark))
    facts = {plain(getattr(card, key, None) or "") for key in ("kind", "rarity", "attribute", "color")}
    if not words:
        return False
    if parts := _SET_AND_SERIAL.fullmatch(plain(card.id)):
        words = re.sub(rf"\b{' '.join(_WORD.findall(parts[1]))}(?: 0*{int(parts[2])})?\b", "", words)
    return facts.issuperset(words.split())


def halves(text: str) -> Iterator[tuple[str, str]]:
    """The ways to cut `text` in two between words, as far as a name can reach."""
    for cut in islice(_PART_ENDS.finditer(text), MOST_CUTS):
        left, right = text[: cut.start()].strip(_BETWEEN), text[cut.start() :].strip(_BETWEEN)
        if left and right:
            yield left, right
