"""Positions and matchups for the bots, made of the engine's test cards."""

from functools import cache

from danbo_tui.bots.players import POLICIES, choose
from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.games import GAMES
from tests.support.games import engine_cards, random_move


def mixed_matchup(name, seed, mirror=False):
    """Random decks, of which about half is LBX or units."""
    rng, cards = Rng(seed), engine_cards(name)
    fighters = [number for number, card in cards.items() if card.kind in ("lbx", "unit")]
    pools = fighters, list(cards), list(cards)
    one, two = ([rng.choice(pools[index % 3]) for index in range(GAMES[name].deck_size)] for _ in range(2))
    return Matchup.of(cards, one, one if mirror else two)


@cache
def positions(name, games):
    """Every question of some games in which half the moves are sensible, and half are random."""
    found = []
    for seed in range(games):
        matchup, rng = mixed_matchup(name, seed), Rng(seed)
        game, policy = GAMES[name].deal(matchup, seed), POLICIES[name](matchup)
        game.run()
        while game.question:
            found.append(game.clone())
            game.apply(random_move(game, rng) if rng.below(2) else policy.options(game, game.legal_moves())[0])
    return found


def move_by(level, game, seed=0):
    """The bot's answer to the open question, in move notation."""
    return str(choose(level, game.view(game.question.seat), game.matchup, Rng(seed), iterations=24))


def turn_by(level, game):
    """Lets a bot answer until the question passes on or the turn ends, and returns its moves."""
    seat, turn, moves = game.question.seat, game.turn, []
    while game.question and (game.question.seat, game.turn) == (seat, turn):
        move = choose(level, game.view(seat), game.matchup, Rng(len(moves)), iterations=24)
        game.play(seat, move)
        moves.append(str(move))
    return moves
