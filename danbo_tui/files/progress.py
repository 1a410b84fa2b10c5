"""Which lessons and puzzles have been finished, `progress.json`."""

import json
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from danbo_tui.core.words import printable
from danbo_tui.files.home import home, set_aside, write_atomically
from danbo_tui.text.catalogue import Voice

Kind = Literal["lessons", "puzzles"]
KINDS: tuple[Kind, ...] = get_args(Kind)

FORMAT = 1
_LARGEST_FILE = 1_000_000


class Trouble(NamedTuple):
    """What is wrong with the file: a key among the `learn.file` messages, and what fills it in."""

    kind: Literal["unreadable", "damaged", "newer", "unsaved"]
    detail: object = ""

    def text(self, say: Voice) -> str:
        return printable(say(f"learn.file.{self.kind}", path=progress_path(), detail=self.detail))


class Progress(NamedTuple):
    finished: dict[Kind, frozenset[str]]
    trouble: Trouble | None


def progress_path() -> Path:
    return home() / "progress.json"


def load_progress() -> Progress:
    """Never fails: a file that can't be used counts as a fresh start."""
    stored, trouble = _read()
    return Progress({kind: frozenset(stored.get(kind, ())) for kind in KINDS}, trouble)


def mark_finished(kind: Kind, name: str) -> Trouble | None:
    """Adds to what is stored, so that unknown keys, and what another running copy has finished, survive."""
    stored, trouble = _read()
    if trouble and trouble.kind != "damaged":
        return trouble
    data = {"format": FORMAT, **stored, kind: sorted({*stored.get(kind, ()), name})}
    try:
        if trouble:
            set_aside(progress_path())
        write_atomically(progress_path(), json.dumps(data, indent=2) + "\n")
    except OSError as error:
        return Trouble("unsaved", error.strerror)
    return None


def _read() -> tuple[dict[str, Any], Trouble | None]:
    try:
        with progress_path().open("rb") as file:
            stored = json.loads(file.read(_LARGEST_FILE))
    except (FileNotFoundError, NotADirectoryError):
        return {}, None
    except OSError as error:
        return {}, Trouble("unreadable", error.strerror)
    except (ValueError, RecursionError) as error:
        return {}, Trouble("damaged", getattr(error, "lineno", 1))
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        return {}, Trouble("damaged", 1)
    if stored["format"] > FORMAT:
        return {}, Trouble("newer", stored["format"])
    lists = [stored.get(kind, []) for kind in KINDS]
    if all(isinstance(names, list) and all(isinstance(name, str) for name in names) for names in lists):
        return stored, None
    return {}, Trouble("damaged", 1)
