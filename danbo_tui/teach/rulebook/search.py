"""Finding rules and terms by words of either language."""

import re
from collections.abc import Iterable

from danbo_tui.core.words import fold
from danbo_tui.teach.rulebook.book import BOOK, GLOSSARY, GlossaryTerm, Rule

_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_READING = re.compile(r"\([ぁ-ゖ]+\)")


def _plain(text: str) -> str:
    """The form in which text is searched: width, letter case and the kind of kana make no difference."""
    return fold(text).translate(_KATAKANA_AS_HIRAGANA)


def _holds(texts: Iterable[str], query: str) -> bool:
    text = _plain(" ".join(texts))
    # A reading must not hide a phrase that it stands in the middle of.
    text += " " + _READING.sub("", text)
    return all(word in text for word in _plain(query).split())


def search_terms(query: str) -> list[GlossaryTerm]:
    """The terms whose names hold every word of `query`."""
    return [term for term in GLOSSARY if _holds((*term.name, term.reading), query)]


def search_rules(query: str) -> list[Rule]:
    """The rules that hold every word of `query`: by number, then title or keyword, a term they explain, their text."""
    explaining = {number for term in search_terms(query) for number in term.rules}
    ranked: list[tuple[tuple[bool, ...], Rule]] = []
    for rule in BOOK.values():
        text = (rule.number, *rule.title, *rule.example, *(words for part in rule.parts for words in part.text))
        is_number = fold(rule.number) == fold(query)
        is_named = _holds((*rule.title, *rule.keywords), query)
        matches = (is_number, is_named, rule.number in explaining, _holds(text, query))
        if any(matches):
            ranked.append((matches[:3] if query.strip() else (), rule))
    return [rule for _, rule in sorted(ranked, key=lambda entry: entry[0], reverse=True)]
