"""The user's data folder, and the one way in which files are written there."""

import os
import tempfile
from itertools import count
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """Where cards, decks, saves, settings and progress are kept. It may not exist yet."""
    override = os.environ.get("DANBO_HOME")
    return Path(override).expanduser() if override else user_data_path("danbo", appauthor=False)


def write_atomically(path: Path, text: str) -> None:
    """Leaves either the old file or the whole new one, whenever the process dies. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode("utf-8"))
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise


def set_aside(path: Path) -> None:
    """Keeps a damaged file under another name, so that a fresh one loses nothing. Raises OSError."""
    spare = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    path.rename(next(name for name in spare if not name.exists()))
