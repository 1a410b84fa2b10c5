"""A game's course: its lessons, ours and the user's, and the coached game that it ends in."""

from collections.abc import Set
from functools import cache
from pathlib import Path

from danbo_tui.core.game import Matchup
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.formats.problems import Problem
from danbo_tui.hotseat.record import Options, Player, Record, fresh_seed
from danbo_tui.storage.progress import mark_finished
from danbo_tui.teach.folder import Listed, own_scenarios, shipped_scenarios
from danbo_tui.teach.lessons.building import building_id
from danbo_tui.teach.lessons.lint import lint_lesson
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.text.players import bot_name
from danbo_tui.text.translator import Translator

BASICS = 10
"""So many of each course's first lessons are enough to start playing: they teach all that a starter's cards use."""
ADDED_LATER = ("reading-a-card", "building-a-deck")
"""The lessons that the first release's courses didn't have."""


@cache
def shipped_lessons(game: GameName) -> tuple[Listed[Lesson], ...]:
    return shipped_scenarios(Path(__file__).parent / game, game, Lesson)


def own_lessons(game: GameName) -> tuple[list[Listed[Lesson]], list[Problem]]:
    """Those in the user's folder, and why any file there was skipped."""
    return own_scenarios(game, Lesson, lint_lesson)


def coached_game_id(game: GameName) -> str:
    return f"{game}/coached-game"


def completes_the_basics(game: GameName, lesson_id: str, finished: Set[str]) -> bool:
    """Whether finishing that lesson leaves none of the basics. They can be taken in any order."""
    basics = [lesson.id for lesson in shipped_lessons(game)[:BASICS]]
    left = set(basics) - finished
    return left == {lesson_id} or (not left and lesson_id == basics[-1])


def lessons_left(game: GameName, finished: Set[str]) -> list[str]:
    """The ids still to be urged on the learner, in order. A course that was finished before it grew stays finished."""
    course = [*(lesson.id for lesson in shipped_lessons(game)), building_id(game), coached_game_id(game)]
    left = [name for name in course if name not in finished]
    return [] if all(name.partition("/")[2] in ADDED_LATER for name in left) else left


def coached_game(game: GameName, learner: str, say: Translator) -> Record:
    """A real game against `easy`, with the rules' notes and hints."""
    mine, theirs = starters(game)
    players = (
        Player(learner, mine.name.in_language(say.language)),
        Player(bot_name("easy", say), theirs.name.in_language(say.language), "easy"),
    )
    matchup = Matchup.of(load_pool(game), mine.card_list(), theirs.card_list())
    return Record(game, matchup, players, fresh_seed(), options=Options(open_hands=True, teaching=True))


def is_coached_game(record: Record) -> bool:
    """The course's last game is saved like any other and may end on another day, so it is known by its options."""
    return record.options.teaching and any(player.bot for player in record.players)


def note_finished_game(record: Record) -> None:
    if is_coached_game(record):
        mark_finished("lessons", coached_game_id(record.game))
