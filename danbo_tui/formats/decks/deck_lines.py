"""Reads one line of a deck list as cards, be it a phrase or a row of a table.

Once a line has given one count and one card, the rest is a note, unless it names another card.
"""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from danbo_tui.formats.decks.card_index import CardIndex
from danbo_tui.formats.decks.deck_phrases import MARKUP, NOTE, NOTE_PART, SIGNED_COUNT, Phrase, count_in, phrases, plain

_AS_DANBO_WRITES = re.compile(r"([0-9]{1,2}) (\S+) (.+)")
_LINE_NUMBER = re.compile(r"^\s*[①-⑳]")
COUNT_TITLE = re.compile(
    r"(?:card |deck )?(?:count|qty\.?|quantity|copies|amount)|in deck|(?:number|no\.?|#) of \w+"
    r"|(?:採用|投入)?枚数|数量?|個数"
)
CARD_TITLE = re.compile(
    r"(?:card[ _]?|english |japanese )?(?:name|number|no\.?|id|code)(?: ?\(.*\)|[ _]\w\w)?|cards?|#"
    r"|(?:カード)?(?:名前?|名称|番号|ナンバー|no\.?|id)|カード|型番"
)


class CardCopies(NamedTuple):
    """What a line asks for, which is well formed if there is one card and a count."""

    copies: int | None
    cards: list[str]
    written: str
    agreed: bool = True
    """Whether `cards` all fit the words, rather than each fitting a different part of them."""
    other_name: str = ""
    """What the line calls the card beside its id, if that is no card's name."""
    counted: bool = True
    note: str = ""


class Columns(NamedTuple):
    """What a table's header row says of the rows below it."""

    copies: int | None = None
    cards: tuple[int, ...] = ()


def header_row(line: str) -> Columns | None:
    for cells in rows(line):
        counts = [place for place, cell in enumerate(cells) if COUNT_TITLE.fullmatch(cell)]
        cards = tuple(place for place, cell in enumerate(cells) if CARD_TITLE.fullmatch(cell))
        if (counts or cards) and not any(cell.isdecimal() for cell in cells):
            return Columns(counts[0] if counts else None, cards)
    titles = all(COUNT_TITLE.fullmatch(word) or CARD_TITLE.fullmatch(word) for word in plain(line).split())
    return Columns() if titles or CARD_TITLE.fullmatch(plain(line)) else None


