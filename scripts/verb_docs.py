"""Writes docs/verbs.md from the effect models: `python -m scripts.verb_docs`."""

import ast
import inspect
import textwrap
import tomllib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, get_args

import yaml
from pydantic import BaseModel, TypeAdapter

from danbo_tui.core.effects import Trigger
from danbo_tui.core.words import LANGUAGES, GameName
from danbo_tui.lbx import effects as lbx
from danbo_tui.lbx.verbs import Verb as LbxVerb
from danbo_tui.musume import effects as musume
from danbo_tui.musume.verbs import Verb as MusumeVerb
from danbo_tui.text.cards import effects_text
from danbo_tui.text.games import TEXTS
from danbo_tui.text.lbx import cards as lbx_text
from danbo_tui.text.musume.cards import MusumeWording, standing_text
from danbo_tui.text.translator import Translator

PAGE = Path(__file__).parent.parent / "docs" / "verbs.md"
WRITTEN = tomllib.loads(Path(__file__).with_name("verb_examples.toml").read_text(encoding="utf-8"))

OPENING = """\
<!-- Generated from the effect models by `python -m scripts.verb_docs`. -->

# Verbs

An effect is `{do: VERB, ...}`, and a card's text is generated from its effects.
[Making cards](making-cards.md) takes one card from an idea to a game, and [Card sets](formats.md#card-sets)
lists the keys that hold effects, such as `after`, `pay` and `assist`.

- Effects happen in the order written. An effect's `if` is tested when its turn comes.
- `you` is the player whose card it is.
- A list holds up to 12 items, and a list of one needs no brackets.
- A *range* is `{min: 2}`, `{max: 10}` or both, ends included.
- A *name* is text or `{en: ..., ja: ...}`, and matches in either language. Give both for the text to read well in both.
- In Soukou Musume, `unit` is the `main` unit; a chosen one in `reserve` or in `any` place; `each` one, or
  `each_reserve`; `this` one, which prints or wears the card; a trigger's `attacker`; or the one `chosen` for an
  earlier effect. It is never a wreck.
"""


class Vocabulary(NamedTuple):
    title: str
    effect: Any
    verbs: object
    parts: tuple[type[BaseModel], ...]


VOCABULARIES: dict[GameName, Vocabulary] = {
    "lbx": Vocabulary(
        "LBX",
        lbx.AnyEffect,
        LbxVerb,
        (lbx.Condition, lbx.Per, lbx.Filter, lbx.Holding, lbx.Standing, lbx.Cost, lbx.Option, lbx.Trigger),
    ),
    "musume": Vocabulary(
        "Musume",
        musume.AnyEffect,
        MusumeVerb,
        (
            musume.Condition,
            musume.Per,
            musume.Filter,
            musume.UnitFilter,
            musume.Cost,
            musume.Option,
            musume.Standing,
            musume.Trigger,
            musume.Ability,
        ),
    ),
}
READERS = {game: TypeAdapter[Any](vocabulary.effect) for game, vocabulary in VOCABULARIES.items()}


def trigger_text(game: GameName, trigger: Trigger, say: Translator) -> str:
    return say("card.passage", **TEXTS[game].wording(say).trigger(trigger)._asdict())


def ability_text(ability: musume.Ability, say: Translator) -> str:
    return say("card.passage", **MusumeWording(say).ability(ability)._asdict())


# The examples of these parts stand alone, in the card's key that is named. Those of the others are whole effects.
ON_CARDS: dict[type[BaseModel], tuple[str, Callable[[Any, Translator], str]]] = {
    lbx.Trigger: ("triggers", partial(trigger_text, "lbx")),
    lbx.Standing: ("standing", lbx_text.standing_text),
    musume.Trigger: ("triggers", partial(trigger_text, "musume")),
    musume.Ability: ("abilities", ability_text),
    musume.Standing: ("standing", standing_text),
}


