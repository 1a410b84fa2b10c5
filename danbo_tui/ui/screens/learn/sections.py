"""What the list of lessons and puzzles is made of."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from textual.screen import Screen

from danbo_tui.core.names import Bilingual
from danbo_tui.formats.problems import Problem
from danbo_tui.storage.progress import Kind
from danbo_tui.text.translator import Translator


class Entry(NamedTuple):
    id: str
    """Its name in the progress file. It starts with its game: `lbx/first-battle`."""
    title: Bilingual
    open: Callable[["Place"], Screen[Any]]
    note: str = ""
    """A few words for the list's second column."""
    about: str = ""
    """A sentence or two, shown while it is marked."""
    heading: str = ""
    """A line for the list to put above it, if it starts a group."""


class Section(NamedTuple):
    kind: Kind
    entries: Sequence[Entry]
    problems: Sequence[Problem] = ()
    """Of the files that were skipped."""


class Place(NamedTuple):
    """One entry, and where it stands in its section."""

    section: Section
    row: int

    @property
    def entry(self) -> Entry:
        return self.section.entries[self.row]

    @property
    def following(self) -> "Place | None":
        return self._replace(row=self.row + 1) if self.row + 1 < len(self.section.entries) else None

    def label(self, say: Translator) -> str:
        """`Lesson 3/12`."""
        return say(f"learn.{self.section.kind}.place", number=self.row + 1, count=len(self.section.entries))

    def open(self) -> Screen[Any]:
        return self.entry.open(self)
