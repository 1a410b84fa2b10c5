"""Which lessons and puzzles have been finished, `progress.json`."""

from typing import Literal, NamedTuple, get_args

from danbo_tui.storage.json_store import JsonStore, Trouble

Kind = Literal["lessons", "puzzles"]
KINDS: tuple[Kind, ...] = get_args(Kind)

FORMAT = 1
STORE = JsonStore("progress.json", "learn.file", largest=1_000_000)


class Progress(NamedTuple):
    finished: dict[Kind, frozenset[str]]
    trouble: Trouble | None


def load_progress() -> Progress:
    """Never fails: a file that can't be used counts as a fresh start."""
    stored, trouble = _read()
    return Progress({kind: frozenset(_listed(stored, kind)) for kind in KINDS}, trouble)


def mark_finished(kind: Kind, name: str) -> Trouble | None:
    """Adds to what is stored, so that unknown keys, and what another running copy has finished, survive."""
    stored, trouble = _read()
    return STORE.write({"format": FORMAT, **stored, kind: sorted({*_listed(stored, kind), name})}, trouble)


def _read() -> tuple[dict[str, object], Trouble | None]:
    stored, trouble = STORE.read()
    if stored is None:
        return {}, trouble
    if type(version := stored.get("format")) is not int:
        return {}, Trouble(STORE, "damaged", 1)
    if version > FORMAT:
        return {}, Trouble(STORE, "newer", version)
    is_sound = all(stored.get(kind, []) == _listed(stored, kind) for kind in KINDS)
    return (stored, None) if is_sound else ({}, Trouble(STORE, "damaged", 1))


def _listed(stored: dict[str, object], kind: Kind) -> list[str]:
    names = stored.get(kind)
    return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
