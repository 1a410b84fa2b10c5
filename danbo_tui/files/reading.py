"""From a path to text, in whichever encoding the user's editor chose."""

import codecs
import os
import re
from pathlib import Path

from danbo_tui.files.problems import BadFile, Problem

_MB = 1024 * 1024
LARGEST_FILE_MB = 5
LARGEST_FILE = LARGEST_FILE_MB * _MB

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"), (codecs.BOM_UTF8, "utf-8"),
)  # fmt: skip
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LINE_END = re.compile(r"\r{1,2}\n|\r")


def read_text(path: Path, *, limit_mb: int = LARGEST_FILE_MB) -> str:
    """The file's text, with plain line ends. Raises BadFile."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit_mb * _MB + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise BadFile([Problem("no_file", file=str(path))]) from None
    except OSError as error:
        # Windows calls a folder a matter of permission.
        key = "is_folder" if os.path.isdir(path) else "unreadable"  # noqa: PTH112 (Path's can raise)
        raise BadFile([Problem(key, {"reason": error.strerror}, str(path))]) from None
    return decode(raw, str(path), limit_mb=limit_mb)


def decode(raw: bytes, file: str | None = None, *, limit_mb: int = LARGEST_FILE_MB) -> str:
    """Reads UTF-8, UTF-16 with its byte-order mark, or else cp932. Raises BadFile."""
    if len(raw) > limit_mb * _MB:
        raise BadFile([Problem("too_large", {"limit": limit_mb}, file)])
    if raw.startswith(_OFFICE_FILES):
        raise BadFile([Problem("office_file", file=file)])
    marked = [encoding for mark, encoding in _MARKS if raw.startswith(mark)][:1]
    # Without a mark, zero bytes all through are a picture, a program or the like.
    if marked or raw.count(0) * 50 <= len(raw):
        for encoding in marked or ("utf-8", "cp932"):
            try:
                return tidy(raw.decode(encoding))
            except UnicodeDecodeError:
                continue
    raise BadFile([Problem("not_text", file=file)])


def within_limit(text: str, file: str | None) -> str:
    """Text that was pasted, as if it had been read from a file. Raises BadFile."""
    if len(text) > LARGEST_FILE:
        raise BadFile([Problem("too_large", {"limit": LARGEST_FILE_MB}, file)])
    return tidy(text)


def tidy(text: str) -> str:
    """Plain line ends, and none of the marks that editors put at the ends of a file, or of files joined together."""
    text = _LINE_END.sub("\n", text) if "\r" in text else text  # Far quicker than a search that finds nothing.
    return text.replace("\ufeff", "").removesuffix("\x1a")


def is_file(path: Path) -> bool:
    """Whether this is an ordinary file. Unlike `Path.is_file`, it takes any text that a user may give as a path."""
    return os.path.isfile(path)  # noqa: PTH113


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """The ordinary files in and below a folder, in order, without hidden ones and editors' lock files."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    return sorted(path for path in found if path.name.lower().endswith(suffixes) and is_file(path))
