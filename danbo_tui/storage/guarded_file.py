"""The file of a game or a draft under way, which two running copies may both have opened."""

import errno
import os
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from danbo_tui.core.words import GameName
from danbo_tui.formats.data_folder import write_atomically
from danbo_tui.formats.reading import LARGEST_SAVE, is_file, peek

SUFFIX = ".json"


class GuardedFile:
    """It is replaced or removed only while it holds what this object last read or wrote.

    So when two copies go on with one file, the second to move finds it changed, and takes a new one in `folder`.
    """

    def __init__(self, folder: Callable[[], Path]) -> None:
        self.path: Path | None = None
        """None until something has been read or written."""
        self._folder = folder
        self._contents = b""

    def adopt(self, path: Path, contents: bytes) -> None:
        """Goes on with a file that held `contents` when it was read. A pipe holds nothing, and isn't adopted."""
        if contents:
            self.path, self._contents = path.resolve(), contents

    def holds(self, text: str) -> bool:
        return text.encode("utf-8") == self._contents

    def write_text(self, text: str, game: GameName) -> None:
        """Raises OSError."""
        contents = text.encode("utf-8")
        if len(contents) > LARGEST_SAVE:
            # The last save that can be opened is kept, and the players are warned.
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        if not (self.path and self._replace(self.path, text)):
            path = self._folder() / f"{datetime.now():%Y-%m-%d-%H%M}-{game}-{secrets.token_hex(4)}{SUFFIX}"
            write_atomically(path, text)
            self.path = path
        self._contents = contents

    def remove(self) -> None:
        """A file that the user keeps elsewhere is left to them."""
        if self.path and self._is_in_folder(self.path):
            with suppress(OSError), _claimed(self.path) as ours:
                if ours and self._is_unchanged(self.path):
                    self.path.unlink()
        self.path, self._contents = None, b""

    def _replace(self, path: Path, text: str) -> bool:
        try:
            with _claimed(path) as ours:
                if unchanged := ours and self._is_unchanged(path):
                    write_atomically(path, text)
                return unchanged
        except OSError:
            if self._is_in_folder(path):
                raise
            return False  # It came from a place that can't be written to, and goes on in the user's own folder.

    def _is_unchanged(self, path: Path) -> bool:
        return peek(path, LARGEST_SAVE) == self._contents

    def _is_in_folder(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self._folder().resolve())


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
