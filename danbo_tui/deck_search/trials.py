"""Playing a few similar decks against one opponent, with the same luck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from danbo_tui.bots.players import POLICIES
from danbo_tui.bots.policy import Policy
from danbo_tui.bots.simulation import MOST_MOVES, MOST_TURNS
from danbo_tui.core.cards import Card
from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2, SEATS, Seat
from danbo_tui.deck_search.choices import Counts
from danbo_tui.deck_search.games import BUILDING
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.games import GAMES

GAMES_PER_DECK = len(SEATS)
"""In a trial, each deck is first once and second once."""


class Trial(NamedTuple):
    number: int
    """With the search's seed, it settles the opponent and the shuffles."""
    decks: Sequence[Counts]
    base: Counts
    """The deck that they are variations of."""


class Played(NamedTuple):
    """How one deck did in a trial."""

    wins: float
    """A draw counts as half."""
    score: float
    """From 0 to 1. The margin of victory says more about a deck than the win alone."""


@dataclass(frozen=True)
class Trials:
    """What all the trials of a search share. It is sent to each worker once."""

    deck: DeckList
    against: Sequence[DeckList]
    pool: Mapping[str, Card]
    seed: int

    def opponent(self, trial: Trial) -> int:
        return trial.number % len(self.against)

    def play(self, trial: Trial) -> Iterator[tuple[Trial, list[Played]]]:
        yield trial, [self._play_deck(trial, deck) for deck in trial.decks]

    def _play_deck(self, trial: Trial, deck: Counts) -> Played:
        # The opponent is shuffled first, so that it gets the same cards whatever `deck` is.
        matchup = matchup_of(self.pool, self.against[self.opponent(trial)], replace(self.deck, cards=deck))
        matchup = replace(matchup, decks=(matchup.decks[P1], aligned(matchup.decks[P2], trial.base)))
        policy, rng = POLICIES[self.deck.game](matchup), Rng(Rng(self.seed).next() + trial.number)
        leads = [self._lead(policy, matchup, rng.next(), first) for first in SEATS]
        wins = sum(0.5 if lead == 0 else lead > 0 for lead in leads)
        return Played(wins, 0.5 + sum(leads) / (2 * GAMES_PER_DECK))

    def _lead(self, policy: Policy, matchup: Matchup, seed: int, first: Seat) -> float:
        """From 1 for p2's crushing win to -1 for p1's. It plays as `normal` does, but makes no views."""
        game = GAMES[self.deck.game].deal(matchup, seed, first)
        game.run()
        for _ in range(MOST_MOVES):
            if game.question is None or game.turn > MOST_TURNS:
                break
            game.apply(policy.options(game, game.shortlist())[0])
        if game.winner in (None, "draw"):
            return 0
        winner, sign = (P2, 1) if game.winner == "p2" else (P1, -1)
        return sign * (1 + 2 * BUILDING[self.deck.game].margin(game.sides[winner])) / 3


def aligned(cards: Sequence[str], base: Counts) -> tuple[str, ...]:
    """`cards` in the order of `base`, the new ones where the old ones were, so that one shuffle deals both alike."""
    shared = Counter(cards) & base
    new = iter(sorted((Counter(cards) - base).elements()))
    places = [(number, copy) for number in sorted(base) for copy in range(base[number])]
    return tuple(number if copy < shared[number] else next(new) for number, copy in places)
