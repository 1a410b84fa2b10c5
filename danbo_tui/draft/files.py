"""The file of a draft under way."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from danbo_tui.draft.folder import is_in_drafts_folder
from danbo_tui.draft.model import DeckDraft
from danbo_tui.draft.saves import draft_text, parse_draft
from danbo_tui.formats.data_folder import write_atomically
from danbo_tui.formats.reading import LARGEST_FILE, peek, read_text
from danbo_tui.hotseat.record import Record
from danbo_tui.storage.save_index import SUFFIX, SaveFile, _claimed, deck_drafts_folder


class DraftFile:
    """A draft with its file, which is replaced or removed only while it holds what this object last read or wrote.

    So when two copies go on with one draft, the second to pick finds the file changed, and takes a new one.
    """

    def __init__(self, draft: DeckDraft, path: Path | None = None, contents: bytes = b"") -> None:
        self.draft = draft
        self.path = path
        """None until something has been written."""
        self.error: OSError | None = None
        """Why the last try at saving failed."""
        self._contents = contents

    @classmethod
    def open(cls, path: Path) -> "DraftFile":
        """Raises BadFile."""
        contents, draft = peek(path, LARGEST_FILE), parse_draft(read_text(path), str(path))
        return cls(draft, path.resolve() if contents else None, contents)

    def save(self) -> None:
        """A failure stops nothing, and is left in `error`."""
        text = draft_text(self.draft)
        contents = text.encode("utf-8")
        try:
            if contents != self._contents and not self._replace(text):
                name = f"{datetime.now():%Y-%m-%d-%H%M}-{self.draft.setup.game}-{secrets.token_hex(4)}{SUFFIX}"
                write_atomically(deck_drafts_folder() / name, text)
                self.path = deck_drafts_folder() / name
        except OSError as error:
            self.error = error
        else:
            self._contents, self.error = contents, None

    def _replace(self, text: str) -> bool:
        if self.path is None:
            return False
        try:
            with _claimed(self.path) as ours:
                if unchanged := ours and self._is_unchanged(self.path):
                    write_atomically(self.path, text)
                return unchanged
        except OSError:
            if is_in_drafts_folder(self.path):
                raise
            return False  # It came from a place that can't be written to, and goes on in the user's own folder.

    def remove(self) -> None:
        """A file that the user keeps elsewhere is left to them."""
        if self.path and is_in_drafts_folder(self.path):
            with suppress(OSError), _claimed(self.path) as ours:
                if ours and self._is_unchanged(self.path):
                    self.path.unlink()
        self.path, self._contents = None, b""

    def _is_unchanged(self, path: Path) -> bool:
        return peek(path, LARGEST_FILE) == self._contents


class FirstGameFile(SaveFile):
    """The save of the game that follows a draft. The draft's file goes only once this one is written."""

    def __init__(self, draft_file: DraftFile) -> None:
        super().__init__()
        self._draft_file = draft_file

    def write(self, record: Record) -> None:
        super().write(record)
        self._draft_file.remove()
