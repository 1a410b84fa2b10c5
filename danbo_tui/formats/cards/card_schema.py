"""The JSON Schema of card sets, for editors: made from the models, with their validators restated."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from danbo_tui.core.fields import ALL, ONE_OR_MORE, SYNONYMS, WORD, Prose, Text
from danbo_tui.core.words import GAME_NAMES, LANGUAGES, GameName
from danbo_tui.formats.cards.card_sets import WrittenSet
from danbo_tui.formats.validation import adapter_for
from danbo_tui.games import GAMES
from danbo_tui.lbx.cards import LONGEST_COST

_DESCRIPTION = (
    "The usual way to write a card set. danbo also reads other spellings, such as capitals and full-width digits. "
    "Only `danbo check` finds a repeated card number or key, a min above its max, two costs from one zone, "
    "a whole number with a decimal point, YAML aliases and tags, and a file that is too large or too deeply nested."
)
_CONTROL = r"\u0000-\u0009\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069"


def set_schema(game: GameName | None = None) -> JsonSchemaValue:
    """The schema of one game's card sets, or of either's."""
    models = [_set_model(name) for name in GAME_NAMES if game in (None, name)]
    schema = adapter_for(models[0] if game else models[0] | models[1]).json_schema(schema_generator=_AsWritten)
    schema["$defs"] |= {"Name": _bilingual(Text, r"\n"), "Bilingual": _bilingual(Prose, "")}
    schema["$defs"]["PrintedText"] = schema["$defs"]["Bilingual"]
    for model in schema["$defs"].values():
        _add_rules(model)
    return {"$schema": _AsWritten.schema_dialect, **schema, "title": "danbo card set", "description": _DESCRIPTION}


def _set_model(game: GameName) -> type[WrittenSet]:
    card = GAMES[game].written_card
    fields: dict[str, Any] = {"format": (Literal[1], ...), "game": (Literal[game], ...), "cards": list[card]}  # type: ignore[valid-type]
    return create_model(f"{game.capitalize()}Set", __base__=WrittenSet, **fields)


class _AsWritten(GenerateJsonSchema):
    """Allows the Japanese words, and a single item without its list."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        strict = super().function_before_schema(schema)
        reader = schema["function"]["function"]
        if reader is ONE_OR_MORE.func:
            return {"anyOf": [strict, strict["items"]]}
        if reader is WORD.func and strict.get("const") == ALL:
            strict = {"enum": [ALL]}
        if reader is WORD.func and "enum" in strict:
            synonyms = [word for word, meaning in SYNONYMS.items() if meaning in strict["enum"]]
            return strict | {"enum": [*strict["enum"], *synonyms]}
        return strict

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        # `discriminator` is OpenAPI's, not JSON Schema's.
        return {"oneOf": super().tagged_union_schema(schema)["oneOf"]}

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | _text(r"\n")


def _text(forbidden: str) -> JsonSchemaValue:
    """Text that isn't blank, and has neither a control character nor a `forbidden` one."""
    # An editor takes `id: 001` for a number.
    characters = {"type": "string", "pattern": f"[{_CONTROL}{forbidden}]"}
    return {"type": ["string", "number"], "pattern": r"\S", "not": characters}


def _bilingual(words: object, forbidden: str) -> JsonSchemaValue:
    text = adapter_for(words).json_schema() | _text(forbidden)
    languages = {"type": "object", "properties": dict.fromkeys(LANGUAGES, text)}
    return {"anyOf": [text, languages | {"additionalProperties": False, "minProperties": 1}]}


def _add_rules(model: JsonSchemaValue) -> None:
    """What the models check in code, which pydantic can't put into a schema."""
    if "id" in model.get("properties", ()):
        model["properties"]["id"] |= _text(r"\s")
    match model.get("title"):
        case "Lbx":
            model["properties"]["ap"]["propertyNames"] = {"pattern": "^[1-9]?[0-9]$"}
        case "Support" | "Command":
            model["required"].remove("effects")
            model["anyOf"] = [{"required": ["effects"]}, _having({"text": {"not": {"type": "null"}}})]
            for key in sorted(model["properties"].keys() & {"standing", "abilities"}):
                model["anyOf"].append(_having({key: {"minItems": 1}}))
        case "Range" | "Holding":
            model["anyOf"] = [_having({end: {"type": "integer"}}) for end in ("min", "max")]
        case "MoveCards":
            zones = model["properties"]["from"]["enum"]
            in_place = [_having({"from": {"const": zone}, "to": {"const": zone}}) for zone in zones]
            model["not"] = {"anyOf": in_place, "not": _having({"to": {"const": "deck"}, "where": {"const": "top"}})}
        case "Per":
            model["not"] = _having({"count": {"enum": ["hand", "lbx_level"]}, "card": {"type": "object"}})
        case "Cost":
            model["not"] = {"anyOf": list(_refused_costs(model["properties"]))}
        case "Standing":
            for_guards: JsonSchemaValue = {
                "against": {"type": "string"},
                "hit": {"type": "object"},
                "blocks_effects": {"const": True},
                "blocks_ailments": {"type": ["string", "array"], "minItems": 1},
            }
            model["if"] = {"anyOf": [_having({key: value}) for key, value in for_guards.items()]}
            model["then"] = _having({"do": {"const": "guard"}})
            refused = [
                _having({"blocks_retreat": {"const": True}, "do": {"not": {"const": "retreat_cost"}}}),
                _having({"amount": {"const": "all"}, "do": {"const": "damage_bonus"}}),
                _having({"amount": {"const": "all"}, "per": {"type": "object"}}),
            ]
            model["not"] = {"anyOf": refused}
        case "Function":
            model["anyOf"] = [
                {"properties": {"cost": _at_most(count), "name_cost": _at_most(LONGEST_COST - count)}}
                for count in range(LONGEST_COST + 1)
            ]


def _refused_costs(keys: JsonSchemaValue) -> Iterator[JsonSchemaValue]:
    waste, face_down = keys["to"]["default"], {"enum": ["deck", "energy"]}
    yield _having({"from": face_down, "card": {"type": "object"}})
    yield _having({"from": face_down, "to": {"not": {"const": waste}}})
    yield _having({"from": {"not": {"const": "energy"}}, "unit": {"not": {"const": "main"}}})
    yield {"properties": {"from": {"const": waste}, "to": {"const": waste}}}
    for zone in keys["to"]["enum"]:
        yield _having({"from": {"const": zone}, "to": {"const": zone}})


def _having(properties: JsonSchemaValue) -> JsonSchemaValue:
    return {"properties": properties, "required": list(properties)}


def _at_most(count: int) -> JsonSchemaValue:
    """A single item without its list counts as one."""
    return {"maxItems": count} if count else {"const": []}
