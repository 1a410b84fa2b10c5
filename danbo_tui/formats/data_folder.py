"""The user's data folder, and the one way in which files are written there."""

import os
import re
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from danbo_tui.core.words import fold

SECONDS_BETWEEN_TRIES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def home() -> Path:
    """Where cards, decks, saves, settings and progress are kept. The folder may not exist yet."""
    if override := os.environ.get("DANBO_HOME"):
        return Path(override).expanduser()
    folder = user_data_path("danbo", appauthor=False)
    if sys.platform == "win32":
        # The Microsoft Store's Python keeps the folder somewhere else, and tells where only once it exists.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder.resolve()
    return folder


def free_path(folder: Path, name: str, noun: str, suffix: str) -> Path:
    """A path that no file has, made from `name` for any system. `noun` makes up for a name that won't do."""
    stem = "-".join(re.findall(r"\w+", fold(name)))[:40] or noun
    if _WINDOWS_DEVICES.fullmatch(stem):
        stem += f"-{noun}"
    paths = (folder / (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_atomically(path: Path, text: str) -> None:
    """Leaves either the old file or the whole new one, whenever the process dies. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode("utf-8"))
            file.flush()
            os.fsync(file.fileno())
        _move(Path(draft), path)
    except BaseException:
        with suppress(OSError):
            Path(draft).unlink()
        raise


def set_aside(path: Path) -> None:
    """Keeps a damaged file under another name, so that a fresh one loses nothing. Raises OSError."""
    spare = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    _move(path, next(name for name in spare if not name.exists()))


def keep_copy(path: Path) -> Path:
    """Copies a file that is about to be rewritten to a name that nothing reads, and gives that. Raises OSError."""
    spares = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    spare = next(spare for spare in spares if not spare.exists())
    spare.write_bytes(path.read_bytes())
    return spare


def _move(source: Path, target: Path) -> None:
    """Windows refuses while another program has either file open, as a virus scanner does for a moment."""
    for seconds in SECONDS_BETWEEN_TRIES if sys.platform == "win32" else ():
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(seconds)
    source.replace(target)
