"""What a list of lessons or puzzles is made of. An exercise is either."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from danbo_tui.core.names import Bilingual
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.formats.problems import Problem
from danbo_tui.storage.progress import Kind
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.page import Page


class Exercise(NamedTuple):
    id: str
    """Its name in the progress file, which starts with its game: `lbx/first-battle`."""
    title: Bilingual
    screen: Callable[["ListedExercise"], Page[None] | Page[DeckList]]
    note: str = ""
    """A few words for the list's second column."""
    about: str = ""
    """A sentence or two, shown while it is marked."""
    heading: str = ""
    """A line for the list to put above it, if it starts a group."""


class ExerciseList(NamedTuple):
    kind: Kind
    exercises: Sequence[Exercise]
    problems: Sequence[Problem] = ()
    """Of the files that were skipped."""


class ListedExercise(NamedTuple):
    """One exercise, as a row of its list."""

    within: ExerciseList
    row: int

    @property
    def exercise(self) -> Exercise:
        return self.within.exercises[self.row]

    @property
    def following(self) -> "ListedExercise | None":
        return self._replace(row=self.row + 1) if self.row + 1 < len(self.within.exercises) else None

    def label(self, say: Translator) -> str:
        """`Lesson 3/12`."""
        return say(f"learn.{self.within.kind}.place", number=self.row + 1, count=len(self.within.exercises))

    def screen(self) -> Page[None] | Page[DeckList]:
        return self.exercise.screen(self)
