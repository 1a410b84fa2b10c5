"""Games of `normal` against itself, on which the win chance is fitted and the bots are measured."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from danbo_tui.bots.playouts import play_on
from danbo_tui.bots.policy import Policy
from danbo_tui.bots.simulation import MOST_TURNS
from danbo_tui.core.game import Game, Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import shipped_decks
from danbo_tui.games import GAMES

_pool = cache(load_pool)


@cache
def _shipped(game: GameName) -> list[list[str]]:
    return [deck.card_list() for deck in shipped_decks(game)]


def starter_decks(game: GameName, rng: Rng) -> Matchup:
    """One starter against the other."""
    return Matchup.of(_pool(game), *_shipped(game)[:2])


def any_shipped_decks(game: GameName, rng: Rng) -> Matchup:
    return Matchup.of(_pool(game), rng.choice(_shipped(game)), rng.choice(_shipped(game)))


def random_decks(game: GameName, rng: Rng) -> Matchup:
    return Matchup.of(_pool(game), _random_deck(game, rng), _random_deck(game, rng))


DECKS: dict[str, Callable[[GameName, Rng], Matchup]] = {
    "starters": starter_decks,
    "shipped": any_shipped_decks,
    "random": random_decks,
}


def _random_deck(game: GameName, rng: Rng) -> list[str]:
    """A legal deck: a shipped one, of which anything from one card to all have been swapped for random ones."""
    pool, deck = _pool(game), list(rng.choice(_shipped(game)))
    cards = sorted(pool)
    rng.shuffle(deck)
    for place in range(1 + rng.below(len(deck))):
        changed = [*deck[:place], rng.choice(cards), *deck[place + 1 :]]
        if not any(GAMES[game].deck_faults(Counter(changed), pool)):
            deck = changed
    return deck


def turn_starts(policy: Policy, game: Game) -> Iterator[Game]:
    """Plays `game` out, and yields it at the first question of each turn. It is in set-up, or at such a question."""
    play_on(policy, game, 1)
    for _ in range(MOST_TURNS):
        if game.question is None:
            return
        yield game
        play_on(policy, game, game.turn + 1)


def decisions(policy: Policy, game: Game) -> Iterator[Game]:
    """Plays `game` out, and yields it at each question that has more than one answer."""
    while game.question and game.turn <= MOST_TURNS:
        legal = game.shortlist()
        if len(legal) > 1:
            yield game
        game.apply(policy.options(game, legal)[0])


def dealt(game: GameName, matchup: Matchup, rng: Rng) -> Game:
    """A new game at its first question."""
    started = GAMES[game].deal(matchup, rng.next())
    started.run()
    return started


def result(game: Game) -> float:
    """1 if p1 has won, 0 if p2 has, and otherwise a half."""
    return {"p1": 1, "p2": 0}.get(game.winner or "draw", 0.5)
