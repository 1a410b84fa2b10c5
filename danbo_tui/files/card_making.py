"""What a maker of cards starts from: a commented set, and a JSON Schema for their editor."""

from itertools import count
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from danbo_tui.core.fields import ONE_OR_MORE, SYNONYMS, WORD
from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.files.card_sets import WrittenSet
from danbo_tui.files.home import home
from danbo_tui.files.pool import load_pool
from danbo_tui.games import GAMES
from danbo_tui.text.catalogue import Voice


def write_first_set(game: GameName, say: Voice, path: Path | None = None) -> Path:
    """Writes a set to edit, by default where it is playable at once. Never over a file: raises OSError."""
    pool = load_pool(game)
    for number in count(1):
        set_id, usual = f"MY{number}", home() / "cards" / f"my-{game}-{number}.yaml"
        if not usual.exists() and not any(card.upper().startswith(f"{set_id}-") for card in pool):
            break
    path = path or usual
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(say(f"first_set.{game}").replace("SET", set_id))
    return path


def set_schema(game: GameName | None = None) -> dict[str, Any]:
    """The schema of one game's card sets, or of either's."""
    models = [_set_model(name) for name in GAME_NAMES if game in (None, name)]
    either: Any = models[0] if game else models[0] | models[1]
    schema = TypeAdapter(either).json_schema(schema_generator=_AsWritten)
    return {"$schema": _AsWritten.schema_dialect, **schema, "title": "danbo card set"}


def _set_model(game: GameName) -> Any:
    card = GAMES[game].written_card
    fields: dict[str, Any] = {"format": (Literal[1], Field()), "game": (Literal[game], Field()), "cards": list[card]}  # type: ignore[valid-type]
    return create_model(f"{game.capitalize()}Set", __base__=WrittenSet, **fields)


class _AsWritten(GenerateJsonSchema):
    """Allows what the reader does, so that an editor doesn't underline a good file."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        strict = super().function_before_schema(schema)
        reader = schema["function"]["function"]
        if reader is ONE_OR_MORE.func:
            return {"anyOf": [strict, strict["items"]]}
        if reader is WORD.func and "enum" in strict:
            return strict | {
                "enum": [*strict["enum"], *(word for word in SYNONYMS if SYNONYMS[word] in strict["enum"])]
            }
        return strict

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        # `discriminator` is OpenAPI's, not JSON Schema's.
        return {"oneOf": super().tagged_union_schema(schema)["oneOf"]}

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        # An editor takes `id: 001` for a number.
        return super().str_schema(schema) | {"type": ["string", "number"]}
