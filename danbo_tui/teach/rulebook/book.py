"""Reads the rulebook from the TOML files beside this one."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from danbo_tui.core.words import GAME_NAMES, GameName, Language, fold

Source = Literal["summary", "publisher", "ruling"]
"""Where a statement comes from: a published summary of the rules, the publisher, or our own decision."""


class Translated(NamedTuple):
    """One text in both languages. A message that is given it picks its own language."""

    en: str
    ja: str

    def in_language(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en


class Part(NamedTuple):
    source: Source
    text: Translated


class Rule(NamedTuple):
    number: str
    game: GameName | None
    """None for a ruling that holds in both games."""
    title: Translated
    parts: tuple[Part, ...]
    example: Translated
    note: Translated
    """A line or two for the table, the first time that the rule comes up. It says so where it states a ruling."""
    keywords: tuple[str, ...]
    """Words from other card games that players search for, such as `mulligan`."""


class GlossaryTerm(NamedTuple):
    name: Translated
    reading: str
    """In kana, for a Japanese name that has kanji."""
    is_easy: bool
    """Whether a child can read the name, so that only the glossary shows its kana."""
    meaning: Translated
    rules: tuple[str, ...]


def _text_of(name: str) -> str:
    return (Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8")


GLOSSARY = tuple(
    GlossaryTerm(
        Translated(**term["name"]),
        term.get("reading", ""),
        term.get("easy", False),
        Translated(**term["meaning"]),
        tuple(term["rules"]),
    )
    for term in tomllib.loads(_text_of("glossary"))["terms"]
)

_READINGS = {term.name.ja: term.reading for term in GLOSSARY if term.reading and not term.is_easy}
# The longest term that fits, and never a shorter one in its place: 控え戦場 before 控え.
_NEEDS_READING = re.compile(f"(?>{'|'.join(sorted(_READINGS, key=len, reverse=True))})(?!（)")
MOST_READINGS = 3
"""In one text. More make it harder to read, and the three attributes come together."""


def with_readings(written: dict[str, str], met: set[str]) -> Translated:
    """Puts the kana after each term that isn't in `met` yet, and adds those terms to `met`."""
    limit = len(met) + MOST_READINGS

    def annotate(found: re.Match[str]) -> str:
        term = found[0]
        if len(met) == limit or any(known.startswith(term) for known in met):
            return term
        met.add(term)
        # Katakana at a term's end needs no reading: 必殺（ひっさつ）ファンクション.
        ending = "".join(re.findall("[ァ-ヶー]+$", term))
        return f"{term.removesuffix(ending)}（{_READINGS[term].removesuffix(ending)}）{ending}"

    return Translated(written["en"], _NEEDS_READING.sub(annotate, written["ja"]))


def _read_rules(game: GameName | None) -> Iterator[Rule]:
    for written in tomllib.loads(_text_of(game or "general"))["rules"]:
        met: set[str] = set()
        parts = tuple(Part(part["source"], with_readings(part["text"], met)) for part in written["parts"])
        example, note = with_readings(written["example"], met), with_readings(written["note"], set())
        title, keywords = Translated(**written["title"]), tuple(written.get("keywords", ()))
        yield Rule(written["number"], game, title, parts, example, note, keywords)


RULES = {each.number: each for game in GAME_NAMES for each in _read_rules(game)}
"""The numbered rules of the two games, which the engines cite."""
GENERAL = tuple(_read_rules(None))
BOOK = RULES | {each.number: each for each in GENERAL}


def rule(number: str) -> Rule:
    """`L8`, however it is typed. Raises KeyError."""
    return BOOK[fold(number).upper()]


def rules_of(game: GameName) -> list[Rule]:
    return [each for each in RULES.values() if each.game == game]
