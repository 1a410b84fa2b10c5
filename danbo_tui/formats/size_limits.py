"""How large a file may be. What danbo wrote itself may be far larger than what people type."""

from pathlib import Path

from danbo_tui.formats.kinds import is_save
from danbo_tui.formats.reading import LARGEST_FILE_MB, peek, read_text

LARGEST_SAVE_MB = 256
LARGEST_SAVE = LARGEST_SAVE_MB * 1024 * 1024
LARGE_EXPORT = "# A large position, exported by danbo. It opens only with this line first.\n"


def read_any_size(path: Path) -> str:
    """`read_text`, with the higher limit for a file that starts as a save or a large export does. Raises BadFile."""
    # Without its zero bytes, UTF-16 reads as ASCII.
    start = peek(path, 256).replace(b"\0", b"").decode("ascii", "ignore")
    is_ours = is_save(start) or start.startswith(LARGE_EXPORT.strip())
    return read_text(path, limit_mb=LARGEST_SAVE_MB if is_ours else LARGEST_FILE_MB)
