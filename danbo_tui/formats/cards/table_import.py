"""Makes a card set from a table of cards: all of it, or nothing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from pydantic import JsonValue

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import plain_word
from danbo_tui.core.names import Bilingual, Name
from danbo_tui.core.positions import Fault
from danbo_tui.core.words import GAME_NAMES, GameName, fold, printable
from danbo_tui.formats.cards.card_sets import SetTitle
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.cards.set_writing import new_set_id, set_text
from danbo_tui.formats.cards.table_cells import cell_value, is_blank
from danbo_tui.formats.cards.table_headings import COPIES, HEADINGS, NOTES, Key, overlap, usual_headings
from danbo_tui.formats.cards.table_rows import CardTable, CellProblem, Row, column_letters, read_table
from danbo_tui.formats.data_folder import free_path, home, write_atomically
from danbo_tui.formats.problems import MOST_PROBLEMS, BadFile, Problem, nearest, shortened
from danbo_tui.formats.reading import LARGEST_FILE, LARGEST_FILE_MB, read_text
from danbo_tui.formats.validation import validate
from danbo_tui.formats.yaml.documents import Document
from danbo_tui.games import GAMES

LONGEST_NAME = 80
GAME_OF_KIND: dict[object, GameName] = {
    "lbx": "lbx", "support": "lbx", "unit": "musume", "strategy": "musume", "tactic": "musume", "uniform": "musume",
}  # fmt: skip
# Problems of a whole card or function, and the cell in which they are mended.
_CELL_TO_BLAME = {"cost_too_long": ("cost",), "command_has_no_unit": ("effects",)}


class Imported(NamedTuple):
    path: Path
    game: GameName
    title: SetTitle
    cards: list[Card]


def import_table(source: Path, game: GameName | None = None) -> Imported:
    """Writes a table's cards to a new file in the user's `cards/`. Raises BadFile, or OSError if it can't write."""
    table = read_table(_table_text(source), str(source))
    if problems := list(_heading_problems(table)):
        raise BadFile(problems)
    game, spare_id = game or _game_of(table), new_set_id()
    cards = _read_cards(table, game, spare_id)
    prefixes = {card.id.rpartition("-")[0] for card in cards}
    set_id = (prefixes.pop() if len(prefixes) == 1 else "") or spare_id
    title = SetTitle(id=set_id, name=Name.plain(printable(source.stem)[:LONGEST_NAME].strip() or set_id))
    text = set_text(game, title, cards)
    if len(text.encode()) > LARGEST_FILE:
        raise BadFile([Problem("too_large", {"limit": LARGEST_FILE_MB}, table.file)])
    path = free_path(home() / "cards", source.stem, "set", ".yaml")
    write_atomically(path, text)
    return Imported(path, game, title, cards)


def _table_text(source: Path) -> str:
    try:
        return read_text(source)
    except BadFile as bad:
        workbook = Problem("card_table.workbook", file=str(source))
        raise BadFile(workbook if each.key == "office_file" else each for each in bad.problems) from None


def _heading_problems(table: CardTable) -> Iterator[Problem]:
    headings, keys = table.headings, table.keys
    known = [heading for each in HEADINGS.values() for heading in each.split("|")]
    for column, (heading, key) in enumerate(zip(headings.cells, keys, strict=True)):
        if heading and key is None:
            yield table.problem(headings, column, "card_table.unknown_heading", nearest(heading, known, 0.7))
        elif key and key not in (NOTES, COPIES):
            first = next(place for place, other in enumerate(keys) if other and overlap(key, other))
            if first < column:
                yield table.problem(headings, column, "card_table.repeated_heading", first=column_letters(first))
    for needed in ("kind", "name"):
        if not any(key and key[0] == needed for key in keys):
            yield _no_column(table, headings, (needed,))
    if not table.rows:
        yield table.problem(headings._replace(number=headings.number + 1), 0, "card_table.no_cards")
    if ("kind",) in keys:
        misplaced = (row for row in table.above if _game_in(table, row))
        yield from (table.problem(row, keys.index(("kind",)), "card_table.above_headings") for row in misplaced)


def _no_column(table: CardTable, row: Row, key: Key) -> Problem:
    """Placed where the column could be added."""
    english, japanese = usual_headings(key)
    return table.problem(row, len(table.keys), "card_table.no_column", heading=Bilingual(en=english, ja=japanese))


def _game_in(table: CardTable, row: Row) -> GameName | None:
    return GAME_OF_KIND.get(plain_word(cell_value(("kind",), row.cell(table.keys.index(("kind",))))))


def _game_of(table: CardTable) -> GameName:
    """The game that most of its cards are of. If no kind is known, the headings still say which kinds to suggest."""
    games = Counter(_game_in(table, row) for row in table.rows)
    return max(GAME_NAMES, key=lambda game: (games[game], game == "musume" and ("hp",) in table.keys))


