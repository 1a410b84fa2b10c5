"""Checks a document against a model, and turns pydantic's errors into problems with lines and suggestions."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, TypeAdapter, ValidationError
from pydantic_core import CoreSchema, ErrorDetails
from typing_extensions import TypeForm

from danbo_tui.core.fields import NUMBER, SYNONYMS, T, invalid, plain_word
from danbo_tui.core.positions import Fault
from danbo_tui.core.words import LANGUAGES
from danbo_tui.formats.problems import MOST_PROBLEMS, BadFile, Problem, in_order, nearest, shortened
from danbo_tui.formats.yaml.documents import Document
from danbo_tui.formats.yaml.yaml_hints import typo_in
from danbo_tui.text.translator import Translator

FORMAT = 1

# Our messages for pydantic's error types. The errors of our own validators carry their message's key as their type.
MESSAGES = {
    "string_type": "not_a_text", "string_unicode": "not_a_text", "string_too_long": "text_too_long",
    "string_too_short": "empty_text", "int_type": "not_one_number", "int_parsing": "not_a_number",
    "int_parsing_size": "not_a_number", "int_from_float": "not_a_number", "bool_type": "not_a_flag",
    "bool_parsing": "not_a_flag", "tuple_type": "not_a_list", "list_type": "not_a_list", "dict_type": "not_a_mapping",
    "model_type": "not_a_mapping", "model_attributes_type": "not_a_mapping", "greater_than_equal": "too_small",
    "less_than_equal": "too_big", "too_long": "list_too_long", "too_short": "list_too_short",
    "recursion_loop": "too_involved",
}  # fmt: skip

# The key that is meant by a word from a printed card.
_KEYS_MEANT = {
    "番号": "id", "カード番号": "id", "number": "id", "no": "id", "種類": "kind", "名前": "name", "カード名": "name",
    "属性": "attribute", "色": "color", "レアリティ": "rarity", "タイプ": "type", "チーム": "team", "レベル": "level",
    "アクション": "action", "必殺ファンクション": "function", "能力": "ability", "効果": "effects", "コスト": "cost",
    "ダメージ": "damage", "スキル": "skills", "退却": "retreat", "武器": "weapon", "テキスト": "text",
}  # fmt: skip
_JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
_BETWEEN_WORDS = re.compile(r"[\s,、・/+\[\]]+|(?<=[斬貫衝])(?=[斬貫衝])")


def _known_format(version: int) -> int:
    if version != FORMAT:
        raise invalid("newer_format" if version > FORMAT else "unknown_format", found=version, known=FORMAT)
    return version


Format = Annotated[int, NUMBER, AfterValidator(_known_format)]
"""The `format` key of a stored file."""

adapter_for: Callable[[object], TypeAdapter[Any]] = cache(TypeAdapter)


def validate(model: TypeForm[T], document: Document, *keys: str | int) -> T:
    """The value under `keys`, as a `model`: any type that pydantic takes. Raises BadFile."""
    adapter: TypeAdapter[T] = adapter_for(model)
    try:
        return adapter.validate_python(document.at(*keys))
    except ValidationError as failure:
        faults = _faults(failure, adapter.core_schema, keys)
    raise BadFile(in_order(document.problem(fault, meant) for fault, meant in faults))


def faults_in(model: TypeForm[T], value: object) -> list[tuple[Fault, str | None]]:
    """For data that is in no file: each fault, and the word that was probably meant."""
    adapter = adapter_for(model)
    try:
        adapter.validate_python(value)
    except ValidationError as failure:
        return _faults(failure, adapter.core_schema, ())
    return []


def _faults(
    failure: ValidationError, schema: CoreSchema, keys: tuple[str | int, ...]
) -> list[tuple[Fault, str | None]]:
    errors = failure.errors(include_url=False)[:MOST_PROBLEMS]
    # A list that is "too short" only because its items were bad is not a second mistake.
    holders = {error["loc"][:depth] for error in errors for depth in range(len(error["loc"]))}
    causes = [error for error in errors if error["type"] != "too_short" or error["loc"] not in holders]
    found = [_explain(error, _follow(schema, error["loc"]), keys) for error in causes]
    # A misspelt key is one mistake, not an unknown key and a missing one.
    misspelt = {(*fault.path[:-1], meant) for fault, meant in found if fault.problem == "unknown_key"}
    return [(fault, meant) for fault, meant in found if fault.problem != "missing" or fault.path not in misspelt]


class Findings:
    """Gathers the problems of a document's parts, so that they are all reported at once."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.problems: list[Problem] = list(document.problems)

    def validate(self, model: TypeForm[T], *keys: str | int) -> T | None:
        """As `validate`, but gives None for a bad value."""
        try:
            return validate(model, self.document, *keys)
        except BadFile as bad:
            self.problems += bad.problems
            return None

    def add(self, problem: str, keys: tuple[str | int, ...], meant: str | None = None, /, **facts: object) -> None:
        self.problems.append(self.document.problem(Fault(problem, facts, keys), meant))

    def raise_any(self) -> None:
        if self.problems:
            raise BadFile(in_order(self.problems))