def verbs(game: GameName) -> dict[str, type[BaseModel]]:
    union = VOCABULARIES[game].verbs
    return {get_args(model.model_fields["do"].annotation)[0]: model for model in get_args(union)}


def field_notes(model: type[BaseModel]) -> dict[str, str]:
    """The docstring under each field, in the model or a base of it."""
    notes = {}
    for base in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        definition: Any = ast.parse(textwrap.dedent(inspect.getsource(base))).body[0]
        for statement, following in pairwise(definition.body):
            if isinstance(statement, ast.AnnAssign) and isinstance(following, ast.Expr):
                notes[ast.unparse(statement.target)] = ast.literal_eval(following.value)
    return notes


def values(schema: dict[str, Any], title: str) -> str:
    """A field's JSON Schema, in words."""
    if "$ref" in schema:
        part = schema["$ref"].rpartition("/")[2].lower()
        return f"*{part}*" if part in ("range", "name") else f"[{part}](#{title.lower()}-{part})"
    if "anyOf" in schema:
        return ", or ".join(values(each, title) for each in schema["anyOf"] if each.get("type") != "null")
    if "oneOf" in schema:
        return "effect"
    if "enum" in schema or "const" in schema:
        # Sorted: typing shares Literals of the same words, so their order depends on which was imported first.
        return ", ".join(f"`{word}`" for word in sorted(schema.get("enum") or [schema["const"]]))
    match schema["type"]:
        case "array":
            return f"list of {values(schema['items'], title)}"
        case "boolean":
            return "`true`, `false`"
    # Bounds that follow a validator keep pydantic's names for them.
    return f"{schema.get('ge', schema.get('minimum'))} to {schema.get('le', schema.get('maximum'))}"


def field_table(model: type[BaseModel], title: str) -> Iterator[str]:
    schema, notes = model.model_json_schema(), field_notes(model)
    properties = (schema["$defs"][model.__name__] if "$ref" in schema else schema)["properties"]
    yield "| Key | Values | Default | Notes |\n|---|---|---|---|"
    for name, field in sorted(model.model_fields.items(), key=lambda item: not item[1].is_required()):
        key = field.alias or name
        if "const" in properties[key] and key != "when":
            continue
        default = "" if field.default in (None, ()) else f"`{str(field.default).lower()}`"
        note = notes.get(name) or WRITTEN["notes"].get(key, "")
        cells = f"`{key}`", values(properties[key], title), "required" if field.is_required() else default, note
        yield f"| {' | '.join(cells)} |"


def example_table(game: GameName, name: str, model: type[BaseModel]) -> Iterator[str]:
    yield "| Example | English | Japanese |\n|---|---|---|"
    for example in WRITTEN[game][name]:
        data = yaml.safe_load(example)
        if model in ON_CARDS:
            texts = [ON_CARDS[model][1](model.model_validate(data), Translator(language)) for language in LANGUAGES]
        else:
            effect = READERS[game].validate_python(data)
            texts = [effects_text([effect], Translator(language)) for language in LANGUAGES]
        yield f"| `{example}` | {' | '.join(texts)} |"


def game_parts(game: GameName) -> Iterator[str]:
    title, _, _, parts = VOCABULARIES[game]
    by_verb = verbs(game)
    entries = by_verb | {part.__name__: part for part in parts}
    yield f"## {Translator('en')(f'word.{game}')}"
    yield ", ".join(f"[{name.lower()}](#{title.lower()}-{name.lower()})" for name in entries)
    for name, model in entries.items():
        yield f"### {title}: `{name}`" if name in by_verb else f"### {title}: {name.lower()}"
        yield inspect.cleandoc(model.__doc__ or "")
        if model in ON_CARDS:
            yield f"A card lists these under `{ON_CARDS[model][0]}`."
        yield "\n".join(field_table(model, title))
        yield "\n".join(example_table(game, name, model))


def page() -> str:
    return "\n\n".join((OPENING.rstrip(), *(part for game in VOCABULARIES for part in game_parts(game)))) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
