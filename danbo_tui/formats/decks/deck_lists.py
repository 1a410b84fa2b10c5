"""Goes through a deck list and accounts for every line: a card, a heading or title, a comment, or a problem."""

import html
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from danbo_tui.core.fields import MOST_COPIES, plain_word
from danbo_tui.core.words import GAME_NAMES, control_character
from danbo_tui.formats.decks import deck_phrases as phrases
from danbo_tui.formats.decks.card_index import CardIndex
from danbo_tui.formats.decks.deck_lines import CARD_TITLE, COUNT_TITLE, CardCopies, Columns, header_row, read_line, rows
from danbo_tui.formats.decks.deck_phrases import MARKUP, MOST_OF_A_CARD, Phrase, count_in, plain
from danbo_tui.formats.problems import MOST_PROBLEMS, BadFile, Problem, nearest, shortened
from danbo_tui.formats.validation import FORMAT

LONGEST_LINE = 500
MOST_LINES = 2000
"""Comments aside: enough for a spreadsheet of every card, and few enough to refuse a novel quickly."""
MOST_TITLE_LINES = 5
MISSPELT = 0.8
"""A line this like a card's name is a typo, never a title."""

_SIDEBOARD = r"(?:side(?: ?board| ?deck)?|maybe ?board|サイド(?:デッキ|ボード)?)"
_MAIN_DECK = r"main(?: ?board| ?deck)?|deck|メイン(?:デッキ)?"
_SECTION = re.compile(rf"\W*(?:(?P<side>{_SIDEBOARD})|{_MAIN_DECK})(?:[\W0-9枚]|cards)*")
_LINE = re.compile(r'((?:[^\S\n]*+\n)*+)((?!#)(?:[,;\t]"(?:[^"]|""){0,500}+"(?=[,;\t\n]|$)|.)++|.*)\n?')
_COMMENT = re.compile(r"\s*+[\"']?(?:[#＃;※]|//|／／|<!--|https?://\S+\s*$)")
_ROW_LIKE_COMMENT = re.compile(r"\"?#(?:[A-Z/0]+[!?]|N/A)?\"?[,;\t]|;++[^\s;][^;]*+;|;*+$")
_XML = re.compile(r"\s*+(?:<\?xml|<.{0,2000}?<card\w*+ \w+=)", re.IGNORECASE | re.DOTALL)
_HEADER = re.compile(r"\s*+\"?(?:[#＃]++|//)?\s*+([^:：]{2,12})[:：](.*)")
_HEADER_KEYS = {
    "name": "name", "name.en": "name", "deck name": "name", "title": "name", "デッキ名": "name", "名前": "name",
    "name.ja": "name.ja", "game": "game", "ゲーム": "game", "plan": "plan", "plan.ja": "plan.ja", "format": "format",
}  # fmt: skip
_HEADING_WORDS = (
    r"\b(?:deck ?lists?|decks?|lists?|recipe|main|mainboard|cards?|sub-?totals?|totals?|sum|grand|count|size|lbxs?"
    r"|machines?|supports?|units?|commands?|strategy|strategies|tactics?|uniforms?|slash|pierce|impact|blue|red"
    r"|others?|kinds?|types?|copies|of|in|all|the|and|x|end|musume|soukou|about|metadata|level|lv(?=\b|[0-9]))(?![a-z])"
    r"|デッキ|レシピ|リスト|メイン|カード|合計|小計|総数|総|計|全|枚数|枚|種類|種|機体|lbx|サポート|ユニット|コマンド"
    r"|戦略|戦術|制服|属性|[斬貫衝青赤]|その他|一覧|構成|以上|レベル|装甲娘|ダンボール戦機"
)
_DIVIDER = r"[\W_ー]*|```\w*|sep=.?|[0-9]{4}[-/.年][0-9]{1,2}[-/.月][0-9]{1,2}日?"
_USUAL_HEADING = re.compile(rf"{_DIVIDER}|(?:[\W\d_ー]*+(?>{_HEADING_WORDS}))++[\W\d_ー]*+")
_FRAMED = re.compile(r"(?![-*] ?\w.*\w$)(?:[【\[<〈■◆▼●=*_~-].*|.*:)")
_DECK_WORD = re.compile(r"\b(?:deck|decklist|recipe)\b|デッキ|レシピ")
_TITLE_LABEL = re.compile(r"^(?:(?i:deck|name|デッキ) ?[:：=]\s*|Name )(?=\S)")
_IN_SIDEBOARD = re.compile(rf"^(?:sb|sideboard) ?: ?[0-9]+x? (?!cards)|[0-9].*[(\[]{_SIDEBOARD}[])\{{]")


