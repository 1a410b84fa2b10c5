"""A card's data, laid out as the rows of a form."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import JsonValue

from danbo_tui.core.cards import Card
from danbo_tui.core.effects import Effect
from danbo_tui.core.words import LANGUAGES, Language
from danbo_tui.present.workshop.labels import field_label
from danbo_tui.present.workshop.shapes import Field, Group, Many, Names, OneOf, Shape, Table, Variants, fields_of
from danbo_tui.present.workshop.values import Data, Path, entries, is_blank, items
from danbo_tui.text.translator import Translator

Role = Literal["type", "pick", "list", "group", "add", "more"]
"""Typed in; one word of a menu; several of them; the heading of a group; adds to a list; adds a field to a group."""

PICTURE = "art"
_FIRST, _LAST = ("name", "id", "kind"), ("text", PICTURE, "rarity", "flavor")
_TABLE_ROWS = 5
_FEW = 2


@dataclass(frozen=True)
class Row:
    path: Path
    shape: Shape
    label: str
    value: JsonValue
    key: str = ""
    depth: int = 0
    role: Role = "type"
    required: bool = False
    default: JsonValue = None
    language: Language | None = None
    """Which half of a name this is."""
    folded: tuple[tuple[Field, str], ...] = ()
    """The fields that a `more` row offers, with their labels."""

    @property
    def in_list(self) -> bool:
        return bool(self.path) and isinstance(self.path[-1], int)

    @property
    def removable(self) -> bool:
        return self.role not in ("add", "more") and self.value is not None and not self.required


def halves(value: JsonValue, language: Language) -> Data:
    """A name by language. One that is the same in both counts as being in the player's."""
    return value if isinstance(value, dict) else {} if value is None else {language: value}


def card_rows(shape: Variants, data: Data, say: Translator) -> list[Row]:
    kind = Row((), shape, field_label(say, "", shape.tag), data, shape.tag, role="pick", required=True)
    return list(_fields(shape.group(data), replace(kind, depth=-1), say, kind)) or [kind]


def _fields(group: Group | None, heading: Row, say: Translator, tag_row: Row | None = None) -> Iterator[Row]:
    if group is None:
        return
    data, depth = entries(heading.value), heading.depth + 1
    tag = heading.shape.tag if isinstance(heading.shape, Variants) else None
    folded = [field for field in _seldom_used(group) if field.key not in data]
    for field in _in_order(group):
        if field.key == tag:
            yield from [tag_row] if tag_row else []
        elif field not in folded and not _is_fixed(field):
            label, path = field_label(say, group.model.__name__, field.key), (*heading.path, field.key)
            row = Row(path, field.shape, label, data.get(field.key), field.key, depth)
            yield from _rows(replace(row, required=field.required, default=field.default), say)
    if folded:
        offered = tuple((field, field_label(say, group.model.__name__, field.key)) for field in folded)
        yield Row((*heading.path, "+"), group, say("workshop.form.more"), None, "", depth, "more", folded=offered)


def _in_order(group: Group) -> list[Field]:
    fields = fields_of(group.model)
    if not issubclass(group.model, Card):
        return sorted(fields, key=lambda field: not field.required)
    order = [*_FIRST, *(field.key for field in fields if field.key not in _FIRST + _LAST), *_LAST]
    return sorted(fields, key=lambda field: order.index(field.key))


def _is_fixed(field: Field) -> bool:
    return isinstance(field.shape, OneOf) and field.shape.words == (field.default,)


def _seldom_used(group: Group) -> list[Field]:
    """The fields that wait behind one row until they are wanted: an effect or a condition could have a dozen."""
    fields = fields_of(group.model)
    if any(field.key == "name" and field.required for field in fields):
        return []
    empty = [
        field
        for field in fields
        if not field.required
        and (field.default is None or field.default == [] or field.default is False)
        and not (isinstance(field.shape, Many) and isinstance(field.shape.item, Variants))
    ]
    return empty if len(empty) > _FEW or issubclass(group.model, Effect) else []


def _rows(row: Row, say: Translator) -> Iterator[Row]:
    match row.shape:
        case Names():
            yield replace(row, language=say.language)
            if not all(map(is_blank, halves(row.value, say.language).values())):
                other = next(language for language in LANGUAGES if language != say.language)
                label = say(f"workshop.form.in_{other}")
                yield replace(row, language=other, label=label, depth=row.depth + 1)
        case OneOf():
            yield replace(row, role="pick")
        case Group() | Variants() if row.value is None:
            yield replace(row, role="add")
        case Group():
            yield replace(row, role="group")
            yield from _fields(row.shape, row, say)
        case Variants():
            yield replace(row, role="pick", key=row.shape.tag)
            yield from _fields(row.shape.group(row.value), row, say)
        case Many(item=OneOf()):
            yield replace(row, role="list")
        case Many():
            yield from _items(row, row.shape, say)
        case Table():
            yield from _table(row, row.shape, say)
        case _:
            yield replace(row, role="pick") if row.path == (PICTURE,) else row


def _items(row: Row, shape: Many, say: Translator) -> Iterator[Row]:
    listed = items(row.value)
    for index, value in enumerate(listed):
        label = f"{row.label} {index + 1}"
        yield from _rows(Row((*row.path, index), shape.item, label, value, row.key, row.depth), say)
    if len(listed) < shape.most:
        yield replace(row, role="add", label=f"{row.label} {len(listed) + 1}" if listed else row.label)


def _table(row: Row, shape: Table, say: Translator) -> Iterator[Row]:
    data, usual = entries(row.value), range(shape.key.least, shape.key.least + _TABLE_ROWS)
    for number in sorted({*data, *map(str, usual)}, key=lambda number: (len(number), number)):
        label = say("workshop.form.at_level", field=row.label, level=number)
        yield from _rows(Row((*row.path, number), shape.value, label, data.get(number), row.key, row.depth), say)
    yield replace(row, role="add", label=say("workshop.form.other_level"))
