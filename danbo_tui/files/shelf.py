"""The folder of saved games."""

from typing import TYPE_CHECKING

# The home screen imports this module, and must open without the engines.
if TYPE_CHECKING:
    from danbo_tui.files.record import Record


class SaveFile:
    def write(self, record: "Record") -> None:
        """Raises OSError."""


def has_unfinished() -> bool:
    return False