class DeckText:
    """A list's headers, comments and other lines: what can be told without knowing any card."""

    def __init__(self, text: str, file: str | None) -> None:
        self.file = file
        self.headers: dict[str, str] = {}
        self.comments: list[str] = []
        self.lines: list[tuple[int, str]] = []
        self.problems: list[Problem] = []
        self._has_sideboard = False
        # Only a spreadsheet pads headers, and it pads them all. In danbo's own lists a name may end in a comma.
        self._padded = not re.search(r"^# game: \w+$", text, re.MULTILINE)
        if _XML.match(text):
            raise BadFile([Problem("deck.xml", file=file)])
        for number, line in _numbered_lines(text):
            self._sort(number, line)
            if len(self.problems) >= MOST_PROBLEMS:
                raise BadFile([*self.problems, Problem("gave_up", file=file, line=number)])
            if len(self.lines) > MOST_LINES:
                raise BadFile([Problem("too_many_lines", {"limit": MOST_LINES}, file)])

    def _sort(self, number: int, line: str) -> None:
        if character := control_character(line.replace("\t", " ")):
            self.problems.append(Problem("control_character", {"character": character}, self.file, number))
        elif (header := _HEADER.match(line)) and (key := _HEADER_KEYS.get(plain(header[1]))):
            self._header(number, key, _without_empty_cells(header[2], line) if self._padded else header[2].strip())
        elif (section := _SECTION.fullmatch(plain(line[:LONGEST_LINE]))) and (section["side"] or self._has_sideboard):
            self._has_sideboard = True  # Some tools write these headings as comments.
            self.lines.append((number, line[:LONGEST_LINE]))
        elif _COMMENT.match(line) and not _ROW_LIKE_COMMENT.match(line):
            self.comments.append(line.strip())
        elif len(line) > LONGEST_LINE:
            self.problems.append(Problem("line_too_long", {"limit": LONGEST_LINE}, self.file, number))
        else:
            line = re.sub(r"&#?\w+;", lambda code: html.unescape(code[0]), re.sub(r"</t[dh]>\s*(?=<t)", "\t", line))
            self.lines += [(number, part) for part in re.split(r"</li>|<br ?/?>|[\r\n]", line) if part.strip()]

    def _header(self, number: int, key: str, value: str) -> None:
        if key == "game" and plain_word(value) not in GAME_NAMES:
            facts = {"value": shortened(value), "choices": ", ".join(GAME_NAMES)}
            self.problems.append(Problem("unknown_word", facts, self.file, number, (key,), nearest(value, GAME_NAMES)))
        elif key == "format" and value.isdecimal() and plain(value) != str(FORMAT):
            raise BadFile([Problem("newer_format", {"found": shortened(value), "known": FORMAT}, self.file, number)])
        elif value:
            self.headers.setdefault(key, value.replace("\t", " "))


