"""Searches every line of a puzzle: whether it can be solved, how, and how best to defend it."""

from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import fields, is_dataclass
from functools import cache

from danbo_tui.bots.players import choose
from danbo_tui.core.game import Game
from danbo_tui.core.moves import PASS, Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat, other
from danbo_tui.teach.puzzles.model import Challenge

MOST_POSITIONS = 50_000
LONGEST_LINE = 100
"""In moves. Cards that fetch each other back could otherwise run Python out of stack."""
_KNOWLEDGE = frozenset(("bottom", "shown", "glimpsed"))
"""No rule asks what a player knows."""
_UNORDERED = frozenset(("hand", "level", "chance", "trash", "discard"))


class TooLarge(Exception):
    """The search has reached its limit without an answer."""


class Solver:
    """The opponent sees every card, and the player what is in sight. Every method may raise TooLarge."""

    def __init__(self, challenge: Challenge, limit: int = MOST_POSITIONS) -> None:
        self.challenge = challenge
        self.positions = 0
        self._limit = limit
        self._solvable: dict[Hashable, bool] = {}
        self._pitfalls: dict[Hashable, float] = {}

    # For the player

    def solvable(self, *deals: Game) -> bool:
        """Against every defence. With several deals of the unseen cards, by the same moves while they look alike."""
        return self._holds(deals, 0)

    def solution(self, game: Game) -> Move | None:
        """A move of the player's that keeps the goal within reach."""
        return next((move for move in _moves([game]) if self.solvable(self.after(game, move))), None)

    def answer(self, game: Game) -> list[Move] | None:
        """Both players' moves in a solution against `defence`. It has the fewest moves, so none is idle."""
        waiting: deque[tuple[Game, list[Move]]] = deque([(game, [])])
        seen: set[Hashable] = set()
        while waiting:
            game, line = waiting.popleft()
            if self.challenge.verdict(game):
                return line
            for move in _moves([game]) if self.is_players(game) else [self.defence(game)]:
                after = self.after(game, move)
                if (key := fingerprint(after)) not in seen and self.solvable(after):
                    seen.add(key)
                    waiting.append((after, [*line, move]))
        return None

    def first_slip(self, moves: Sequence[tuple[Seat, Move]]) -> int | None:
        """How many of a try's moves were made before the one that let the goal go."""
        game = self.challenge.game_after()
        for made, (seat, move) in enumerate(moves):
            game = self.after(game, move)
            if seat == self.challenge.seat and not self.solvable(game):
                return made
        return None

    def _holds(self, deals: Sequence[Game], depth: int) -> bool:
        verdicts = [self.challenge.verdict(game) for game in deals]
        if False in verdicts:
            return False
        open_deals = [game for game, verdict in zip(deals, verdicts, strict=True) if verdict is None]
        return all(self._holds_alike(alike, depth) for alike in self._as_they_look(open_deals))

    def _holds_alike(self, deals: list[Game], depth: int) -> bool:
        key = tuple(map(fingerprint, deals))
        if key not in self._solvable:
            if depth == LONGEST_LINE:
                raise TooLarge
            lines = (self._holds(self._each_after(deals, move), depth + 1) for move in _moves(deals))
            self._solvable[key] = any(lines) if self.is_players(deals[0]) else all(lines)
        return self._solvable[key]

    def _as_they_look(self, deals: list[Game]) -> Iterable[list[Game]]:
        """Groups the deals that the player, who sees both hands, can't tell apart."""
        if len(deals) == 1:
            return [deals]
        seat = self.challenge.seat
        groups: dict[Hashable, list[Game]] = {}
        for game in deals:
            groups.setdefault((game.view(seat), *game.sides[other(seat)].hand), []).append(game)
        return groups.values()

    # For the opponent

    def defence(self, game: Game) -> Move:
        """A move that foils the player, or else the one that leaves them the most ways to go wrong."""
        lines = {move: self.after(game, move) for move in game.legal_moves()}
        best = [move for move, line in lines.items() if not self.solvable(line)]
        if not best:
            pitfalls = {move: self._pitfalls_in(line) for move, line in lines.items()}
            best = [move for move in lines if pitfalls[move] == max(pitfalls.values())]
        # Among equals it goes down fighting: passing is always listed last.
        natural = natural_move(game)
        return natural if natural in best and natural != PASS else best[0]

    def _pitfalls_in(self, game: Game) -> float:
        """Along a solution, the sum over the player's decisions of the share of their moves that fail."""
        if self.challenge.verdict(game) is not None:
            return 0
        if (key := fingerprint(game)) not in self._pitfalls:
            lines = [self.after(game, move) for move in _moves([game])]
            if self.is_players(game):
                sound = [line for line in lines if self.solvable(line)]
                self._pitfalls[key] = 1 - len(sound) / len(lines) + self._pitfalls_in(sound[0])
            else:
                self._pitfalls[key] = max(map(self._pitfalls_in, lines))
        return self._pitfalls[key]

    # For both

    def is_players(self, game: Game) -> bool:
        return game.question is not None and game.question.seat == self.challenge.seat

    def after(self, game: Game, move: Move) -> Game:
        self.positions += 1
        if self.positions > self._limit:
            raise TooLarge
        game = game.clone()
        game.apply(move)
        return game

    def defended(self, game: Game) -> Game:
        """The game at the player's next decision, or at the verdict."""
        while self.challenge.verdict(game) is None and not self.is_players(game):
            game = self.after(game, self.defence(game))
        return game

    def _each_after(self, deals: list[Game], move: Move) -> list[Game]:
        # An opponent who searches their deck has other moves in each deal.
        return [self.after(game, move) for game in deals if len(deals) == 1 or move in game.legal_moves()]


def natural_move(game: Game) -> Move:
    """What a sensible player would do without searching."""
    assert game.question is not None
    return choose("normal", game.view(game.question.seat), game.matchup, Rng(0))


def _moves(deals: list[Game]) -> list[Move]:
    """Charges come last, being many and much alike."""
    legal = dict.fromkeys(move for game in deals for move in game.legal_moves())
    return sorted(legal, key=lambda move: move.kind == "charge")


def fingerprint(game: Game) -> Hashable:
    """Recognises a game that other moves have led to. Equal for two of one matchup only if they play out alike."""
    steps = (game.question, *game.agenda) if game.question else ()
    to_do = tuple(step if step.effect is None else (step._replace(effect=None), id(step.effect)) for step in steps)
    return game.turn, game.first, game.extra_turn, game.winner, game.rng.state, to_do, *map(_frozen, game.sides)


@cache
def _names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name not in _KNOWLEDGE)


def _frozen(state: object) -> Hashable:
    """A side, or a unit. A card stands for itself by its id, since hashing its rules is slow."""
    kind: type = type(state)
    parts = []
    for name in _names(kind):
        value = getattr(state, name)
        if name in _UNORDERED:
            value = tuple(sorted(value))
        elif type(value) in (list, tuple):
            value = tuple(map(_part, value)) if value and type(value[0]) is not str else tuple(value)
        parts.append(getattr(value, "id", value))
    return tuple(parts)


def _part(value: object) -> Hashable:
    return _frozen(value) if is_dataclass(value) else getattr(value, "id", value)
