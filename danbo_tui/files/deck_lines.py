"""Reads one line of a deck list as cards, be it a phrase or a row of a table."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from danbo_tui.files import deck_phrases as phrases
from danbo_tui.files.card_index import CardIndex, halves, plain

_SEPARATORS = "\t|,;，、/／"
_AS_WRITTEN = re.compile(r"([0-9]{1,2}) (\S+) (.+)")
_COUNT_TITLE = re.compile(
    r"(?:card |deck )?(?:count|qty\.?|quantity|copies|amount)|in deck|(?:number|no\.?|#) of \w+"
    r"|(?:採用|投入)?枚数|数量?|個数"
)
_CARD_TITLE = re.compile(
    r"(?:card[ _]?|english |japanese )?(?:name|number|no\.?|id|code)(?: ?\(.*\)|[ _]\w\w)?|cards?|#"
    r"|(?:カード)?(?:名前?|名称|番号|ナンバー|no\.?|id)|カード|型番"
)


class Entry(NamedTuple):
    """Copies of a card. It is well formed if there is one card and a count."""

    copies: int | None
    cards: list[str]
    written: str
    agreed: bool = True
    """Whether `cards` all fit the words, rather than each fitting a different part of them."""


@dataclass(frozen=True)
class Columns:
    """What a table's first row says of the rows below it."""

    count: int | None = None
    cards: tuple[int, ...] = ()

    @classmethod
    def of(cls, line: str) -> "Columns | None":
        for cells in rows(line):
            counts = [place for place, cell in enumerate(cells) if _COUNT_TITLE.fullmatch(cell)]
            cards = tuple(place for place, cell in enumerate(cells) if _CARD_TITLE.fullmatch(cell))
            if (counts or cards) and not any(cell.isdecimal() for cell in cells):
                return cls(counts[0] if counts else None, cards)
        words = plain(line).split()
        titles = all(_COUNT_TITLE.fullmatch(word) or _CARD_TITLE.fullmatch(word) for word in words)
        return cls() if titles or _CARD_TITLE.fullmatch(plain(line)) else None


