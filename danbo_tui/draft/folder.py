"""The folder of drafts under way."""

from contextlib import suppress
from pathlib import Path

from danbo_tui.formats.reading import files_in
from danbo_tui.storage.save_index import SUFFIX, IndexedSave, deck_drafts_folder


def find_drafts() -> list[IndexedSave]:
    """The latest first."""
    found = []
    for path in files_in(deck_drafts_folder(), (SUFFIX,)):
        with suppress(OSError):
            found.append(IndexedSave(path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def is_in_drafts_folder(path: Path) -> bool:
    return path.resolve().is_relative_to(deck_drafts_folder().resolve())
