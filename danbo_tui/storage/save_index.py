"""The folder of saved games. The home screen asks about it, so the engines are imported only when needed."""

import errno
import os
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from heapq import nlargest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from danbo_tui.formats.data_folder import home, write_atomically
from danbo_tui.formats.reading import LARGEST_SAVE, files_in, is_file, peek
from danbo_tui.storage.json_store import JsonStore

if TYPE_CHECKING:
    from danbo_tui.hotseat.record import Record

SUFFIX = ".json"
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


def find_saves(finished: bool) -> Iterator[IndexedSave]:
    """The finished games or the others, the latest first. A file that can't be told counts as unfinished."""
    found = []
    for path in files_in(saves_folder(), (SUFFIX,)):
        with suppress(OSError):
            found.append(IndexedSave(path.stat().st_mtime, path))
    return (each for each in sorted(found, reverse=True) if _is_finished(each.path) == finished)


def has_unfinished() -> bool:
    return any(files_in(deck_drafts_folder(), (SUFFIX,))) or any(find_saves(finished=False))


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
    return True if files_in(deck_drafts_folder(), (SUFFIX,)) else None


def search_for_unfinished() -> bool:
    """`has_unfinished`, which also notes the game that it finds, for the next glance."""
    found = next(find_saves(finished=False), None)
    if found is None:
        return bool(files_in(deck_drafts_folder(), (SUFFIX,)))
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


class SaveFile:
    """The file of one running game, replaced only while it holds what this object last read or wrote.

    So when two copies go on with one save, the second to move finds the file changed, and takes a new one.
    """

    def __init__(self) -> None:
        self.path: Path | None = None
        """None until something has been read or written."""
        self._contents = b""

    def read(self, path: Path) -> "Record":
        """Opens a save to go on with it. Raises BadFile."""
        from danbo_tui.storage.saves import read_save

        contents, record = peek(path, LARGEST_SAVE), read_save(path)
        if contents:
            self.path, self._contents = path.resolve(), contents
        return record

    def write(self, record: "Record") -> None:
        """Raises OSError."""
        from danbo_tui.storage.saves import save_text

        text = save_text(record)
        contents = text.encode("utf-8")
        if len(contents) > LARGEST_SAVE:
            # The last save that can be opened is kept, and the players are warned.
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        if not (self.path and self._replace(self.path, text)):
            path = saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M}-{record.game}-{secrets.token_hex(4)}{SUFFIX}"
            write_atomically(path, text)
            self.path = path
        self._contents = contents

    def _replace(self, path: Path, text: str) -> bool:
        try:
            with _claimed(path) as ours:
                if unchanged := ours and peek(path, LARGEST_SAVE) == self._contents:
                    write_atomically(path, text)
                return unchanged
        except OSError:
            if path.resolve().is_relative_to(saves_folder().resolve()):
                raise
            return False  # It came from a place that can't be written to, and goes on in the user's own folder.


@contextmanager
def _claimed(path: Path) -> Iterator[bool]:
    """Keeps other copies from replacing a file for a moment. False if one is doing so now, or if it has gone."""
    if sys.platform == "win32" or not is_file(path):
        yield is_file(path)
        return
    import fcntl

    with path.open("rb") as file:
        busy = False
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            busy = isinstance(error, BlockingIOError)  # Some file systems have no locks.
        yield not busy and os.path.samestat(os.fstat(file.fileno()), path.stat())
