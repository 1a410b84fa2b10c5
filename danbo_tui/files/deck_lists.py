"""Goes through a deck list and accounts for every line: a card, a heading or title, a comment, or a problem."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import MOST_COPIES, plain_word
from danbo_tui.core.words import GAME_NAMES, control_character
from danbo_tui.files import deck_phrases as phrases
from danbo_tui.files.card_index import CardIndex, plain, unwrapped
from danbo_tui.files.deck_lines import Columns, Entry, read_line, rows, with_counts_joined
from danbo_tui.files.problems import MOST_PROBLEMS, BadFile, Problem, nearest, shortened
from danbo_tui.files.validation import FORMAT

LONGEST_LINE = 500
MOST_LINES = 2000
"""Comments aside: enough for a spreadsheet of every card, and few enough to refuse a novel quickly."""
MOST_TITLE_LINES = 5
LONGEST_HEADING = 60
MISSPELT = 0.8
"""A line this like a card's name is a slip, never a title."""

_LINE = re.compile(r'((?:[^\S\n]*+\n)*+)((?!#)(?:[,;\t]"(?:[^"]|""){0,500}+"(?=[,;\t\n]|$)|.)++|.*)\n?')
_HEADER = re.compile(r"\s*+\"?(?:[#＃]++|//)?\s*+([^:：]{2,12})[:：](.*)")
_HEADER_KEYS = {
    "name": "name", "name.en": "name", "deck name": "name", "title": "name", "デッキ名": "name", "名前": "name",
    "name.ja": "name.ja", "game": "game", "ゲーム": "game", "plan": "plan", "plan.ja": "plan.ja", "format": "format",
}  # fmt: skip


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
        elif self._marks_sideboard(line):
            self._has_sideboard = True
            self.lines.append((number, line))
        elif phrases.COMMENT.match(line) and not _is_row(line):
            self.comments.append(line.strip())
        elif len(line) > LONGEST_LINE:
            self.problems.append(Problem("line_too_long", {"limit": LONGEST_LINE}, self.file, number))
        else:
            self.lines.append((number, line))

    def _marks_sideboard(self, line: str) -> bool:
        """Some tools write a sideboard's heading, and the main deck's after it, as comments."""
        text = plain(line) if len(line) <= LONGEST_HEADING else ""
        return phrases.starts_sideboard(text) or (self._has_sideboard and phrases.ends_sideboard(text))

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

    def __init__(self, text: DeckText, cards: Mapping[str, Card], deck_size: int) -> None:
        self.deck_size = deck_size
        self.file = text.file
        self.index = CardIndex(cards)
        self.cards: Counter[str] = Counter()
        self.lines: dict[str, int] = {}
        """The last line on which each card is named."""
        self.recognised = 0
        self.copies = 0
        """On the recognised lines, ambiguous ones too."""
        self.titles: list[str] = []
        self._problems: list[Problem] = []
        self._others: list[tuple[int, str, bool]] = []
        columns, in_sideboard = Columns(), False
        for number, line in with_counts_joined(text.lines, self.index):
            found = read_line(line, self.index, columns) or Columns.of(line)
            if isinstance(found, Columns):
                columns = found
            elif not found and (phrases.starts_sideboard(plain(line)) or phrases.ends_sideboard(plain(line))):
                in_sideboard = phrases.starts_sideboard(plain(line))
            elif not found:
                self._others.append((number, line, not self.recognised and columns == Columns()))
            elif in_sideboard:
                self._note("sideboard", number)
            else:
                self.recognised += 1
                for entry in found:
                    self._add(number, entry._replace(written=_as_typed(entry.written, line)))

    @property
    def is_whole(self) -> bool:
        return self.copies == self.deck_size

    def _add(self, number: int, entry: Entry) -> None:
        written = shortened(entry.written)
        self.copies += entry.copies or 0
        if len(self._problems) >= MOST_PROBLEMS:
            return
        if not entry.cards:
            self._unknown(number, entry.written)
        elif len(entry.cards) > 1:
            choices = ", ".join(entry.cards)
            self._note("ambiguous_card" if entry.agreed else "conflicting_cards", number, card=written, choices=choices)
        elif entry.copies is None:
            self._note("unclear_count", number, value=written)
        elif entry.copies > MOST_COPIES:
            self._note("too_many_copies", number, value=shortened(f"{entry.copies} {written}"), limit=MOST_COPIES)
        elif entry.copies:
            self.cards[entry.cards[0]] += entry.copies
            self.lines[entry.cards[0]] = number

    def problems(self) -> list[Problem]:
        """Sorts the lines that hold no card into headings, titles and problems. Only the game that won needs this."""
        for number, line, at_top in self._others:
            if len(self._problems) >= MOST_PROBLEMS:
                self._note("gave_up", number)
                break
            bare = _without_empty_cells(line.strip(",;\t| "), line)
            if phrases.is_heading(plain(bare)):
                continue
            if self._may_be_cards(plain(bare)):
                self._unknown(number, line)
            elif at_top and len(self.titles) < MOST_TITLE_LINES and self._is_title(line, plain(bare)):
                self.titles.append(phrases.TITLE_LABEL.sub("", phrases.MARKUP.sub("", bare)))
            elif not self._is_own_heading(plain(bare)):
                self._unknown(number, line)
        self._others = []
        return self._problems

    def _may_be_cards(self, text: str) -> bool:
        """`◆Tin Lancer 3 for now` is set off as a heading is, and may stand where a title does."""
        rest = self.index.without_cards(text)
        beside_card = not self.is_whole and self.index.mentions_card(text)
        return not phrases.names_a_deck(rest) and phrases.may_hold_count(rest, beside_card)

    def _is_title(self, line: str, text: str) -> bool:
        copies, words, marked = _guess(line)
        if not any(map(str.isalpha, text)):
            return False
        if self.index.suggest(words, MISSPELT) and not (copies is None and _adds_deck(words, self.index)):
            return False
        if copies is None or (not marked and (self.is_whole or phrases.names_a_deck(text))):
            return True
        # What is left has a count, unless its number is a total or a year.
        is_total = copies > phrases.MOST_OF_A_CARD and not re.search(r"^[0-9]|[x×] ?[0-9]+$", text)
        return is_total or copies > 1900

    def _is_own_heading(self, text: str) -> bool:
        """A heading in the writer's own words: framed as one, or with a total too large to be a count."""
        copies, words, _ = _guess(text)
        if copies is None:
            looks_like_one = phrases.is_framed(text)
        else:
            looks_like_one = copies > phrases.MOST_OF_A_CARD and (phrases.is_framed(text) or text[-1] in ")]")
        return looks_like_one and not self.index.suggest(words.strip("=*_~-:■◆▼● "), MISSPELT)

    def _unknown(self, number: int, line: str) -> None:
        copies, words, _ = _guess(line)
        meant = self.index.suggest(words)
        key = "unknown_line" if copies is None and not meant else "unknown_card"
        self._note(key, number, meant, card=shortened(_as_typed(words, line)))

    def _note(self, key: str, number: int, meant: str | None = None, **facts: object) -> None:
        self._problems.append(Problem(key, facts, self.file, number, nearest=meant))


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that aren't blank. A table's row is one line, even if a quoted cell has line breaks in it."""
    number = 1
    for found in _LINE.finditer(text):
        blanks, line = found.groups()
        if line.strip():
            yield number + blanks.count("\n"), line.replace("\n", " ")
        number += found[0].count("\n")


def _as_typed(words: str, line: str) -> str:
    """Plain `words` in the letter case that they have in `line`, where they can be found again."""
    start = line.lower().find(words) if len(line.lower()) == len(line) else -1
    return words if start < 0 else line[start : start + len(words)]


def _guess(line: str) -> tuple[int | None, str, bool]:
    """The count, if any, the words that would be a card, and whether the count is marked as one."""
    for cells in rows(line):
        numbers = [count for cell in cells if (count := phrases.count_in(cell)) is not None]
        words = [cell for cell in cells if cell and phrases.count_in(cell) is None]
        if words and len(numbers) == 1:
            return numbers[0], words[0], True
    text = (phrases.trimmings(plain(line).strip(",;| ")) or [""])[-1]
    counted = next(phrases.counts(text), None)
    return (counted.copies, unwrapped(counted.rest), counted.marked) if counted else (None, unwrapped(text), False)


def _adds_deck(words: str, index: CardIndex) -> bool:
    """`Tin Lancer deck` is a title, however like Tin Lancer it is. `Deck Sweepr` is not."""
    return phrases.names_a_deck(words) and not phrases.names_a_deck(plain(index.suggest(words, MISSPELT) or ""))


def _without_empty_cells(value: str, line: str) -> str:
    """A spreadsheet pads a title's row with separators, and may quote it."""
    value = value.strip().replace("\t", " ")
    if line.rstrip(" ").endswith((",", ";", "\t")):
        value = value.rstrip(",; ")
    if line.lstrip().startswith('"'):
        value = value.rstrip('",; ').removeprefix('"').replace('""', '"')
    return value.strip()


def _is_row(line: str) -> bool:
    """`#,Name,Count`, `;Tin Lancer;3` and `#REF!,Tin Lancer` start as comments do."""
    return bool(re.match(r"\"?#(?:[A-Z/0]+[!?]|N/A)?\"?[,;\t]|;++[^\s;][^;]*+;|;*+$", line))
