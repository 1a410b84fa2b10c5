"""What either game's bots expect of a look, before they have seen the cards."""

from danbo_tui.core.effects import LookVerb
from danbo_tui.core.game import Game
from danbo_tui.core.seats import Seat


def likely_taken(game: Game, seat: Seat, owner: Seat, effect: LookVerb) -> int:
    """About how many cards will move. Of the opponent's hidden cards, `seat` goes by their deck list."""
    pile = game.sides[owner].pile(effect.source)
    seen = min(effect.top, len(pile)) if effect.source == "deck" else len(pile)
    pool = pile if owner == seat else game.matchup.decks[owner]
    fitting = sum(effect.takes(game.cards[card]) for card in pool)
    return effect.most(round(seen * fitting / len(pool) + 0.2)) if seen else 0


def likely_rest(game: Game, owner: Seat, effect: LookVerb, taken: int) -> int:
    """How many of the other cards will leave the deck."""
    if effect.rest in ("stay", "top", "bottom", "shuffled"):
        return 0
    return min(effect.top, len(game.sides[owner].deck)) - taken
