"""A game as a save holds it: how it started and every move since."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pydantic import JsonValue

from danbo_tui.core.game import Frame, Game, Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.positions import Position
from danbo_tui.core.seats import Seat, Winner
from danbo_tui.core.words import BotLevel, GameName
from danbo_tui.formats.scenarios.scenarios import Loaded, Scenario
from danbo_tui.games import GAMES
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator


def fresh_seed() -> int:
    """The seed of a new game, when nobody has asked for a particular one."""
    return secrets.randbits(32)


@dataclass(frozen=True)
class Player:
    name: str
    deck: str = ""
    """The deck's title."""
    bot: BotLevel | None = None
    rival: str | None = None
    """The id of the tournament's rival that this bot is."""

    def billing(self, say: Translator) -> str:
        """The name, with the deck's title if it has one."""
        return say("saved_games.billing", name=self.name, deck=self.deck) if self.deck else self.name


@dataclass(frozen=True)
class Options:
    open_hands: bool = False
    teaching: bool = False
    """Open hands, free undo, and a note the first time that each rule comes up."""
    advice: bool = False
    """Odds and hints between two people. Against a bot they are always on."""
    best_of: int = 1
    coach: bool = False
    """Against a bot, a serious slip is stopped before it is played. A teaching game always does that."""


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
    matchup: Matchup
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
    outcome: dict[str, JsonValue] | None = None
    """Where the last move led, in brief, under the rules of its day. Unknown just after an undo."""
    from_replay: bool | None = False
    """It was played on from another game's move, or a scenario's, and counts for nobody. Older saves don't say."""
    waiting: bool = False
    """It only keeps a match's place: who is first, and the decks, are still to be chosen."""

    @property
    def names(self) -> tuple[str, str]:
        return self.players[0].name, self.players[1].name

    @property
    def is_coached(self) -> bool:
        return (self.options.coach or self.options.teaching) and any(player.bot for player in self.players)

    def narrator(self, say: Translator) -> Narrator:
        return Narrator(say, self.matchup.cards, self.names)

    @property
    def thinking_seed(self) -> int:
        """For a bot or a hint, so that the same moment of the same game gets the same answer."""
        return self.seed + len(self.moves)

    def opening_of(self, turn: int) -> Opening | None:
        return next((opening for opening in self.openings if opening.position.turn == turn), None)

    def new_game(self) -> Game:
        """The game before `begin`."""
        if self.position is None:
            return GAMES[self.game].deal(self.matchup, self.seed, self.first)
        return GAMES[self.game].from_position(self.matchup.cards, self.position, self.seed)

    def begin(self) -> "PlayedMove":
        """Starts a record that has no moves yet."""
        game = self.new_game()
        return self._note(PlayedMove(None, None, game.begin(), game))

    def play(self, game: Game, seat: Seat, move: Move) -> "PlayedMove":
        """Makes a move on a copy of `game`, and writes it down. Raises IllegalMove."""
        game = game.clone()
        frames = game.play(seat, move)
        self.moves.append((seat, move))
        return self._note(PlayedMove(seat, move, frames, game))

    def _note(self, played: "PlayedMove") -> "PlayedMove":
        self.openings += _openings(played.frames, len(self.moves))
        self.winner, self.outcome = played.game.winner, played.game.outcome(brief=True)
        return played

    def cut(self, moves_made: int) -> None:
        """Forgets everything after the first `moves_made` moves."""
        del self.moves[moves_made:]
        self.openings = [opening for opening in self.openings if opening.moves_made <= moves_made]
        self.undos = [undo._replace(moves_made=min(undo.moves_made, moves_made)) for undo in self.undos]
        self.winner = self.outcome = None

    def branch(self, moves_made: int) -> "Record":
        """A game of its own, outside any match, that shares this one's first `moves_made` moves."""
        undos = [undo for undo in self.undos if undo.moves_made < moves_made]
        options = replace(self.options, best_of=1)
        branch = replace(
            self, options=options, score=(0, 0), moves=list(self.moves), undos=undos, from_replay=True, waiting=False
        )
        branch.cut(moves_made)
        return branch

    def replay(self) -> "Replay":
        """Plays the moves again. Wherever today's rules lead elsewhere, the next stored position takes over."""
        stored: dict[int, list[Opening]] = {}
        for opening in self.openings:
            stored.setdefault(opening.moves_made, []).append(opening)
        game = self.new_game()
        start = PlayedMove(None, None, game.begin(), game)
        history = [self._restore(start, stored[0][-1]) if 0 in stored and not _opens(start, stored[0]) else start]
        for moves_made, (seat, move) in enumerate(self.moves, 1):
            last, openings = history[-1], stored.get(moves_made, [])
            played = _attempt(last, seat, move)
            if played is None or not self._agrees(played, moves_made, openings):
                played = PlayedMove(seat, move, [], last.game, lost=True)
                played = self._restore(played, openings[-1]) if openings else played
            history.append(played)
        strayed = any(played.restored or played.lost for played in history)
        game = history[-1].game
        return Replay(history, strayed or game.winner != self.winner or not self._stands_as(game))

    def _stands_as(self, game: Game) -> bool:
        """Whether the stored outcome is this game's. A save may list more ways to pay than the shortlist does."""
        stored, outcome = self.outcome, game.outcome(brief=True)
        if stored and game.question and game.questions[game.question.name].shortlist:
            listed, shortlist = stored.get("legal"), outcome["legal"]
            if isinstance(listed, list) and isinstance(shortlist, list) and all(move in listed for move in shortlist):
                outcome["legal"] = listed
        return stored in (None, outcome)

    def _agrees(self, played: "PlayedMove", moves_made: int, openings: list[Opening]) -> bool:
        """Whether a move starts the turns that it once started, and ends the game only as it once did."""
        winner = self.winner if moves_made == len(self.moves) else None
        return played.game.winner == winner and (not self.openings or _opens(played, openings))

    def _restore(self, played: "PlayedMove", opening: Opening) -> "PlayedMove":
        game = GAMES[self.game].from_position(self.matchup.cards, opening.position, opening.seed)
        return played._replace(frames=game.begin(), game=game, restored=True, lost=False)

    def resume(self) -> "Replay":
        """`replay`, for playing on: the last turn's moves are dropped from the first that no longer replays."""
        history, mended = self.replay()
        while history[-1].lost:
            history.pop()
        self.cut(len(history) - 1)
        self.openings = [each for made, played in enumerate(history) for each in _openings(played.frames, made)]
        self.winner, self.outcome = history[-1].game.winner, history[-1].game.outcome(brief=True)
        return Replay(history, mended)


