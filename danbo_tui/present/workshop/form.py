"""A card that is being edited: its rows, what is wrong beside each, and every change that can be made."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from pydantic import JsonValue, ValidationError

from danbo_tui.core.cards import Card
from danbo_tui.core.positions import Fault
from danbo_tui.core.words import GameName, fold
from danbo_tui.formats.problems import Problem
from danbo_tui.formats.validation import adapter_for, faults_in
from danbo_tui.games import GAMES
from danbo_tui.present.workshop.labels import with_labels, word_label
from danbo_tui.present.workshop.rows import Row, card_rows, halves
from danbo_tui.present.workshop.shapes import Line, Many, Names, Number, Table, card_shape
from danbo_tui.present.workshop.values import Data, Path, entries, is_blank, put, start, written
from danbo_tui.text.translator import Translator

LINE_BREAK = "↵"
"""Stands for a new line in a box that has only one."""
_UNNAMED = "…"
_MOST_LEFT_OUT = 20


class Complaint(NamedTuple):
    text: str
    unfinished: bool
    """Whether nothing is wrong yet but that the field is empty."""


class CardForm:
    def __init__(
        self, game: GameName, data: Data, say: Translator, holder: Callable[[str], Card | None] = lambda _: None
    ) -> None:
        """`holder` gives the other card that has a number, if any has."""
        self.game, self.data, self.say = game, data, say
        self.rows: list[Row] = []
        self.card: Card | None = None
        """None while anything is wrong."""
        self.preview: Card | None = None
        """As much of the card as can be drawn."""
        self.complaints: dict[int, Complaint] = {}
        """By row."""
        self._holder = holder
        self._borrowed: list[JsonValue] = []
        self._earlier: list[Data] = []
        self._typing: tuple[Path, str | None] | None = None
        self.refresh()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def with_value(self, path: Path, value: JsonValue) -> Data:
        return entries(put(self.data, path, value))

    def treat_as_copy(self) -> None:
        """From now on, typing over one of these names drops its other language, which would still be the old card's."""
        self._borrowed = [row.value for row in self.rows if row.language]

    def change(self, data: Data) -> None:
        if data != self.data:
            self._earlier.append(self.data)
            self._become(data)

    def undo(self) -> None:
        if self._earlier:
            self._become(self._earlier.pop())

    def text(self, row: Row) -> str:
        """What a typed row holds."""
        value = halves(row.value, self.say.language).get(row.language) if row.language else row.value
        if isinstance(row.shape, Number) and isinstance(value, str) and value in row.shape.words:
            return word_label(self.say, row.key, value)
        return "" if value is None else str(value).replace("\n", LINE_BREAK)

    def type(self, row: Row, text: str) -> None:
        """One undo takes back all that was typed in a row."""
        if self._typing != (row.path, row.language):
            self._earlier.append(self.data)
        self._become(self.with_value(row.path, self._typed(row, text)))
        self._typing = row.path, row.language

    def row_at(self, path: Path) -> int:
        """The first row for this path, or else for what is in it, or else for the nearest thing that holds it."""
        paths = [row.path for row in self.rows]
        if path in paths:
            return paths.index(path)
        inside = (index for index, each in enumerate(paths) if each[: len(path)] == path)
        return found if (found := next(inside, None)) is not None else self.row_at(path[:-1])

    def drawn(self, data: Data) -> Card | None:
        """The card that `data` would make, without the parts that are wrong or unfinished."""
        for _ in range(_MOST_LEFT_OUT):
            rows = card_rows(card_shape(self.game), data, self.say)
            result = self._read(data, rows)
            if isinstance(result, Card):
                return result
            path = tuple(result[0].path)
            holders = [row for row in rows if row.path and path[: len(row.path)] == row.path]
            holders.sort(key=lambda row: -len(row.path))
            mended = (entries(put(data, row.path, self._stand_in(row))) for row in holders if _can_be_left_out(row))
            if (simpler := next((each for each in mended if each != data), None)) is None:
                break
            data = simpler
        return None

    def refresh(self) -> None:
        """Works everything out from `data` again: after the language or the installed cards have changed, too."""
        self.rows = card_rows(card_shape(self.game), self.data, self.say)
        result = self._read(self.data, self.rows)
        card, faults = (result, []) if isinstance(result, Card) else (None, result)
        self.complaints = {self.row_at(tuple(fault.path)): self._complaint(fault) for fault in reversed(faults)}
        if other := self._holder(str(self.data.get("id", ""))):
            taken = self.say("workshop.fault.number_taken", card=other.name)
            self.complaints[self.row_at(("id",))] = Complaint(taken, unfinished=False)
        self.card = None if self.complaints else card
        self.preview = card or self.drawn(self.data) or self.preview

    def _become(self, data: Data) -> None:
        self.data, self._typing = data, None
        self.refresh()

    def _typed(self, row: Row, text: str) -> JsonValue:
        if isinstance(row.shape, Names) and row.language:
            text = text.replace(LINE_BREAK, "\n") if row.shape.multiline else text
            is_replaced = row.language == self.say.language and row.value in self._borrowed
            both = ({} if is_replaced else halves(row.value, self.say.language)) | {row.language: text}
            given = {language: half for language, half in both.items() if not is_blank(half)}
            return given if given.keys() - {self.say.language} else given.get(self.say.language, "")
        if isinstance(row.shape, Number):
            words = {fold(word_label(self.say, row.key, word)): word for word in row.shape.words}
            return words.get(fold(text), _half_width(text))
        return _half_width(text) if row.path == ("id",) else text

    def _read(self, data: Data, rows: list[Row]) -> Card | list[Fault]:
        given, model = written(data), GAMES[self.game].written_card
        for row in rows:
            match row.shape, row.value:
                # A name that stands alone may be a word, as in `fits: any`.
                case Many(item=Names()), [str() as name] if name.strip():
                    given = put(given, row.path, name)
        try:
            card: Card = adapter_for(model).validate_python(given)
        except ValidationError:
            faults = [fault for fault, _ in faults_in(model, given)]
            return [fault if fault.path else self._placed(fault, given, rows) for fault in faults]
        return card

    def _placed(self, fault: Fault, given: JsonValue, rows: list[Row]) -> Fault:
        """A fault of the whole card belongs to the smallest part without which the card would not have it."""
        for path in sorted((row.path for row in rows if row.path and row.value is not None), key=len, reverse=True):
            left = faults_in(GAMES[self.game].written_card, put(given, path, None))
            if all(not other.path and other.problem != fault.problem for other, _ in left):
                return Fault(fault.problem, fault.facts, path)
        return fault

    def _stand_in(self, row: Row) -> JsonValue:
        if not row.required:
            return None
        return _UNNAMED if isinstance(row.shape, Names | Line) else start(row.shape, self.game, row.key)

    def _complaint(self, fault: Fault) -> Complaint:
        if fault.problem in ("missing", "empty_text", "list_too_short"):
            return Complaint(self.say("workshop.fault.needed"), unfinished=True)
        facts = {
            key: word_label(self.say, key, fact) if isinstance(fact, str) and key != "value" else fact
            for key, fact in fault.facts.items()
        }
        key = self.say.first_known(f"workshop.fault.{fault.problem}", f"problem.{fault.problem}")
        text = Problem(key, facts).cause(self.say)
        speaks_of_keys = key.startswith("problem.") and "value" not in facts
        return Complaint(with_labels(self.say, text) if speaks_of_keys else text, unfinished=False)


def _can_be_left_out(row: Row) -> bool:
    """Or else stood in for, as a typed value can be."""
    return not row.required or row.role in ("type", "list") or isinstance(row.shape, Table)


def _half_width(text: str) -> str:
    """A Japanese keyboard gives full-width digits and letters, and a long vowel for the minus key."""
    narrow = unicodedata.normalize("NFKC", text)
    dashed = narrow.replace("ー", "-").replace("−", "-")
    return dashed if dashed.isascii() else narrow
