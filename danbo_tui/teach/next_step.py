"""The one thing that Learn suggests doing next, and the lesson that teaches a rule."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import chain
from typing import NamedTuple

from danbo_tui.core.words import GAME_NAMES, BotLevel, GameName
from danbo_tui.formats.problems import BadFile
from danbo_tui.storage.mistakes import Mistake, load_mistakes
from danbo_tui.storage.progress import Kind, Progress, load_progress
from danbo_tui.storage.save_index import find_saves
from danbo_tui.storage.saves import SaveSummary, read_summary
from danbo_tui.storage.settings import load_settings
from danbo_tui.teach.folder import Listed
from danbo_tui.teach.lessons.course import lessons_left, shipped_lessons
from danbo_tui.teach.lessons.lint import remarks
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.teach.puzzles.collection import shipped_puzzles
from danbo_tui.tournament.progress import load_ladder_progress
from danbo_tui.tournament.rivals import LADDERS, Rival


class ExerciseStep(NamedTuple):
    """A lesson, a puzzle or the coached game."""

    game: GameName
    kind: Kind
    id: str


class BotStep(NamedTuple):
    game: GameName
    level: BotLevel


NextStep = Mistake | ExerciseStep | Rival | BotStep


def next_step(today: date) -> NextStep:
    """A mistake that is due, or else the way on in the game that the learner has got furthest in, then in the other.

    Of two games that are level, the one that was played last comes first.
    """
    if due := load_mistakes().due(today):
        return due[0]
    progress = load_progress()
    finished = Counter(name.partition("/")[0] for names in progress.finished.values() for name in names)
    latest = next((summary.game for summary in _latest_games()), None)
    games = sorted(GAME_NAMES, key=lambda game: (-finished[game], game != latest))
    return next(chain.from_iterable(_steps_left(game, progress) for game in games), BotStep(games[0], "hard"))


def _steps_left(game: GameName, progress: Progress) -> Iterator[ExerciseStep | Rival]:
    """The course, and then each rival of the tournament in turn, with a share of the puzzles after it."""
    yield from (ExerciseStep(game, "lessons", name) for name in lessons_left(game, progress.finished["lessons"]))
    puzzles, ladder = [puzzle.id for puzzle in shipped_puzzles(game)], LADDERS[game]
    beaten = load_ladder_progress(game, load_settings().names[0]).beaten
    for rank, rival in enumerate(ladder):
        if rival.id not in beaten:
            yield rival
        share = puzzles[rank * len(puzzles) // len(ladder) : (rank + 1) * len(puzzles) // len(ladder)]
        yield from (ExerciseStep(game, "puzzles", name) for name in share if name not in progress.finished["puzzles"])


def _latest_games() -> Iterator[SaveSummary]:
    for save in find_saves(finished=True):
        with suppress(BadFile):
            yield read_summary(save.path)


@cache
def lesson_for(game: GameName, rule: str) -> Listed[Lesson] | None:
    """The lesson that cites the rule most, and of several the one that has least else to say."""
    cited = [
        (lesson, Counter(each for _, remark, _ in remarks(lesson.loaded.scenario.lesson) for each in remark.rule))
        for lesson in shipped_lessons(game)
    ]
    lesson, counts = max(cited, key=lambda pair: (pair[1][rule], -pair[1].total()))
    return lesson if counts[rule] else None
