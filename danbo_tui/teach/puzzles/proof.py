"""Finds what is wrong with a puzzle that is well formed."""

from collections.abc import Iterator

from rich.cells import cell_len

from danbo_tui.core.game import Game
from danbo_tui.core.moves import read_move
from danbo_tui.core.rng import Rng
from danbo_tui.formats.problems import Problem, in_order
from danbo_tui.formats.scenarios.scenarios import Loaded
from danbo_tui.formats.validation import Findings
from danbo_tui.teach.puzzles.model import Challenge, Puzzle
from danbo_tui.teach.puzzles.solver import MOST_POSITIONS, Solver, TooLarge

# In cells: what fits on the prompt panel at 80x24.
LONGEST = {"nudge": 200, "explanation": 340, "ruling": 100}
SHUFFLES = 4


def lint_puzzle(loaded: Loaded[Puzzle]) -> list[Problem]:
    """What can be told without a search."""
    findings = Findings(loaded.document)
    if loaded.position is None or loaded.moves:
        findings.add("puzzle_start", ("moves" if loaded.position else "decks",))
    for key, limit in LONGEST.items():
        words = getattr(loaded.scenario.puzzle, key)
        if words and (length := max(cell_len(words.en), cell_len(words.ja))) > limit:
            findings.add("puzzle_wordy", ("puzzle", key), length=length, limit=limit)
    return in_order(findings.problems)


def prove_puzzle(loaded: Loaded[Puzzle], limit: int = MOST_POSITIONS) -> list[Problem]:
    """Lints a puzzle, and proves that it can be solved from what is in sight, and that its obvious try fails."""
    if problems := lint_puzzle(loaded):
        return problems
    findings, solver = Findings(loaded.document), Solver(Challenge.of(loaded), limit)
    start = solver.challenge.game_after()
    try:
        if solver.challenge.verdict(start) is not None:
            findings.add("puzzle_over", ("position",))
        elif not solver.solvable(start):
            findings.add("puzzle_unsolvable", ("puzzle", "goal"))
        elif not solver.solvable(start, *other_deals(start)):
            findings.add("puzzle_unseen", ("position",))
        else:
            _try_the_obvious(solver, start, findings)
    except TooLarge:
        findings.add("puzzle_too_large", ("position",), limit=limit)
    return findings.problems


def other_deals(game: Game) -> Iterator[Game]:
    """The game with its unseen cards shuffled, and with all of them replaced by each of its cards in turn."""
    if all(len(side.deck) == side.bottom for side in game.sides):
        return
    for seed, stand_in in enumerate([*[None] * SHUFFLES, *game.cards]):
        deal = game.clone()
        deal.rng = Rng(seed)
        for side in deal.sides:
            unseen = [stand_in or card for card in side.deck[: len(side.deck) - side.bottom]]
            deal.rng.shuffle(unseen)
            side.deck[: len(unseen)] = unseen
        yield deal


def _try_the_obvious(solver: Solver, game: Game, findings: Findings) -> None:
    obvious = solver.challenge.loaded.scenario.puzzle.obvious
    for index, move in enumerate(map(read_move, obvious)):
        game = solver.defended(game)
        if solver.challenge.verdict(game) is not None or move not in game.legal_moves():
            findings.add("puzzle_illegal", ("puzzle", "obvious", index), move=str(move))
            return
        game = solver.after(game, move)
    if obvious and solver.solvable(game):
        findings.add("puzzle_obvious", ("puzzle", "obvious"))
