"""A game's lessons, ours and the user's."""

from functools import cache
from pathlib import Path

from danbo_tui.core.words import GameName
from danbo_tui.formats.problems import Problem
from danbo_tui.teach.folder import Listed, own_scenarios, shipped_scenarios
from danbo_tui.teach.lessons.lint import lint_lesson
from danbo_tui.teach.lessons.model import Lesson

BASICS = 6
"""So many of each course's first lessons are enough to start playing."""


@cache
def shipped_lessons(game: GameName) -> tuple[Listed[Lesson], ...]:
    return shipped_scenarios(Path(__file__).parent / game, game, Lesson)


def own_lessons(game: GameName) -> tuple[list[Listed[Lesson]], list[Problem]]:
    """Those in the user's folder, and why any file there was skipped."""
    return own_scenarios(game, Lesson, lint_lesson)