def _read_cards(table: CardTable, game: GameName, set_id: str) -> list[Card]:
    """Raises BadFile with every row's problems."""
    cards: list[Card] = []
    problems = list(_number_problems(table, game))
    for serial, row in enumerate(table.rows, 1):
        try:
            cards.append(_read_card(table, row, game, f"{set_id}-{serial:03}"))
        except BadFile as bad:
            problems += bad.problems
        if len(problems) >= MOST_PROBLEMS:
            break
    problems.sort(key=lambda each: (each.row, each.column) if isinstance(each, CellProblem) else (0, 0))
    if len(problems) >= MOST_PROBLEMS:
        problems[MOST_PROBLEMS:] = [Problem("gave_up", file=table.file)]
    if problems:
        raise BadFile(problems)
    return cards


def _number_problems(table: CardTable, game: GameName) -> Iterator[Problem]:
    if ("id",) not in table.keys:
        return
    pool, column = load_pool(game), table.keys.index(("id",))
    first_rows: dict[str, int] = {}
    for row in (row for row in table.rows if row.cell(column)):
        number = shortened(row.cell(column))
        if clash := pool.clash(number):
            yield table.problem(row, column, "card_table.number_taken", card=number, **clash)
        elif (first := first_rows.setdefault(fold(number), row.number)) != row.number:
            yield table.problem(row, column, "card_table.repeated_number", card=number, first=first)


def _read_card(table: CardTable, row: Row, game: GameName, spare_id: str) -> Card:
    """Raises BadFile."""
    if (found := _game_in(table, row)) not in (None, game):
        raise BadFile([table.problem(row, table.keys.index(("kind",)), "wrong_game", found=found, wanted=game)])
    data: dict[str, JsonValue] = {} if ("id",) in table.keys else {"id": spare_id}
    problems: list[Problem] = []
    unread: set[int] = set()
    for column, cell in enumerate(row.cells):
        key = table.keys[column] if column < len(table.keys) else None
        if cell and key is None:
            problems.append(table.problem(row, column, "card_table.no_heading", value=shortened(cell)))
        elif key and key not in (NOTES, COPIES) and not is_blank(key, cell):
            try:
                _put(data, key, cell_value(key, cell))
            except BadFile as bad:
                unread.add(column)
                problems += [table.problem(row, column, each.key, **each.facts) for each in bad.problems]
    document = _RowDocument(table.file, row.line, data, table=table, row=row)
    document.list_skills()
    try:
        card: Card = validate(GAMES[game].written_card, document)
    except BadFile as bad:
        # A cell that couldn't be read is not also an empty one.
        problems += [each for each in bad.problems if not (isinstance(each, CellProblem) and each.column in unread)]
    if problems:
        raise BadFile(problems)
    return card


def _put(data: dict[str, JsonValue], key: Key, value: JsonValue) -> None:
    for part in key[:-1]:
        inner = data.setdefault(str(part), {})
        assert isinstance(inner, dict)
        data = inner
    data[str(key[-1])] = value


@dataclass(kw_only=True)
class _RowDocument(Document):
    """A row as the card that it describes. Its problems are placed in their cells."""

    table: CardTable
    row: Row
    skill_numbers: tuple[int, ...] = ()
    """Which of the table's skills each of the card's is: a row may leave one out."""

    def list_skills(self) -> None:
        assert isinstance(self.data, dict)
        if isinstance(skills := self.data.get("skills"), dict):
            self.skill_numbers = tuple(sorted(map(int, skills)))
            self.data["skills"] = [skills[str(number)] for number in self.skill_numbers]
        elif plain_word(self.data.get("kind")) == "unit":
            self.data["skills"] = []

    def problem(self, fault: Fault, nearest: str | None = None) -> Problem:
        table, row, path = self.table, self.row, tuple(fault.path)
        path += _CELL_TO_BLAME.get(fault.problem, ())
        if path[:1] == ("skills",) and path[1:] and isinstance(path[1], int):
            path = ("skills", self.skill_numbers[path[1]], *path[2:])
        columns = {column: key for column, key in enumerate(table.keys) if key and overlap(key, path)}
        if fault.problem == "missing" and path == ("effects",):
            column = next((place for place, key in enumerate(table.keys) if key and key[0] == "text"), len(table.keys))
            return table.problem(row, next(iter(columns), column), "card_table.does_nothing")
        if not columns:
            return _no_column(table, row, path)
        value = fault.facts.get("value")
        column = max(columns, key=lambda each: (shortened(row.cell(each)) == value, bool(row.cell(each))))
        inside = [part for part in path[len(columns[column]) :] if isinstance(part, str) and not part.isdecimal()]
        if fault.problem == "missing" and not inside:
            return table.problem(row, column, "card_table.empty")
        if fault.problem == "unknown_key" and not inside:
            return table.problem(row, column, "card_table.not_of_kind", kind=row.cell(table.keys.index(("kind",))))
        problem = table.problem(row, column, fault.problem, nearest, **fault.facts)
        return replace(problem, about=(".".join(inside),) if inside else ())