def rows(line: str) -> Iterator[list[str]]:
    """The line's cells, for each separator that it holds."""
    for separator in filter(line.__contains__, "\t|,;，、/／"):
        yield [plain(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def read_line(line: str, index: CardIndex, columns: Columns) -> list[CardCopies]:
    """The cards on a line, or nothing. The whole line is tried as a card before any part of it."""
    ours = _AS_DANBO_WRITES.fullmatch(line)
    if ours and ours[2] in index.cards and plain(ours[3]) in map(plain, index.cards[ours[2]].name.spellings):
        return [CardCopies(int(ours[1]), [ours[2]], line)]
    text = plain(_LINE_NUMBER.sub("", line))
    # A tab would pass for a space, and the row `Prototype`, `2` for the card Prototype 2.
    in_table = "\t" in line.strip() or columns.copies is not None
    if not in_table and (cards := index.called(text)):
        return [CardCopies(1, cards, text, counted=False)]
    if not any(map(index.spellings_in, {text, MARKUP.sub("", text).replace('""', '"')})):
        return []
    if not in_table and (entry := _card(text, index)) and entry.agreed:
        return [entry]
    for cells in rows(MARKUP.sub("", line)):
        if entries := (columns == Columns() and _several_cards(cells, index)) or _row(cells, index, columns):
            return entries
    return [entry] if (entry := _card(text, index) or _card_by_id(text, index)) else []


def _card(text: str, index: CardIndex) -> CardCopies | None:
    """One card, with or without a count and a note."""
    for phrase in phrases(text):
        cards = index.find(phrase.card)
        if cards and (NOTE.fullmatch(phrase.beside) or any(index.describes(phrase.beside, card) for card in cards)):
            return _with_note(phrase, cards, index)
    return None


def _with_note(phrase: Phrase, cards: list[str], index: CardIndex) -> CardCopies | None:
    """A note may say which card of a name is meant. Words that may hold the count are not a note."""
    note, counted = f"{phrase.beside} {phrase.note}".strip(), phrase.copies is not None
    copies = phrase.copies if counted else 1
    if described := [card for card in cards if not note or index.describes(note, card)]:
        return CardCopies(copies, described, phrase.card, counted=counted, note=note)
    named, rest = index.mentions(note)
    if SIGNED_COUNT.search(rest) or (not counted and re.search(r"(?<![a-z0-9])[0-9]", rest)):
        return None
    for part in (phrase.beside, *NOTE_PART.findall(note)):
        cards = [card for card in cards if index.describes(part, card)] or cards
    return _in_common(copies, [cards, *named], f"{phrase.card} {note}")._replace(counted=counted, note=note)


def _in_common(copies: int | None, named: list[list[str]], written: str) -> CardCopies:
    """The cards that fit every name and id on a line, or else all that the line names."""
    every = list(dict.fromkeys(card for cards in named for card in cards))
    shared = [card for card in every if all(card in cards for cards in named)]
    return CardCopies(copies, shared or every, written, agreed=bool(shared))


def _card_by_id(text: str, index: CardIndex) -> CardCopies | None:
    """An id beside words that aren't its card's name. The card may have been renamed, so the id stands."""
    for copies, card_id, clear, name, note in phrases(text):
        if name and not card_id.isdecimal() and (cards := index.with_id(card_id)):
            named = filter(None, (index.called(name), *map(index.with_id, name.split()), *index.mentions(note)[0]))
            clear = clear and count_in(name) is None and not SIGNED_COUNT.search(f"{name} {note}")
            return _in_common(copies if clear else None, [cards, *named], text)._replace(other_name=name)
    return None


def _several_cards(cells: list[str], index: CardIndex) -> list[CardCopies]:
    """`3 A, 2 B`, or one card with a spreadsheet's commas. A cell that isn't a card is kept, to be reported."""
    entries = [_card(cell, index) or CardCopies(1, [], cell) for cell in cells if cell]
    return entries if any(entry.cards and (entry.counted or len(entries) == 1) for entry in entries) else []


def _row(cells: list[str], index: CardIndex, columns: Columns) -> list[CardCopies]:
    named = _cards_by_column(cells, index, columns)
    if not named:
        return []
    # `3` may be a card's id, but beside a card that it doesn't name it is a count or a row's number.
    sure = [at for at in named if not re.fullmatch("[1-9][0-9]*", cells[at])] or [min(named)]
    entry = _in_common(1, [named[at] for at in sure], ", ".join(filter(None, cells)))
    rest = {at: cell for at, cell in enumerate(cells) if not set(named.get(at, ())) & set(entry.cards)}
    by_id = all(index.with_id(cells[at]) for at in sure)
    names = (rest.get(at, "") for at in columns.cards or (sure[0] + 1, sure[0] - 1) if by_id)
    others = (name for name in names if re.search(r"[^\W\d]{2}", name) and not index.describes(name, entry.cards[0]))
    return [entry._replace(copies=_row_count(rest, columns), other_name=next(others, ""))]


def _cards_by_column(cells: list[str], index: CardIndex, columns: Columns) -> dict[int, list[str]]:
    """The cells that are just a card, or if there are none, those that are a card with a note."""
    wanted = {at: cell for at, cell in enumerate(cells) if at != columns.copies and at in (columns.cards or [at])}
    noted = ((at, _card(cell, index)) for at, cell in wanted.items())
    bare = {at: cards for at, cell in wanted.items() if (cards := index.find(cell))}
    return bare or {at: entry.cards for at, entry in noted if entry and entry.note and not entry.counted}


def _row_count(cells: dict[int, str], columns: Columns) -> int | None:
    """The count among the cells that don't name the card: 1 if there is no number, and None if there are several."""
    if columns.copies is not None:
        return count_in(cells.get(columns.copies, ""))
    count, *rivals = [cell for cell in cells.values() if any(map(str.isdecimal, cell)) and len(cell) < 12] or ["1"]
    return None if rivals else count_in(count)
