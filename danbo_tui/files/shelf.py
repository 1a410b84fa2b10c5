"""The folder of saved games."""

from danbo_tui.files.record import Record


class SaveFile:
    def write(self, record: Record) -> None:
        """Raises OSError."""


def has_unfinished() -> bool:
    return False