class DeckReading:
    """A list's lines, read with one game's cards."""

    def __init__(self, text: DeckText, index: CardIndex, deck_size: int) -> None:
        self.index = index
        self.cards: Counter[str] = Counter()
        self.lines: dict[str, int] = {}
        """The last line on which each card is named."""
        self.recognised = 0
        self.titles: list[str] = []
        self.warnings: list[Problem] = []
        self._file, self._copies = text.file, 0
        self._first_line = (0, "")
        self._problems: list[Problem] = []
        self._others: list[tuple[int, str, bool]] = []
        columns, in_sideboard = Columns(), False
        lines = _with_counts_joined(text.lines, index)
        for place, (number, line) in enumerate(lines):
            entries = [] if not place and _is_card_as_title(lines, index) else read_line(line, index, columns)
            if (entries and in_sideboard) or _IN_SIDEBOARD.search(line.lower()):
                self._report("sideboard", number)
            elif entries:
                self._first_line = self._first_line if self.recognised else (number, line)
                self.recognised += 1
                for entry in entries if len(self._problems) < MOST_PROBLEMS else ():
                    self._add(number, line, entry)
            elif header := header_row(line):
                columns = header
            elif section := _SECTION.fullmatch(plain(line)):
                in_sideboard = bool(section["side"])
            else:
                self._others.append((number, line, not self.recognised and columns == Columns()))
        self.is_whole = self._copies == deck_size

    def _add(self, number: int, line: str, entry: CardCopies) -> None:
        written = _as_typed(entry.written, line)
        self._copies += entry.copies or 0
        if not entry.cards:
            self._unknown(number, written)
        elif len(entry.cards) > 1:
            key = "ambiguous_card" if entry.agreed else "conflicting_cards"
            self._report(key, number, card=written, choices=", ".join(entry.cards))
        elif entry.copies is None:
            self._report("unclear_count", number, value=written)
        elif entry.copies > MOST_COPIES:
            self._report("too_many_copies", number, value=shortened(f"{entry.copies} {written}"), limit=MOST_COPIES)
        elif entry.copies:
            card = self.index.cards[entry.cards[0]]
            self.cards[card.id] += entry.copies
            self.lines[card.id] = number
            if entry.other_name:
                facts = {"number": card.id, "name": card.name, "written": _as_typed(entry.other_name, line)}
                self.warnings.append(Problem("deck.other_name", facts, self._file, number))

    def problems(self) -> list[Problem]:
        """Sorts the lines that hold no card into headings, titles and problems. Only the game that won needs this."""
        for number, line, at_top in self._others:
            if len(self._problems) >= MOST_PROBLEMS:
                self._report("gave_up", number)
                break
            bare = MARKUP.sub("", _without_empty_cells(line.strip(",;\t| "), line))
            text = plain(bare)
            if _USUAL_HEADING.fullmatch(text) or self._is_extra_header_row(number, line):
                continue
            if at_top and len(self.titles) < MOST_TITLE_LINES and self._is_title(line, text):
                self.titles.append(_TITLE_LABEL.sub("", bare))
            elif not self._is_own_heading(text):
                self._unknown(number, line)
        return self._problems

    def _is_extra_header_row(self, number: int, line: str) -> bool:
        """Several cells of words above a table's first card."""
        first, row = self._first_line
        is_row = number < first and any(each in line and each in row for each in "\t|,;") and ", " not in line
        cells = list(filter(None, next(rows(line), []))) if is_row else []
        return len(cells) > 1 and not any(count_in(cell) or self._may_be_cards(cell, cell) for cell in cells)

    def _may_be_cards(self, text: str, words: str) -> bool:
        """Whether it has a count somewhere, or its `words` are a card's name misspelt. `Tin Lancer deck` is neither."""
        named, rest = self.index.mentions(text)
        meant = self.index.suggest(words, MISSPELT)
        if _DECK_WORD.search(rest):
            return bool(meant and (_DECK_WORD.search(plain(meant)) or not _DECK_WORD.search(words)))
        small_number = named and not self.is_whole and re.search(r"(?<![0-9.v])[1-4](?![0-9])", rest)
        return bool(meant or small_number or phrases.SIGNED_COUNT.search(rest))

    def _is_title(self, line: str, text: str) -> bool:
        copies, words, clear, *_ = _likeliest(line)
        if self._may_be_cards(text, words) or not any(map(str.isalpha, text)):
            return False
        if copies is None or (not clear and (self.is_whole or _DECK_WORD.search(text))):
            return True
        # What is left has a count, unless its number is a total or a year.
        return copies > 1900 or (copies > MOST_OF_A_CARD and not re.search(r"^[0-9]|[x×] ?[0-9]+$", text))

    def _is_own_heading(self, text: str) -> bool:
        """A heading in the writer's own words: framed as one, or with a total too large to be a count."""
        copies, words, *_ = _likeliest(text)
        framed = _FRAMED.fullmatch(text) or (copies and text[-1] in ")]")
        has_count = copies is not None and copies <= MOST_OF_A_CARD
        return bool(framed) and not has_count and not self._may_be_cards(text, words.strip("=*_~-:■◆▼● "))

    def _unknown(self, number: int, line: str) -> None:
        named, rest = self.index.mentions(plain(line))
        if len(named) == 1 and re.search("[0-9]", rest) and re.fullmatch(r"[-+0-9.,/~x× ]+", rest):
            self._report("unclear_count", number, value=shortened(line.strip()))
            return
        copies, words, *_ = _likeliest(line)
        words = min((head for head, _ in phrases.without_notes(words)), key=len)
        meant = self.index.suggest(words)
        key = "unknown_line" if copies is None and not meant else "unknown_card"
        self._report(key, number, meant, card=_as_typed(words, line))

    def _report(self, key: str, number: int, meant: str | None = None, **facts: object) -> None:
        self._problems.append(Problem(key, facts, self._file, number, nearest=meant))


