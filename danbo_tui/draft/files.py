"""The file of a draft under way."""

from pathlib import Path

from danbo_tui.draft.model import DeckDraft
from danbo_tui.draft.saves import draft_text, parse_draft
from danbo_tui.formats.reading import LARGEST_FILE, peek, read_text
from danbo_tui.hotseat.record import Record
from danbo_tui.storage.guarded_file import GuardedFile
from danbo_tui.storage.save_index import SaveFile, deck_drafts_folder


class DraftFile(GuardedFile):
    def __init__(self, draft: DeckDraft) -> None:
        super().__init__(deck_drafts_folder)
        self.draft = draft
        self.error: OSError | None = None
        """Why the last try at saving failed."""

    @classmethod
    def open(cls, path: Path) -> "DraftFile":
        """Raises BadFile."""
        contents = peek(path, LARGEST_FILE)
        file = cls(parse_draft(read_text(path), str(path)))
        file.adopt(path, contents)
        return file

    def save(self) -> None:
        """A failure stops nothing, and is left in `error`."""
        self.error = None
        try:
            if not self.holds(text := draft_text(self.draft)):
                self.write_text(text, self.draft.setup.game)
        except OSError as error:
            self.error = error


class FirstGameFile(SaveFile):
    """The save of the game that follows a draft. The draft's file goes only once this one is written."""

    def __init__(self, draft_file: DraftFile) -> None:
        super().__init__()
        self._draft_file = draft_file

    def write(self, record: Record) -> None:
        super().write(record)
        self._draft_file.remove()
