"""From a path to text, in whichever encoding the user's editor chose, and within a limit of size."""

import math
import os
import re
from contextlib import suppress
from pathlib import Path

from danbo_tui.formats.kinds import is_save
from danbo_tui.formats.problems import BadFile, Problem

_MB = 1024 * 1024
LARGEST_FILE_MB = 5
LARGEST_FILE = LARGEST_FILE_MB * _MB
LARGEST_SAVE_MB = 256
"""What danbo wrote itself may be far larger than what people type."""
LARGEST_SAVE = LARGEST_SAVE_MB * _MB
LARGE_EXPORT = "# A large position, exported by danbo. It opens only with this line first.\n"

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp932"]
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LINE_END = re.compile(r"\r{1,2}\n|\r")


def read_text(path: Path, *, limit_mb: int = LARGEST_FILE_MB) -> str:
    """The file's text, with plain line ends. Raises BadFile."""
    return decode(read_bytes(path, limit_mb=limit_mb), str(path), limit_mb=limit_mb)


def read_bytes(path: Path, *, limit_mb: int = LARGEST_FILE_MB) -> bytes:
    """The file's bytes, or enough of them for `decode` to refuse it as too large. Raises BadFile."""
    try:
        with path.open("rb") as file:
            return file.read(limit_mb * _MB + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise BadFile([Problem("no_file", file=str(path))]) from None
    except OSError as error:
        # Windows calls a folder a matter of permission.
        key = "is_folder" if os.path.isdir(path) else "unreadable"  # noqa: PTH112 (Path's can raise)
        raise BadFile([Problem(key, {"reason": error.strerror}, str(path))]) from None


def peek(path: Path, size: int) -> bytes:
    """A file's first bytes. Nothing if it can't be read, or isn't an ordinary file: a pipe can be read only once."""
    with suppress(OSError):
        if is_file(path):
            with path.open("rb") as file:
                return file.read(min(size, os.fstat(file.fileno()).st_size))
    return b""


def decode(raw: bytes, file: str | None = None, *, limit_mb: int = LARGEST_FILE_MB) -> str:
    """Reads UTF-8, Shift JIS, or UTF-16 or UTF-32 with a byte-order mark. Raises BadFile."""
    from charset_normalizer import from_bytes  # Too slow to import for the home screen.

    if len(raw) > limit_mb * _MB:
        raise BadFile([Problem("too_large", {"limit": limit_mb}, file)])
    if raw.startswith(_OFFICE_FILES):
        raise BadFile([Problem("office_file", file=file)])
    # Every byte must decode, but one character is judged for how likely it looks: names are not ordinary prose, and
    # a larger sample takes some UTF-8 for Shift JIS.
    match = from_bytes(
        raw, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=math.inf, preemptive_behaviour=False
    ).best()
    # A picture or a program may decode, but is full of zeros.
    if match is None or (not match.bom and raw.count(0) * 50 > len(raw)):
        raise BadFile([Problem("not_text", file=file)])
    return tidy(str(match))


def tidy(text: str) -> str:
    """Plain line ends, and none of the marks that editors put at the ends of a file, or of files joined together."""
    text = _LINE_END.sub("\n", text) if "\r" in text else text  # Far quicker than a search that finds nothing.
    return text.replace("\ufeff", "").removesuffix("\x1a")


def is_file(path: Path) -> bool:
    """Whether this is an ordinary file. Unlike `Path.is_file`, it takes any text that a user may give as a path."""
    return os.path.isfile(path)  # noqa: PTH113


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """The ordinary files in and below a folder, in order, without hidden ones and editors' lock files."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        here = Path(parent)
        found += [here / name for name in names if name.lower().endswith(suffixes) and not name.startswith((".", "~$"))]
    return sorted(filter(is_file, found))


def read_any_size(path: Path) -> str:
    """`read_text`, with the higher limit for a file that starts as a save or a large export does. Raises BadFile."""
    # Without its zero bytes, UTF-16 reads as ASCII.
    start = peek(path, 256).replace(b"\0", b"").decode("ascii", "ignore")
    is_ours = is_save(start) or start.startswith(LARGE_EXPORT.strip())
    return read_text(path, limit_mb=LARGEST_SAVE_MB if is_ours else LARGEST_FILE_MB)
