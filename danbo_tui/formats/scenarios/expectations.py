"""Compares a scenario's `expect` with an outcome."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypeForm

from danbo_tui.core.fields import NUMBER, Pile, T, plain_word
from danbo_tui.core.moves import UnreadableMove, notate, read_seated_move
from danbo_tui.core.positions import Fault, Path
from danbo_tui.core.words import fold
from danbo_tui.formats.validation import adapter_for

_Number = Annotated[int, NUMBER]

ORDERED = ("deck", "energy", "uniforms", "reserve")
UNITS = "reserve"
"""The one list whose items are mappings, and are compared key by key."""
WORDS = ("first", "step", "to_move", "winner", "state", "rule")
"""Values that are our words, and so can be written in any case. Card ids are compared as they are."""


def mismatches(expect: Mapping[str, object], outcome: Mapping[str, object]) -> list[Fault]:
    """Where `outcome` differs from what is expected of it. A key that no outcome has is an `unknown_key`."""
    return list(_compare(expect, outcome, ()))


def _compare(expected: object, found: object, path: Path) -> Iterator[Fault]:
    if isinstance(expected, Mapping) and isinstance(found, Mapping):
        for key, value in expected.items():
            if key in found:
                yield from _compare(value, found[key], (*path, key))
            else:
                yield Fault("unknown_key", {"choices": ", ".join(found)}, (*path, key))
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found) and path[-1] == UNITS:
        for place, units in enumerate(zip(expected, found, strict=True)):
            yield from _compare(*units, (*path, place))
    elif not _same(expected, found, str(path[-1])):
        found = len(found) if isinstance(found, list) and _read_as(_Number, expected) is not None else found
        yield Fault("mismatch", {"expected": _shown(expected), "found": _shown(found)}, path)


def _same(expected: object, found: object, key: str) -> bool:
    if expected is None or found is None:
        return expected is found
    if isinstance(found, int):
        return _read_as(_Number, expected) == found
    if isinstance(found, list):
        if not isinstance(expected, list):
            return _read_as(_Number, expected) == len(found)
        listed = [_move(each) for each in expected] if key == "legal" else _read_as(Pile, expected)
        return listed is not None and (list(listed) == found if key in ORDERED else sorted(listed) == sorted(found))
    if key == "move":
        return _move(expected) == _move(found)
    return fold(str(plain_word(expected))) == fold(str(found)) if key in WORDS else expected == found


def _read_as(model: TypeForm[T], written: object) -> T | None:
    adapter: TypeAdapter[T] = adapter_for(model)
    with suppress(ValidationError):
        return adapter.validate_python(written)
    return None


def _move(written: object) -> str:
    """In its usual spelling: the cards that pay for a function may be written in any order."""
    with suppress(UnreadableMove):
        return notate(*read_seated_move(str(written)))
    return str(written)


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")
