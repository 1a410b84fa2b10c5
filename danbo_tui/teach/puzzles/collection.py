"""A game's puzzles, ours and the user's."""

from functools import cache
from pathlib import Path

from danbo_tui.core.words import GameName
from danbo_tui.formats.problems import Problem
from danbo_tui.teach.folder import Listed, own_scenarios, shipped_scenarios
from danbo_tui.teach.puzzles.model import Puzzle
from danbo_tui.teach.puzzles.proof import lint_puzzle


@cache
def shipped_puzzles(game: GameName) -> tuple[Listed[Puzzle], ...]:
    return shipped_scenarios(Path(__file__).parent / game, game, Puzzle)


def own_puzzles(game: GameName) -> tuple[list[Listed[Puzzle]], list[Problem]]:
    """A proof can take seconds, so it is left to `danbo check`."""
    return own_scenarios(game, Puzzle, lint_puzzle, puzzles=True)
