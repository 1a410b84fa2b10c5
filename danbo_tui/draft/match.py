"""What comes of a finished draft: the match, and decks to keep."""

from dataclasses import replace

from danbo_tui.core.game import Matchup
from danbo_tui.core.names import Bilingual
from danbo_tui.core.seats import P1, P2, SEATS, Seat
from danbo_tui.core.words import LANGUAGES, fold
from danbo_tui.draft.model import DeckDraft
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, own_decks, save_deck
from danbo_tui.formats.decks.names import copy_name, taken_names
from danbo_tui.hotseat.record import Record
from danbo_tui.text.translator import Translator


def deck_list(draft: DeckDraft, seat: Seat) -> DeckList:
    """It carries each card that has been changed or removed since the deal."""
    game, deck = draft.setup.game, draft.deck(seat)
    name = Bilingual(**{each: Translator(each)("draft.deck_name", player=draft.names[seat]) for each in LANGUAGES})
    installed = load_pool(game)
    carried = {card_id: draft.cards[card_id] for card_id in deck if installed.get(card_id) != draft.cards[card_id]}
    return DeckList(name, game, dict(deck), carried=carried)


def keep_deck(draft: DeckDraft, seat: Seat) -> DeckList:
    """Adds a seat's deck to the user's own, unless it is there already. Raises OSError."""
    deck = deck_list(draft, seat)
    if same := next((each for each in own_decks()[0] if each.plays_as(deck)), None):
        return same
    is_taken = not taken_names().isdisjoint((fold(deck.name.en), fold(deck.name.ja)))
    return save_deck(replace(deck, name=copy_name(deck.name)) if is_taken else deck)


def matchup(draft: DeckDraft) -> Matchup:
    return Matchup.of(draft.cards, draft.deck(P1).elements(), draft.deck(P2).elements())


def first_game(draft: DeckDraft, say: Translator) -> Record:
    setup = draft.setup
    one, two = (replace(setup.players[seat], deck=say("draft.deck_name", player=draft.names[seat])) for seat in SEATS)
    return Record(setup.game, matchup(draft), (one, two), setup.seed, setup.first, options=setup.options)
