"""What kind of value each field of a card holds, read from its model's annotations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import JsonValue
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from danbo_tui.core.effects import Vocabulary
from danbo_tui.core.fields import Model
from danbo_tui.core.names import Bilingual, PrintedText
from danbo_tui.core.words import GameName
from danbo_tui.games import GAMES

Word = str | int | bool


@dataclass(frozen=True)
class Line:
    """Text on one line."""


@dataclass(frozen=True)
class Number:
    least: int
    most: int
    words: tuple[Word, ...] = ()
    """What may stand in the number's place, such as `all`."""


@dataclass(frozen=True)
class OneOf:
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Names:
    """Text in either language, or in both."""

    multiline: bool


@dataclass(frozen=True)
class Group:
    model: type[Model]


@dataclass(frozen=True)
class Variants:
    """One of several groups, told apart by the word under the key `tag`: the kinds of card, or the verbs."""

    tag: str
    models: tuple[tuple[Word, type[Model]], ...]

    def group(self, value: JsonValue) -> Group | None:
        word = value.get(self.tag) if isinstance(value, dict) else None
        return next((Group(model) for each, model in self.models if each == word), None)


@dataclass(frozen=True)
class Many:
    item: "Shape"
    least: int
    most: int


@dataclass(frozen=True)
class Table:
    """Values by number, as AP is by level."""

    key: Number
    value: "Shape"


Shape = Line | Number | OneOf | Names | Group | Variants | Many | Table

_NO_LIMIT = 99_999


class Field(NamedTuple):
    key: str
    """As a file has it."""
    shape: Shape
    required: bool
    default: JsonValue


@cache
def card_shape(game: GameName) -> Variants:
    shape = shape_of(GAMES[game].written_card)
    assert isinstance(shape, Variants)
    return shape


@cache
def fields_of(model: type[Model]) -> tuple[Field, ...]:
    if not model.__pydantic_fields_complete__:
        model.model_rebuild()
    return tuple(_field(name, info) for name, info in model.model_fields.items())


def _field(name: str, info: FieldInfo) -> Field:
    default = None if info.is_required() else to_jsonable_python(info.get_default(call_default_factory=True))
    return Field(info.alias or name, shape_of(info.annotation, info.metadata), info.is_required(), default)


def shape_of(annotation: object, notes: Sequence[object] = ()) -> Shape:
    """`notes` are what `Annotated` said of it. Raises TypeError for a type that no form can edit."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shape_of(parts[0], (*parts[1:], *notes))
    if vocabulary := next((note for note in notes if isinstance(note, Vocabulary)), None):
        return shape_of(vocabulary.verbs)
    if origin in (Union, UnionType):
        return _either([shape_of(part, notes) for part in parts if part is not NoneType])
    if origin is Literal or annotation is bool:
        return OneOf(parts or (True, False))
    if origin is tuple:
        return Many(shape_of(parts[0]), _limit(notes, "min_length", 0), _limit(notes, "max_length", _NO_LIMIT))
    if origin is dict and isinstance(key := shape_of(parts[0]), Number):
        return Table(key, shape_of(parts[1]))
    if annotation is int:
        return Number(_limit(notes, "ge", -_NO_LIMIT), _limit(notes, "le", _NO_LIMIT))
    if annotation is str:
        return Line()
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return Names(annotation is PrintedText) if issubclass(annotation, Bilingual) else Group(annotation)
    raise TypeError(f"The workshop can't edit {annotation}")


def _limit(notes: Sequence[object], name: str, otherwise: int) -> int:
    every = (each for note in notes for each in (note.metadata if isinstance(note, FieldInfo) else (note,)))
    return next((limit for note in every if isinstance(limit := getattr(note, name, None), int)), otherwise)


def _either(shapes: list[Shape]) -> Shape:
    words = tuple(word for shape in shapes if isinstance(shape, OneOf) for word in shape.words)
    match [shape for shape in shapes if not isinstance(shape, OneOf)]:
        case []:
            return OneOf(words)
        case [Number() as number]:
            return Number(number.least, number.most, number.words + words)
        case [only] if not words:
            return only
    models = list(dict.fromkeys(_models(shapes)))
    choices = [_words_of(model) for model in models]
    for tag in choices[0]:
        tagged = [(word, model) for model, own in zip(models, choices, strict=True) for word in own.get(tag, ())]
        if all(tag in own for own in choices) and len(dict(tagged)) == len(tagged):
            return Variants(tag, tuple(tagged))
    raise TypeError(f"The workshop can't tell {models} apart")


def _words_of(model: type[Model]) -> dict[str, tuple[Word, ...]]:
    """Not by `fields_of`, which would never end: verbs hold verbs."""
    annotations = ((info.alias or name, info.annotation) for name, info in model.model_fields.items())
    return {key: get_args(annotation) for key, annotation in annotations if get_origin(annotation) is Literal}


def _models(shapes: list[Shape]) -> Iterator[type[Model]]:
    for shape in shapes:
        if not isinstance(shape, Group | Variants):
            raise TypeError(f"The workshop can't edit a choice of {shapes}")
        yield from [shape.model] if isinstance(shape, Group) else (model for _, model in shape.models)
