"""What a puzzle asks, and whether a game has met it. Only the result counts, so every way to it is right."""

from collections.abc import Iterable
from dataclasses import dataclass

from danbo_tui.core.game import Game
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import SEAT_NAMES, Seat, other, seat_named
from danbo_tui.formats.scenarios.scenarios import Loaded
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.puzzles.model import Goal, Puzzle

Moves = Iterable[tuple[Seat, Move]]


@dataclass(frozen=True)
class Challenge:
    loaded: Loaded[Puzzle]
    seat: Seat
    goal: Goal
    last_turn: int
    """The player's turn to win in, or the opponent's to survive. An extra turn counts as part of it."""

    @classmethod
    def of(cls, loaded: Loaded[Puzzle]) -> "Challenge":
        task, seat = loaded.scenario.puzzle, seat_named(loaded.scenario.puzzle.seat)
        assert loaded.position is not None
        attacker = seat if task.goal == "win" else other(seat)
        return cls(loaded, seat, task.goal, TEACHING[loaded.scenario.game].attacking_turn(loaded.position, attacker))

    def game_after(self, moves: Moves = ()) -> Game:
        """The whole game, hidden cards and all, after legal moves from the start."""
        game = self.loaded.new_game()
        game.run()
        for _, move in moves:
            game.apply(move)
        return game

    def verdict(self, game: Game) -> bool | None:
        """Whether the goal was met, or None while it is open."""
        if game.winner is None and (game.turn <= self.last_turn or game.extra_turn):
            return None
        if self.goal == "win":
            return game.winner == SEAT_NAMES[self.seat]
        return game.winner != SEAT_NAMES[other(self.seat)]
