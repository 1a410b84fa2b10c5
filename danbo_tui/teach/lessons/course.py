"""A game's lessons, ours and the user's."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from danbo_tui.core.words import GameName
from danbo_tui.files.home import home
from danbo_tui.files.kinds import kind_of
from danbo_tui.files.problems import BadFile, Problem
from danbo_tui.files.reading import files_in, read_text
from danbo_tui.files.scenarios import Loaded, read_scenarios
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.teach.lessons.review import review

BASICS = 6
"""So many of each course's first lessons are enough to start playing."""


class Listed(NamedTuple):
    id: str
    """Its name in the progress file."""
    loaded: Loaded[Lesson]


@cache
def shipped_lessons(game: GameName) -> tuple[Listed, ...]:
    """The files are `NN-name.yaml`. Only the name is remembered, so the course can be put in another order."""
    paths = sorted((Path(__file__).parent / game).glob("[0-9]*.yaml"))
    return tuple(Listed(f"{game}/{path.stem.partition('-')[2]}", *read_scenarios(path, Lesson)) for path in paths)


def own_lessons(game: GameName) -> tuple[list[Listed], list[Problem]]:
    """Those in the user's folder, and why any file there was skipped."""
    lessons, problems = [], []
    for path in files_in(home() / "lessons", (".yaml", ".yml")):
        try:
            lessons += [
                Listed(f"{game}/own/{path.name}/{number}", loaded)
                for number, loaded in enumerate(_read_own(path), 1)
                if loaded.scenario.game == game
            ]
        except BadFile as bad:
            problems += bad.problems
    return lessons, list(dict.fromkeys(problems))


def _read_own(path: Path) -> list[Loaded[Lesson]]:
    """Raises BadFile. A card set or a deck may lie beside the lessons that name it."""
    if kind_of(read_text(path), path) != "scenarios":
        return []
    lessons = read_scenarios(path, Lesson)
    if problems := [problem for loaded in lessons for problem in review(loaded)]:
        raise BadFile(problems)
    return lessons
