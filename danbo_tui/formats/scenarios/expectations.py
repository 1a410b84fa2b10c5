"""Compares a scenario's `expect` with an outcome."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated, Any

from pydantic import ValidationError

from danbo_tui.core.faults import Fault
from danbo_tui.core.fields import NUMBER, Pile, plain_word
from danbo_tui.core.moves import UnreadableMove, notate, read_seated_move
from danbo_tui.core.positions import Path
from danbo_tui.core.words import fold
from danbo_tui.formats.validation import adapter_for

_Number = Annotated[int, NUMBER]

ORDERED = ("deck", "energy", "uniforms", "reserve")
WORDS = ("first", "step", "to_move", "winner", "state", "rule")
"""Values that are our words, and so can be written in any case. Card numbers are compared as they are."""


def mismatches(expect: Mapping[str, Any], outcome: Mapping[str, Any]) -> list[Fault]:
    """Where `outcome` differs from what is expected of it. A key that no outcome has is an `unknown_key`."""
    return list(_compare(expect, outcome, ()))


def _compare(expected: Any, found: Any, path: Path) -> Iterator[Fault]:
    if isinstance(expected, Mapping) and isinstance(found, Mapping):
        for key, value in expected.items():
            if key in found:
                yield from _compare(value, found[key], (*path, key))
            else:
                yield Fault("unknown_key", {"choices": ", ".join(found)}, (*path, key))
    elif path[-1] == "reserve" and isinstance(expected, list) and len(expected) == len(found):
        for place, units in enumerate(zip(expected, found, strict=True)):
            yield from _compare(*units, (*path, place))
    elif not _same(expected, found, str(path[-1])):
        counted = isinstance(found, list) and _number(expected) is not None
        yield Fault("mismatch", {"expected": _shown(expected), "found": _shown(len(found) if counted else found)}, path)


def _same(expected: Any, found: Any, key: str) -> bool:
    if expected is None or found is None:
        return expected is found
    if isinstance(found, int):
        return _number(expected) == found
    if isinstance(found, list):
        if not isinstance(expected, list):
            return _number(expected) == len(found)
        listed = [_move(each) for each in expected] if key == "legal" else _pile(expected)
        if listed is None or key in ORDERED:
            return listed == found
        return sorted(listed) == sorted(found)
    if key == "move":
        return _move(expected) == _move(found)
    return fold(str(plain_word(expected))) == fold(found) if key in WORDS else bool(expected == found)


def _number(written: object) -> int | None:
    with suppress(ValidationError):
        return int(adapter_for(_Number).validate_python(written))
    return None


def _pile(written: object) -> list[str] | None:
    with suppress(ValidationError):
        return list(adapter_for(Pile).validate_python(written))
    return None


def _move(written: object) -> str:
    """In its usual spelling: the cards that pay for a function may be written in any order."""
    with suppress(UnreadableMove):
        return notate(*read_seated_move(str(written)))
    return str(written)


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")
