"""A game as a save holds it: how it started and every move since."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from danbo_tui.core.game import AnyGame, Frame, Matchup
from danbo_tui.core.moves import IllegalMove, Move
from danbo_tui.core.positions import Position
from danbo_tui.core.seats import Seat, Winner
from danbo_tui.core.words import BotLevel, GameName
from danbo_tui.games import GAMES


def fresh_seed() -> int:
    """The seed of a new game, when nobody has asked for a particular one."""
    return secrets.randbits(32)


@dataclass(frozen=True)
class Player:
    name: str
    deck: str = ""
    """The deck's title."""
    bot: BotLevel | None = None


@dataclass(frozen=True)
class Options:
    open_hands: bool = False
    teaching: bool = False
    """Open hands, free undo, and a note the first time that each rule comes up."""
    advice: bool = False
    """Odds and hints between two people. Against a bot they are always on."""
    best_of: int = 1


class Opening(NamedTuple):
    """The start of a turn, reached after `moves_made` moves."""

    moves_made: int
    position: Position
    seed: int


class Undo(NamedTuple):
    """`seat` went back to just after `moves_made` moves."""

    moves_made: int
    seat: Seat
    seen: tuple[int, int]
    """How many hidden cards each seat had been shown since."""


@dataclass
class Record:
    game: GameName
    matchup: Matchup[Any]
    players: tuple[Player, Player]
    seed: int
    first: Seat | None = None
    """None for a coin toss."""
    position: Position | None = None
    """Where it started, if not with a deal."""
    options: Options = Options()
    score: tuple[int, int] = (0, 0)
    """Games that each seat had won before this one."""
    moves: list[tuple[Seat, Move]] = field(default_factory=list)
    openings: list[Opening] = field(default_factory=list)
    undos: list[Undo] = field(default_factory=list)
    winner: Winner | None = None

    def new_game(self) -> AnyGame:
        """The game before `begin`."""
        if self.position is None:
            return GAMES[self.game].deal(self.matchup, self.seed, self.first)
        return GAMES[self.game].from_position(self.matchup.cards, self.position, self.seed)

    def begin(self) -> "Played":
        """Starts a record that has no moves yet."""
        game = self.new_game()
        return self._note(Played(None, None, game.begin(), game))

    def play(self, game: AnyGame, seat: Seat, move: Move) -> "Played":
        """Makes a move on a copy of `game`, and writes it down. Raises IllegalMove."""
        game = game.clone()
        frames = game.play(seat, move)
        self.moves.append((seat, move))
        return self._note(Played(seat, move, frames, game))

    def _note(self, played: "Played") -> "Played":
        self.openings += _openings(played.frames, len(self.moves))
        self.winner = played.game.winner
        return played

    def cut(self, moves_made: int) -> None:
        """Forgets everything after the first `moves_made` moves."""
        del self.moves[moves_made:]
        self.openings = [opening for opening in self.openings if opening.moves_made <= moves_made]
        self.undos = [undo._replace(moves_made=min(undo.moves_made, moves_made)) for undo in self.undos]
        self.winner = None

    def replay(self) -> "Replay":
        """Plays the moves again. Wherever today's rules lead elsewhere, the stored position takes over."""
        stored = {opening.moves_made: opening for opening in reversed(self.openings)}
        game = self.new_game()
        history, astray, mended = [Played(None, None, game.begin(), game)], False, False
        for moves_made, (seat, move) in enumerate(self.moves, 1):
            game, frames = game.clone(), []
            try:
                frames = [] if astray else game.play(seat, move)
            except IllegalMove:
                astray = mended = True
            opening = stored.get(moves_made)
            if opening and not _same(opening, _openings(frames, moves_made)):
                game = GAMES[self.game].from_position(self.matchup.cards, opening.position, opening.seed)
                frames, astray, mended = game.begin(), False, True
            history.append(Played(seat, move, frames, game))
        return Replay(history, mended or game.winner != self.winner)


class Played(NamedTuple):
    """One move, what it set off, and the game afterwards. The start of the game has no seat and no move."""

    seat: Seat | None
    move: Move | None
    frames: list[Frame]
    """Empty for a move that today's rules can't replay."""
    game: AnyGame


class Replay(NamedTuple):
    history: list[Played]
    """The start, then one entry for each move."""
    mended: bool
    """The rules have changed since it was played, and the players should be told."""


def _openings(frames: Iterable[Frame], moves_made: int) -> list[Opening]:
    return [Opening(moves_made, *opening) for frame in frames if (opening := frame.opening())]


def _same(stored: Opening, reached: list[Opening]) -> bool:
    return (
        bool(reached) and reached[0].seed == stored.seed and reached[0].position.as_data() == stored.position.as_data()
    )
