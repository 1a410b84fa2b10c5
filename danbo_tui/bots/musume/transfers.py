"""What moving and looking at cards is worth to the Soukou Musume player who is deciding."""

from statistics import fmean

from danbo_tui.bots.looks import likely_rest, likely_taken
from danbo_tui.bots.musume.outlook import CARD, Outlook
from danbo_tui.core.seats import Seat
from danbo_tui.musume.transfers import Look, MusumeTransfer

GLANCE = 0.15
"""What a look is worth for its own sake, in cards. Putting the cards in order trebles it."""


def worth_of_transfer(outlook: Outlook, owner: Seat, effect: MusumeTransfer) -> tuple[float, int]:
    """Its worth apart from what follows it, and how many cards it would move."""
    if isinstance(effect, Look):
        return _look(outlook, owner, effect)
    pile = outlook.game.sides[owner].pile(effect.source)
    known = owner == outlook.seat or effect.source == "discard"
    each = {
        card: worth_of_moving(outlook, owner, effect, card)
        for card in set(pile)
        if not known or effect.takes(outlook.game.cards[card])
    }
    worths = sorted([each[card] for card in pile if card in each], reverse=True)
    moved = effect.most(len(worths))
    return (moved * fmean(worths) if moved and effect.is_automatic() else sum(worths[:moved])), moved


def _look(outlook: Outlook, owner: Seat, effect: Look) -> tuple[float, int]:
    game, card = outlook.game, CARD * outlook.scale
    pile, taken = game.sides[owner].pile(effect.source), likely_taken(game, outlook.seat, owner, effect)
    if (attaching := effect.attaching(1)) and not attaching.places(game.sides[owner]):
        taken = 0
    worth = GLANCE * card * (3 if effect.rest == "top" else 1) if pile else 0
    if taken:
        fitting = [each for each in sorted(pile) if owner != outlook.seat or effect.takes(game.cards[each])]
        worth += taken * fmean(worth_of_moving(outlook, owner, effect, each) for each in fitting)
    rest = likely_rest(game, owner, effect, taken)
    for_owner = rest * card * (effect.rest == "hand") - outlook.deck_cost(owner, rest)
    return worth + (for_owner if owner == outlook.seat else -for_owner), taken


def worth_of_moving(outlook: Outlook, owner: Seat, effect: MusumeTransfer, card: str) -> float:
    """One card's move. The opponent's cards are all valued alike, since some are hidden."""
    worth = 0.0
    if "hand" in (effect.source, effect.to):
        held = outlook.card_worth(card) if owner == outlook.seat else CARD * outlook.scale
        worth = held if effect.to == "hand" else -held
        if worth > 0 and owner == outlook.seat and not outlook.has_room_for(card):
            worth = 0
    elif isinstance(effect, Look) and (attaching := effect.attaching(1)):
        places = attaching.places(outlook.game.sides[owner])
        worth = max((outlook.energy_worth(owner, place, 1) for place in places), default=0)
    if effect.source == effect.to:
        sooner = outlook.card_worth(card) - CARD * outlook.scale / 2 if owner == outlook.seat else 0
        worth = sooner / 2 if effect.where == "top" else -sooner / 2
    elif effect.source == "deck":
        worth -= outlook.deck_cost(owner, 1)
    elif effect.to == "deck":
        worth += outlook.scale + min(outlook.deck_cost(owner, 1), 100 * outlook.scale)
    return worth if owner == outlook.seat else -worth


def worth_of_drawing(outlook: Outlook, owner: Seat, card: str) -> float:
    """What it is worth that a card which has been seen is its owner's next."""
    if owner == outlook.seat:
        return outlook.card_worth(card)
    return -CARD * outlook.scale * (1 if outlook.game.cards[card].kind == "unit" else 0.5)
