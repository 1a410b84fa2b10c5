"""The `puzzle` key of a scenario file, and whether a game has met what it asks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator

from danbo_tui.core.fields import Model, Prose, Several, Word, invalid
from danbo_tui.core.game import Game
from danbo_tui.core.moves import Move, UnreadableMove, read_move
from danbo_tui.core.names import Bilingual
from danbo_tui.core.seats import SEAT_NAMES, Seat, SeatName, other, seat_named
from danbo_tui.formats.scenarios.scenarios import Loaded, Scenario
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.rule_number import RuleNumber

Goal = Literal["win", "survive"]
Difficulty = Literal["easy", "medium", "hard"]
Moves = Iterable[tuple[Seat, Move]]


def _move(written: str) -> str:
    try:
        return str(read_move(written))
    except UnreadableMove:
        raise invalid("puzzle_move", move=written) from None


class Task(Model):
    goal: Word[Goal]
    seat: Word[SeatName] = "p1"
    """The side that the player takes."""
    difficulty: Word[Difficulty] | None = None
    obvious: Several[Annotated[Prose, AfterValidator(_move)]] = ()
    """The player's moves, without the seat, in a try that looks right and fails."""
    nudge: Bilingual | None = None
    explanation: Bilingual | None = None
    rule: RuleNumber | None = None
    """The rule that the idea rests on."""
    ruling: Bilingual | None = None
    """A decision of ours that the solution needs. The screen marks it as a ruling."""


class Puzzle(Scenario):
    title: Bilingual
    puzzle: Task


@dataclass(frozen=True)
class Challenge:
    """What a puzzle asks. Only the result counts, so every way to it is right."""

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
