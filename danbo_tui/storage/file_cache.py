"""What has been read from many files, kept in `cache/` so that only new and changed ones are read again."""

import json
import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any, Generic, NamedTuple, TypeVar

from danbo_tui import __version__
from danbo_tui.formats.data_folder import home, write_atomically

T = TypeVar("T")

FORMAT = 1

Progress = Callable[[int, int], object]
"""Told how many files have been read, and how many need to be. It may raise, to stop the reading."""
Entries = dict[str, list[Any]]
"""By a file's path in the data folder: its size and times, and then its value."""


def unwatched(done: int, total: int) -> None:
    """The `Progress` of a reading that nobody looks at."""


class CachedFile(NamedTuple, Generic[T]):
    path: Path
    modified: float
    value: T


class FileCache(Generic[T]):
    """`read` gives a file's value, which JSON must be able to hold. The cache can always be made again, so nothing
    that is wrong with it is reported. Threads may share it.
    """

    def __init__(self, name: str, read: Callable[[Path], T]) -> None:
        self._name = name
        self._read = read
        self._known: dict[Path, Entries] = {}
        """By where it is stored. It outlasts a reading that was stopped, or that couldn't be stored."""
        self._stored: dict[Path, Entries] = {}
        self._lock = Lock()
        """Held for one file at a time, so that two readings share the work, and both can show their progress."""

    @property
    def path(self) -> Path:
        return home() / "cache" / f"{self._name}.json"

    def values(self, paths: Sequence[Path], progress: Progress = unwatched) -> list[CachedFile[T]]:
        """Leaves out a file that has gone. What is not among `paths` is not stored again."""
        store, folder = self.path, f"{home()}{os.sep}"
        with self._lock:
            if store not in self._known:
                self._stored[store] = _entries(_document(store))
                self._known[store] = dict(self._stored[store])
        known, found = self._known[store], {}
        for path in paths:
            with suppress(OSError):
                found[str(path).removeprefix(folder)] = path, path.stat()
        unread = [name for name, (_, status) in found.items() if not _is_current(known.get(name), status)]
        for done, name in enumerate(unread):
            progress(done, len(unread))
            path, status = found[name]
            with self._lock:
                if not _is_current(known.get(name), status):
                    known[name] = [_stamp(status), self._read(path)]
        entries = {name: known[name] for name in found}
        if entries != self._stored[store]:
            self._stored[store] = entries
            _write(store, entries)
        return [CachedFile(path, status.st_mtime, entries[name][1]) for name, (path, status) in found.items()]


def _stamp(status: os.stat_result) -> list[int]:
    """The last of them changes with a file's permissions too."""
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def _is_current(entry: list[Any] | None, status: os.stat_result) -> bool:
    return entry is not None and entry[0] == _stamp(status)


def _check(entries: object) -> int:
    """Entries that were edited, or that another version wrote, are not believed."""
    return zlib.crc32(json.dumps([__version__, entries]).encode())


def _document(store: Path) -> object:
    try:
        return json.loads(store.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None


def _entries(document: object) -> Entries:
    match document:
        case {"format": version, "check": check, "files": dict(files)} if (version, check) == (FORMAT, _check(files)):
            return files
    return {}


def _write(store: Path, entries: Entries) -> None:
    match _document(store):
        case {"format": int(version)} if version > FORMAT:
            return
    with suppress(OSError):
        write_atomically(store, json.dumps({"format": FORMAT, "check": _check(entries), "files": entries}) + "\n")
