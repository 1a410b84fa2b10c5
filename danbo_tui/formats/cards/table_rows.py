"""A table of cards as a spreadsheet saves it: its row of headings, and the rows below."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from danbo_tui.formats.cards.table_headings import COPIES, NOTES, Key, key_of, keys_of
from danbo_tui.formats.problems import BadFile, Problem, shortened
from danbo_tui.text.translator import Translator

MOST_CARDS = 2000
MOST_COLUMNS = 200
MOST_ROWS_ABOVE = 20
FEWEST_HEADINGS = 3
_TOP = 100_000
"""The headings are looked for in this many characters."""
_SEPARATORS = ",\t;"
_ALSO_IN_DECK_LISTS = ("id", "kind", "name", "rarity", "attribute", "color", "type", *NOTES)


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it. A cell with line breaks makes it differ from `line`."""
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class CellProblem(Problem):
    row: int = 0
    column: int = 0
    heading: str = ""

    def cause(self, say: Translator) -> str:
        place = say("card_table.cell", row=self.row, column=column_letters(self.column))
        heading = Problem("card_table.heading", {"heading": self.heading}).cause(say) if self.heading else ""
        return f"{place}{heading}: {super().cause(say)}"


@dataclass(frozen=True)
class CardTable:
    file: str
    above: list[Row]
    headings: Row
    keys: list[Key | None]
    """What each column holds."""
    rows: list[Row]

    def problem(self, row: Row, column: int, key: str, meant: str | None = None, /, **facts: object) -> Problem:
        heading = shortened(" ".join(self.headings.cell(column).split()))
        return CellProblem(key, facts, self.file, row.line, (), meant, row.number, column, heading)


def column_letters(column: int) -> str:
    """A, B, ... Z, AA, from 0."""
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def read_table(text: str, file: str) -> CardTable:
    """Raises BadFile."""
    found = _find_headings(text)
    if found is None:
        raise BadFile([Problem("card_table.no_headings" if text.strip() else "empty_file", file=file)])
    separator, headings = found
    most = MOST_ROWS_ABOVE + MOST_CARDS + 1
    try:
        rows = list(islice(_rows(text, file, separator), most))
    except BadFile:
        if separator != "\t":
            raise
        # Google Sheets quotes nothing in a TSV file, so a cell may start with a quotation mark of its own.
        rows = list(islice(_rows(text, file, separator, quoted=False), most))
    below = [row for row in rows if row.number > headings.number]
    if len(below) > MOST_CARDS or any(len(row.cells) > MOST_COLUMNS for row in rows):
        raise BadFile([Problem("card_table.too_large", {"rows": MOST_CARDS, "columns": MOST_COLUMNS}, file)])
    above = [row for row in rows if row.number < headings.number]
    cards = [row for row in below if row.cells != headings.cells and not _is_comment(row)]
    return CardTable(file, above, headings, keys_of(headings.cells), cards)


def is_card_table(text: str) -> bool:
    """Whether its headings say what cards do, and not how many of each a deck has."""
    found = _find_headings(text)
    keys = [key for key in map(key_of, found[1].cells[:MOST_COLUMNS]) if key] if found else []
    return COPIES not in keys and any(key[0] not in _ALSO_IN_DECK_LISTS for key in keys)


def _find_headings(text: str) -> tuple[str, Row] | None:
    """The separator, and the row near the top, that give the most known headings."""
    candidates = []
    for separator in _SEPARATORS:
        with suppress(BadFile):
            for row in islice(_rows(text[:_TOP], "", separator), MOST_ROWS_ABOVE + 1):
                known = {key_of(cell) for cell in row.cells[:MOST_COLUMNS]} - {None, NOTES}
                candidates.append((len(known), separator, row))
    best = max(candidates, key=lambda candidate: candidate[0], default=None)
    return best[1:] if best and best[0] >= FEWEST_HEADINGS else None


def _rows(text: str, file: str, separator: str, *, quoted: bool = True) -> Iterator[Row]:
    """The rows that aren't blank, without the empty cells at their ends. Raises BadFile."""
    quote = '"' if quoted else None
    reader = csv.reader(io.StringIO(text), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    number, line = 0, 1
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                while not cells[-1].strip():
                    cells.pop()
                yield Row(number, line, [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        column = _unclosed_column(text.split("\n", line)[line - 1], separator)
        problem = CellProblem("card_table.quotes", file=file, line=line, row=number + 1, column=column)
        raise BadFile([problem]) from None


def _unclosed_column(line: str, separator: str) -> int:
    """How many whole cells a line has before the one that the csv module refuses."""
    parts, column = line[:_TOP].split(separator, MOST_COLUMNS), 0
    for end in range(1, len(parts)):
        with suppress(csv.Error):
            start = separator.join(parts[:end])
            column = len(next(csv.reader([start], delimiter=separator, skipinitialspace=True, strict=True))) or 1
    return column


def _is_comment(row: Row) -> bool:
    return len(row.cells) == 1 and row.cells[0].startswith(("#", "＃", "※", "```"))