class _Location(NamedTuple):
    keys: tuple[str | int, ...]
    """As the file has them: without the tags that pydantic adds for unions."""
    words: list[str]
    """What could stand there: the keys of the mapping that was reached, or the words that the value can be."""


def _follow(schema: Mapping[str, Any], location: tuple[str | int, ...]) -> _Location:
    shared = {each["ref"]: each for each in schema.get("definitions", ())}
    keys: list[str | int] = []
    schema = _bare(schema, shared)
    for step in location:
        if schema.get("type") == "tagged-union":
            schema = _bare(schema["choices"].get(step, {}), shared)
            continue
        if step != "[key]":
            keys.append(step)
        if "fields" in schema:
            fields = {field.get("validation_alias", name): field for name, field in schema["fields"].items()}
            if step not in fields:
                return _Location(tuple(keys), list(fields))
            schema = _bare(fields[step], shared)
        else:
            inner = schema.get("items_schema") or schema.get("values_schema") or {}
            schema = _bare(inner[0] if isinstance(inner, list) else inner, shared)
    return _Location(tuple(keys), [str(word) for word in schema.get("expected") or schema.get("choices") or ()])


def _bare(schema: Mapping[str, Any], shared: Mapping[str, CoreSchema]) -> Mapping[str, Any]:
    """A core schema without the validators, defaults and references that wrap it."""
    while "schema" in schema or "schema_ref" in schema:
        schema = schema["schema"] if "schema" in schema else shared.get(schema["schema_ref"], {})
    return schema


def _explain(error: ErrorDetails, location: _Location, under: tuple[str | int, ...]) -> tuple[Fault, str | None]:
    """The fault, and the word that was probably meant."""
    kind, value, facts = error["type"], error["input"], dict(error.get("ctx", {}))
    path, choices = (*under, *location.keys), ", ".join(location.words)
    if kind.startswith("union_tag"):
        tag = facts["discriminator"].strip("'")
        if kind == "union_tag_invalid":
            kind, value, path = "literal_error", value[tag], (*path, tag)
        elif written := _nearest_key(tag, [key for key in value if key != "id"]):
            return Fault("unknown_key", {"choices": tag}, (*path, written)), tag
        else:
            kind, path = "missing", (*path, tag)
    if kind == "missing":
        return Fault("missing", {}, path), None
    if kind == "extra_forbidden":
        return _unknown_key(path, value, location.words)
    if path and path[-1] in LANGUAGES:
        path = path[:-1]  # A plain name stands for both languages, and would be reported twice.
    if value is None:
        return Fault("no_value", {}, path), None
    if kind == "literal_error":
        synonyms = {word: meaning for word, meaning in SYNONYMS.items() if meaning in location.words}
        words = [word for word in _BETWEEN_WORDS.split(shortened(value)) if word]
        if len(words) > 1 and all(plain_word(word) in location.words for word in words):
            return Fault("several_words", {"value": shortened(value), "words": ", ".join(words)}, path), None
        within = (word for word in synonyms if word in str(value))
        meant = nearest(str(value), [*location.words, *synonyms]) or next(within, None)
        if _JAPANESE.search(str(value)):  # Whoever writes in Japanese is told the Japanese words.
            spellings = {meaning: f"{word} ({meaning})" for word, meaning in reversed(synonyms.items())}
            spellings.pop("lbx", None)  # Its synonym names the game, and not the kind of card.
            choices = ", ".join(spellings.get(word, word) for word in location.words)
        return Fault("unknown_word", {"value": shortened(value), "choices": choices}, path), meant
    key = MESSAGES.get(kind, kind)
    if not Translator("en").knows(f"problem.{key}"):
        key, facts = "not_valid", {"detail": error["msg"]}
    return Fault(key, facts | {"value": shortened(facts.get("value", value))}, path), None


def _nearest_key(key: str, others: list[str]) -> str | None:
    # One typo in `do` or `ja` leaves only half of it.
    return nearest(key, others, 0.5 if len(key) < 3 else 0.65)


def _unknown_key(path: tuple[str | int, ...], value: object, valid: list[str]) -> tuple[Fault, str | None]:
    written = str(path[-1])
    if typo := typo_in(written):
        return Fault(typo, {}, path), None
    meant = _KEYS_MEANT[written] if _KEYS_MEANT.get(written) in valid else _nearest_key(written, valid)
    problem = "comma_in_text" if value is None and not meant else "unknown_key"
    return Fault(problem, {"choices": ", ".join(valid)}, path), meant