def rows(line: str) -> Iterator[list[str]]:
    """The line's cells, for each separator that it holds."""
    for separator in _SEPARATORS:
        if separator in line:
            yield [plain(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def with_counts_joined(lines: list[tuple[int, str]], index: CardIndex) -> list[tuple[int, str]]:
    """A table copied from a web page may have each count on a line of its own, below its card or above it."""
    texts = [plain(line) for _, line in lines]
    counts = {
        place: count
        for place, text in enumerate(texts)
        if (count := phrases.count_in(text)) and count <= phrases.MOST_OF_A_CARD and not index.numbered(text)
    }
    named = {place for place, text in enumerate(texts) if index.find(text)} if counts else set()
    step = next((step for step in (1, -1) if named and all(place + step in counts for place in named)), None)
    if step is None:
        return lines
    return [
        (number, f"{line} x{counts[place + step]}" if place in named else line)
        for place, (number, line) in enumerate(lines)
        if place - step not in named
    ]


def read_line(line: str, index: CardIndex, columns: Columns) -> list[Entry]:
    """The cards on a line, or nothing. The whole line is tried as a card before any part of it."""
    ours = _AS_WRITTEN.fullmatch(line)
    if ours and ours[2] in index.cards and plain(ours[3]) in map(plain, index.cards[ours[2]].name.spellings):
        return [Entry(int(ours[1]), [ours[2]], line)]
    # A tab would pass for a space, and the row `Prototype`, `2` for the card Prototype 2.
    text, in_table = plain(phrases.CIRCLED_NUMBER.sub("", line)), "\t" in line.strip() or columns.count is not None
    if not index.may_name_card(text):
        return []
    if not in_table and (entry := _phrase(text, index) or _described(text, index)):
        return [entry]
    for cells in rows(line):
        if entries := _row(cells, index, columns):
            return entries
    entry = (_phrase(text, index) if in_table else None) or _by_number(text, index) or _miscounted(text, index)
    return [entry] if entry else []


def _phrase(text: str, index: CardIndex) -> Entry | None:
    for way in phrases.trimmings(text):
        if cards := index.called(way):
            return Entry(1, cards, way)
        if len(way) > 2 and way[0] == way[-1] == '"' and (quoted := _phrase(way[1:-1], index)):
            return quoted
        if cards := index.find(way):
            return Entry(1, cards, way)
        for copies, rest, _ in phrases.counts(way):
            if cards := index.find(rest):
                return Entry(copies, cards, rest)
    return None


def _described(text: str, index: CardIndex) -> Entry | None:
    """A card with its set, kind or the like beside it, as other card games' tools write."""
    for way in phrases.trimmings(text):
        for copies, rest, _ in (*phrases.counts(way), phrases.Counted(1, way, False)):
            if cards := index.described(rest):
                return Entry(copies, cards, rest)
    return None


def _by_number(text: str, index: CardIndex) -> Entry | None:
    """A number beside words that aren't its name. The card may have been renamed, so the number stands."""
    way = phrases.trimmings(text)[-1] if text else ""
    for copies, rest, marked in (*phrases.counts(way), phrases.Counted(1, way, False)):
        for left, right in halves(rest):
            for number, words in ((left, right), (right, left)):
                if number.isdecimal() or not (cards := index.numbered(number)):
                    continue
                if others := index.called(words) or [card for word in words.split() for card in index.numbered(word)]:
                    return Entry(copies, list(dict.fromkeys(cards + others)), rest, agreed=False)
                doubtful = any(character.isdecimal() for character in index.without_cards(words)) or not marked
                return Entry(None if doubtful else copies, cards, text)
    return None


def _miscounted(text: str, index: CardIndex) -> Entry | None:
    cards = [card for rest in sorted(phrases.without_numbers(text)) for card in index.find(rest)]
    return Entry(None, cards[:1], text) if cards else None


def _row(cells: list[str], index: CardIndex, columns: Columns) -> list[Entry]:
    filled = {place: cell for place, cell in enumerate(cells) if cell}
    if columns == Columns():
        # A line of a list may have picked up a spreadsheet's commas, or hold several cards: `3 A, 2 B`.
        whole = [_phrase(cell, index) for cell in filled.values()]
        counted = [entry for entry, cell in zip(whole, filled.values(), strict=True) if entry and entry.written != cell]
        if counted or len(filled) == 1:
            return _several(list(filled.values()), whole)
    naming = {
        place: cards
        for place, cell in filled.items()
        if place != columns.count and (not columns.cards or place in columns.cards) and (cards := index.find(cell))
    }
    # `3` may be a card's number, but beside a card that it doesn't name it is a count or a row's number.
    sure = [cards for place, cards in naming.items() if not (filled[place].isdecimal() and filled[place][0] != "0")]
    named = sure or list(naming.values())[:1]
    if not named:
        return []
    written = ", ".join(filled.values())
    cards = [card for card in named[0] if all(card in others for others in named)]
    if not cards:
        return [Entry(1, list(dict.fromkeys(card for others in named for card in others)), written, agreed=False)]
    if columns.count is not None:
        return [Entry(phrases.count_in(filled.get(columns.count, "")), cards, written)]
    rest = [cell for place, cell in filled.items() if not set(naming.get(place, ())) & set(cards)]
    numbers = [phrases.count_in(cell) for cell in rest if any(map(str.isdecimal, cell)) and len(cell) < 12]
    copies, *rivals = numbers or [1]
    return [Entry(None if rivals else copies, cards, written)]


def _several(cells: list[str], entries: list[Entry | None]) -> list[Entry]:
    """A cell that isn't a card stays as an entry without one, so that it is reported."""
    if not any(entries):
        return []
    return [entry or Entry(1, [], cell) for cell, entry in zip(cells, entries, strict=True)]
