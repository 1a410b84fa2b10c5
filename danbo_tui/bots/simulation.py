"""Bots playing whole games against each other."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from danbo_tui.bots.players import Bot
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEATS, Seat, Winner
from danbo_tui.core.words import GameName
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Player, Record

MOST_TURNS = 300
MOST_MOVES = 5000
"""Custom cards can refill a deck for ever. A game that reaches either limit counts as a draw."""


class Outcome(NamedTuple):
    """One simulated game."""

    seed: int
    first: Seat
    winner: Winner
    ending: str
    """As in a view, or `too_long`."""
    turns: int
    moves: list[tuple[Seat, Move]]


def play_game(name: GameName, matchup: Matchup, bots: Sequence[Bot], seed: int, number: int) -> Outcome:
    """Game `number`, from 0, of the series that `seed` stands for. The seats take turns to be first."""
    rng = Rng(Rng(seed).next() + number)
    deal, first = rng.next(), number % 2
    game = GAMES[name].deal(matchup, deal, first)
    game.run()
    looks = [partial(game.view, seat) for seat in SEATS]
    moves: list[tuple[Seat, Move]] = []
    for _ in range(MOST_MOVES):
        question = game.question
        if question is None or game.turn > MOST_TURNS:
            break
        seat, legal = question.seat, game.shortlist()
        move = bots[seat].choose(legal, looks[seat], rng) if len(legal) > 1 else legal[0]
        moves.append((seat, move))
        game.apply(move)
    return Outcome(deal, first, game.winner or "draw", game.ending or "too_long", min(game.turn, MOST_TURNS), moves)


def record_of(outcome: Outcome, name: GameName, matchup: Matchup, players: tuple[Player, Player]) -> Record:
    """The game played over again, as a save holds it."""
    record = Record(name, matchup, players, outcome.seed, outcome.first)
    game = record.begin().game
    for seat, move in outcome.moves:
        game = record.play(game, seat, move).game
    return record
