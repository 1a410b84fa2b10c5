"""The folder of saved games. The home screen asks about it, so the engines are imported only when needed."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from heapq import nlargest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from danbo_tui.formats.data_folder import home
from danbo_tui.formats.reading import LARGEST_SAVE, files_in, is_file, peek
from danbo_tui.storage.guarded_file import SUFFIX, GuardedFile
from danbo_tui.storage.json_store import JsonStore

if TYPE_CHECKING:
    from danbo_tui.hotseat.record import Record

GLANCED_AT = 20
"""How many saves are opened before the home screen is painted."""

_LAST_FOUND = JsonStore("cache/unfinished.json", "score.file", largest=10_000)
_FIRST_LINE = 256
_WINNER = re.compile(rb'"winner"\s*:\s*(null|")')


class IndexedSave(NamedTuple):
    saved_at: float
    path: Path


def saves_folder() -> Path:
    return home() / "saves"


def deck_drafts_folder() -> Path:
    """Holds the drafts for two that are under way. `drafts/` is the workshop's."""
    return home() / "deck-drafts"


def latest_first(folder: Path) -> list[IndexedSave]:
    found = []
    for path in files_in(folder, (SUFFIX,)):
        with suppress(OSError):
            found.append(IndexedSave(path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def find_saves(finished: bool) -> Iterator[IndexedSave]:
    """The finished games or the others, the latest first. A file that can't be told counts as unfinished."""
    return (each for each in latest_first(saves_folder()) if _is_finished(each.path) == finished)


def find_drafts() -> list[IndexedSave]:
    return latest_first(deck_drafts_folder())


def has_unfinished() -> bool:
    return bool(find_drafts()) or any(find_saves(finished=False))


def glance_for_unfinished() -> bool | None:
    """`has_unfinished` in a time that hardly grows with the saves. None if only `search_for_unfinished` can tell."""
    try:
        names = os.listdir(saves_folder())  # noqa: PTH208 (a Path for each of thousands takes too long)
    except OSError:
        names = []
    if len(names) <= GLANCED_AT and all(is_file(saves_folder() / name) for name in names):
        return has_unfinished()
    latest = nlargest(GLANCED_AT, (name for name in names if name.endswith(SUFFIX) and name[0].isdigit()))
    likeliest = (saves_folder() / name for name in (*latest, *_last_found()))
    if any(is_file(path) and not _is_finished(path) for path in likeliest):
        return True
    return True if find_drafts() else None


def search_for_unfinished() -> bool:
    """`has_unfinished`, which also notes the game that it finds, for the next glance."""
    found = next(find_saves(finished=False), None)
    if found is None:
        return bool(find_drafts())
    match _LAST_FOUND.read()[0]:
        case {"format": int(version)} if version > 1:
            return True
    _LAST_FOUND.write({"format": 1, "save": str(found.path.relative_to(saves_folder()))}, None)
    return True


def _last_found() -> list[str]:
    match _LAST_FOUND.read()[0]:
        case {"format": 1, "save": str(name)}:
            return [name]
    return []


def _is_finished(path: Path) -> bool:
    # Without its zero bytes, UTF-16 reads as ASCII.
    winner = _WINNER.search(peek(path, _FIRST_LINE)) or _WINNER.search(peek(path, LARGEST_SAVE).replace(b"\0", b""))
    return winner is not None and winner[1] != b"null"


class SaveFile(GuardedFile):
    """The file of one running game."""

    def __init__(self) -> None:
        super().__init__(saves_folder)

    def read(self, path: Path) -> "Record":
        """Opens a save to go on with it. Raises BadFile."""
        from danbo_tui.storage.saves import read_save

        contents, record = peek(path, LARGEST_SAVE), read_save(path)
        self.adopt(path, contents)
        return record

    def write(self, record: "Record") -> None:
        """Raises OSError."""
        from danbo_tui.storage.saves import save_text

        self.write_text(save_text(record), record.game)
