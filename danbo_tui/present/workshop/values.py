"""A card's data while it is being edited: as a file would have it, but with whatever has been typed so far."""

from pydantic import JsonValue

from danbo_tui.core.words import GameName
from danbo_tui.present.workshop.shapes import (
    Group,
    Line,
    Many,
    Names,
    Number,
    OneOf,
    Shape,
    Table,
    Variants,
    Word,
    fields_of,
)

Data = dict[str, JsonValue]
Path = tuple[str | int, ...]

_USUAL_STEP: dict[GameName, int] = {"lbx": 1000, "musume": 10}
_USUAL = {"hp": 100}
_LARGEST_COUNT = 99


def entries(value: JsonValue) -> Data:
    return value if isinstance(value, dict) else {}


def items(value: JsonValue) -> list[JsonValue]:
    """A single item may be written without its list."""
    return value if isinstance(value, list) else [] if value is None else [value]


def put(data: JsonValue, path: Path, value: JsonValue) -> JsonValue:
    """A copy of `data` with `value` at the end of `path`. None takes out what is there."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, str):
        changed = entries(data) | {step: put(entries(data).get(step), rest, value)}
        return {key: each for key, each in changed.items() if each is not None}
    listed = items(data)
    new = put(listed[step] if step < len(listed) else None, rest, value)
    return [*listed[:step], *([] if new is None else [new]), *listed[step + 1 :]]


def is_blank(value: JsonValue) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def written(data: JsonValue) -> JsonValue:
    """What the models are given: a field that is blank is left out."""
    if isinstance(data, dict):
        return {key: written(value) for key, value in data.items() if not is_blank(value)}
    return [written(each) for each in data] if isinstance(data, list) else data


def start(shape: Shape, game: GameName, key: str = "") -> JsonValue:
    """What a field holds when it is added: a usual value, or a blank where only the player can know."""
    match shape:
        case Line() | Names():
            return ""
        case Number():
            usual = 1 if shape.most <= _LARGEST_COUNT else _USUAL.get(key, _USUAL_STEP[game])
            return min(max(usual, shape.least), shape.most)
        case OneOf():
            return shape.words[0]
        case Group():
            return _start_group(shape, game)
        case Variants():
            return variant(shape, shape.models[0][0], game)
        case Many():
            return [] if isinstance(shape.item, Variants) else [start(shape.item, game)] * max(1, shape.least)
        case Table():
            return {str(shape.key.least): start(shape.value, game)}


def _start_group(group: Group, game: GameName) -> Data:
    data: Data = {}
    for field in fields_of(group.model):
        if field.required and isinstance(field.shape, OneOf):
            # So that cards don't start by moving from the deck to the deck.
            data[field.key] = min(field.shape.words, key=lambda word: word in data.values())
        elif field.required:
            data[field.key] = start(field.shape, game, field.key)
    return data


def variant(shape: Variants, word: Word, game: GameName, before: JsonValue = None) -> Data:
    """A kind of card or a verb, with whatever it has in common with the one `before`."""
    old, new = shape.group(before), Group(dict(shape.models)[word])
    shared = {field[:2] for field in fields_of(old.model)} if old else set()
    shared &= {field[:2] for field in fields_of(new.model)}
    kept = {key: value for key, value in entries(before).items() if key in dict(shared)}
    return _start_group(new, game) | kept | {shape.tag: word}