class PlayedMove(NamedTuple):
    """One move, what it set off, and the game afterwards. The start of the game has no seat and no move."""

    seat: Seat | None
    move: Move | None
    frames: list[Frame]
    game: Game
    restored: bool = False
    """The game is a stored position's, because today's rules don't lead there."""
    lost: bool = False
    """Today's rules can't replay the move, so there are no frames and the game is as it was."""


class Replay(NamedTuple):
    history: list[PlayedMove]
    """The start, then one entry for each move."""
    mended: bool
    """The rules have changed since it was played, and the players should be told."""


def _openings(frames: Iterable[Frame], moves_made: int) -> list[Opening]:
    return [Opening(moves_made, *opening) for frame in frames if (opening := frame.opening())]


def _attempt(last: PlayedMove, seat: Seat, move: Move) -> PlayedMove | None:
    """None for a move that is refused, or that follows one that couldn't be replayed."""
    if last.lost or last.game.refusal(seat, move):
        return None
    game = last.game.clone()
    return PlayedMove(seat, move, game.play(seat, move), game)


def _opens(played: PlayedMove, stored: list[Opening]) -> bool:
    """Whether exactly these turns start in a move's frames."""
    reached = _openings(played.frames, 0)
    return [(each.seed, each.position.as_data()) for each in reached] == [
        (each.seed, each.position.as_data()) for each in stored
    ]


UNNAMED = (Player("p1"), Player("p2"))


def scenario_record(
    loaded: Loaded[Scenario], players: tuple[Player, Player] = UNNAMED, options: Options | None = None
) -> Record:
    """The start of the scenario, not yet begun and without its moves."""
    game, seed = loaded.scenario.game, loaded.scenario.seed
    return Record(game, loaded.matchup, players, seed, loaded.first, loaded.position, options or Options())
