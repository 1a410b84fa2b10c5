"""The menus of a form: what can be chosen at a row, and the card that each choice makes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from danbo_tui.present.workshop.form import CardForm
from danbo_tui.present.workshop.labels import word_label
from danbo_tui.present.workshop.rows import PICTURE, Row
from danbo_tui.present.workshop.shapes import Group, Many, Number, OneOf, Shape, Table, Variants, Word
from danbo_tui.present.workshop.values import Data, Path, entries, is_blank, items, put, start, variant


class Option(NamedTuple):
    label: str
    data: Data
    """The whole card, once this is chosen."""
    path: Path
    """The row that the cursor goes to."""
    onward: bool = False
    """Whether that row is then done with, so that the cursor goes one further."""
    current: bool = False


def choices(form: CardForm, row: Row, pictures: Sequence[str] = ()) -> list[Option]:
    """The values that a row can take, or the things that it can add."""
    match row.role, row.shape:
        case "pick", Variants() as shape:
            return list(_variants(form, shape, row.path, row.value))
        case "pick", shape:
            return list(_words(form, row, shape.words if isinstance(shape, OneOf) else pictures))
        case "type", Number(words=words) if words:
            number = start(row.shape, form.game) if row.value in words else row.value
            typed = form.with_value(row.path, number)
            first = Option(form.say("workshop.form.number"), typed, row.path, row.value not in words)
            return [first, *_words(form, row, words)]
        case "list", Many(item=OneOf(words=words), most=most) if (size := len(items(row.value))) < most:
            added = ((word_label(form.say, row.key, word), form.with_value((*row.path, size), word)) for word in words)
            return [Option(f"+ {label}", data, row.path) for label, data in added]
        case "add", Table(key=key) as table:
            paths = ((*row.path, str(number)) for number in range(key.least, key.most + 1))
            free = (path for path in paths if all(path != each.path for each in form.rows))
            return [_added(form, f"Lv{path[-1]}", table.value, path) for path in free]
        case "add", shape:
            path, item = (
                ((*row.path, len(items(row.value))), shape.item) if isinstance(shape, Many) else (row.path, shape)
            )
            return list(_variants(form, item, path)) if isinstance(item, Variants) else [_added(form, "", item, path)]
        case "more", _:
            return [_added(form, label, field.shape, (*row.path[:-1], field.key)) for field, label in row.folded]
    return []


def removal(form: CardForm, row: Row) -> Option | None:
    """Takes out a row and all that is under it, or the last word of a list."""
    if row.role == "list" and (listed := items(row.value)):
        return Option(form.say("workshop.form.remove_last"), form.with_value(row.path, listed[:-1]), row.path)
    if not row.removable:
        return None
    return Option(form.say("workshop.form.remove"), form.with_value(row.path, None), row.path)


def shift(form: CardForm, row: Row, by: int) -> Option | None:
    """Moves an item up or down its list."""
    if not (row.path and isinstance(index := row.path[-1], int)):
        return None
    there = (*row.path[:-1], index + by)
    if neighbour := next((each for each in form.rows if each.path == there), None):
        swapped = put(form.with_value(row.path, neighbour.value), there, row.value)
        label = form.say("workshop.form.move_up" if by < 0 else "workshop.form.move_down")
        return Option(label, entries(swapped), there)
    return None


def menu(form: CardForm, row: Row, pictures: Sequence[str] = ()) -> list[Option]:
    """All that Enter offers at a row. With nothing, it goes on to the next."""
    options = choices(form, row, pictures)
    if row.role == "type" or not (row.in_list or row.role in ("group", "list")):
        return options
    others = list(filter(None, (shift(form, row, -1), shift(form, row, 1), removal(form, row))))
    if others and not options:
        # So that two quick Enters remove nothing.
        options = [Option(form.say("workshop.form.next"), form.data, row.path, onward=True)]
    return options + others


def turn(form: CardForm, row: Row, by: int, pictures: Sequence[str] = ()) -> Option | None:
    """What left and right do: the next word, or the next in the place of a list's last."""
    if row.role == "list" and isinstance(row.shape, Many) and isinstance(row.shape.item, OneOf):
        listed, words = items(row.value), row.shape.item.words
        word = words[(words.index(listed[-1]) + by) % len(words)] if listed and listed[-1] in words else words[0]
        return Option("", form.with_value(row.path, [*listed[:-1], word]), row.path)
    if not turns(row):
        return None
    options = choices(form, row, pictures)
    now = next((index for index, option in enumerate(options) if option.current), 0)
    return options[(now + by) % len(options)]._replace(onward=False)


def turns(row: Row) -> bool:
    """A verb or a kind doesn't turn, since each one on the way would drop what it has no place for."""
    return row.role == "list" or (row.role == "pick" and not isinstance(row.shape, Variants))


def _added(form: CardForm, label: str, shape: Shape, path: Path) -> Option:
    data = form.with_value(path, start(shape, form.game))
    grouped = isinstance(shape, Group) or (isinstance(shape, Many) and isinstance(shape.item, Group))
    first = (*path, 0) if isinstance(shape, Many) and not isinstance(shape.item, OneOf) else path
    return Option(label, data, first, onward=grouped)


def _words(form: CardForm, row: Row, words: Sequence[Word]) -> Iterator[Option]:
    now = row.default if is_blank(row.value) else row.value
    if row.role == "pick" and row.default is None and not row.required and not row.in_list:
        label = form.say("workshop.form.automatic" if row.key == PICTURE else "workshop.form.none")
        yield Option(label, form.with_value(row.path, ""), row.path, True, now is None)
    for word in words:
        # A default is left blank, as a file would leave it out: some keys are refused beside others.
        data = form.with_value(row.path, "" if word == row.default else word)
        yield Option(word_label(form.say, row.key, word), data, row.path, True, word == now)


def _variants(form: CardForm, shape: Variants, path: Path, before: JsonValue = None) -> Iterator[Option]:
    for word, _ in shape.models:
        data = form.with_value(path, variant(shape, word, form.game, before))
        current = entries(before).get(shape.tag) == word
        yield Option(word_label(form.say, shape.tag, word), data, path, True, current)
