"""Saves each move just after it is painted, so that no key waits on the disk."""

from collections.abc import Callable

from textual.widget import Widget

from danbo_tui.hotseat.session import Session

PAINTED_SECONDS = 0.015


class Autosave:
    """The table calls `catch_up` before the next key, and as it closes, so only the move in flight is ever unsaved."""

    def __init__(self, session: Session, table: Widget, on_change: Callable[[], None]) -> None:
        """`on_change` is called when saving has started to fail, or has stopped failing."""
        self._session, self._table, self._on_change = session, table, on_change
        self._due = False
        session.save_soon = self._schedule

    def _schedule(self) -> None:
        self.catch_up()
        self._due = True
        self._table.set_timer(PAINTED_SECONDS, self.catch_up)

    def catch_up(self) -> None:
        if not self._due:
            return
        self._due, failed_before = False, self._session.save_error is not None
        self._session.save()
        if failed_before != (self._session.save_error is not None) and self._table.is_running:
            self._on_change()

    def ensure_saved(self) -> bool:
        """Whether the game is on the disk, after one more try if it wasn't."""
        self.catch_up()
        if self._session.save_error:
            self._session.save()
        return self._session.save_error is None