def _with_counts_joined(lines: list[tuple[int, str]], index: CardIndex) -> list[tuple[int, str]]:
    """A table copied from a web page may have each count on a line of its own, below its card or above it."""
    texts = dict(enumerate(plain(line) for _, line in lines))
    counts = {at for at, text in texts.items() if 0 < (count_in(text) or 0) <= MOST_OF_A_CARD}
    named = {at for at, text in texts.items() if counts and index.find(text)}
    counts -= named
    step = next((step for step in (1, -1) if all(at + step in counts for at in named)), None)
    if step is None:
        return lines
    joined = {at: (lines[at][0], f"{lines[at][1]} x{count_in(texts[at + step])}") for at in named}
    return [joined.get(at, line) for at, line in enumerate(lines) if at - step not in named]


def _is_card_as_title(lines: list[tuple[int, str]], index: CardIndex) -> bool:
    """`Tin Lancer [Aggro]` is a title on the first line, if the cards below it have counts."""
    top = (read_line(line, index, Columns()) for _, line in lines[:MOST_TITLE_LINES])
    noted = any(each.note and not each.counted and not index.describes(each.note, each.cards[0]) for each in next(top))
    return noted and any(entry.counted for entries in top for entry in entries)


def _as_typed(words: str, line: str) -> str:
    """Plain `words` in the letter case that they have in `line`, where they can be found again."""
    found = line.lower().find(words) if len(line.lower()) == len(line) else -1
    return shortened(words if found < 0 else line[found : found + len(words)])


def _likeliest(line: str) -> Phrase:
    """The count, if any, and the words that would be a card, on a line that names none."""
    for cells in rows(line):
        numbers = [count for cell in cells if (count := count_in(cell)) is not None]
        words = [cell for cell in cells if cell and count_in(cell) is None]
        if words and len(numbers) == 1:
            return Phrase(numbers[0], words[0], clear=True)
    whole, *counted = phrases.counts(phrases.trimmings(plain(line).strip(",;| "))[-1])
    phrase = counted[0] if counted else whole
    return phrase._replace(card=phrases.unwrapped(phrase.card))


def _without_empty_cells(value: str, line: str) -> str:
    """A spreadsheet pads a title's row with separators, and may quote it."""
    value = value.strip().replace("\t", " ")
    if line.rstrip(" ").endswith((",", ";", "\t")):
        value = value.rstrip(",; ")
    if line.lstrip().startswith('"'):
        value = value.rstrip('",; ').removeprefix('"').replace('""', '"')
    return value.strip()


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that aren't blank. A table's row is one line, even if a quoted cell has line breaks in it."""
    with suppress(ValueError, RecursionError):
        text = "\n".join(_json_lines(json.loads(text))) if text.lstrip().startswith(("[", "{")) else text
    number = 1
    for found in _LINE.finditer(text):
        blanks, line = found.groups()
        if line.strip():
            yield number + blanks.count("\n"), line.replace("\n", " ")
        number += found[0].count("\n")


def _json_lines(value: object, key: str = "") -> Iterator[str]:
    """Arrays of cards, maps of cards to counts, and records with a count become the lines that say the same."""
    if isinstance(value, list):
        yield from (line for item in value for line in _json_lines(item))
    elif not isinstance(value, dict):
        yield f"{key}\t{value}" if key and isinstance(value, int) else f"{key}: {value}".removeprefix(": ")
    elif counts := [str(item) for name, item in value.items() if COUNT_TITLE.fullmatch(name.lower())]:
        cards = [str(item) for name, item in value.items() if CARD_TITLE.fullmatch(name.lower())]
        yield "\t".join((*(cards or [key]), *counts))
    else:
        for name, item in value.items():
            yield from [name] if _SECTION.fullmatch(name.lower()) else []
            yield from _json_lines(item, name)
