"""Decks that travel with their custom cards: writing one, and using one beside other cards of the same numbers."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from danbo_tui.core.cards import Card
from danbo_tui.core.game import Matchup
from danbo_tui.core.words import Language, printable
from danbo_tui.formats.cards.pool import Pool, is_shipped, load_pool
from danbo_tui.formats.data_folder import free_path, home
from danbo_tui.formats.decks.carried import carried_set, new_numbers
from danbo_tui.formats.decks.decks import DeckList, deck_text
from danbo_tui.text.translator import Translator


def with_custom_cards(deck: DeckList) -> DeckList:
    """The deck as a friend needs it: carrying each of its cards that isn't shipped, and no other."""
    pool = load_pool(deck.game)
    shipped = {card_id for each in pool.sets if is_shipped(each) for card_id in each.cards}
    custom = (card for card in deck.held(pool) if card.id in deck.carried or card.id not in shipped)
    return replace(deck, carried={card.id: card for card in custom}, warnings=())


def export_deck(deck: DeckList, language: Language, path: Path | None = None) -> Path:
    """Writes the one file to send, by default into `exports/`. Never over a file: raises OSError."""
    if path is None or path.is_dir():
        path = free_path(path or home() / "exports", deck.name.in_language(language), "deck", ".txt")
    text = deck_text(with_custom_cards(deck), language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path


def sharing_advice(deck: DeckList, path: Path, say: Translator) -> str:
    """What to do with the file that `export_deck` wrote."""
    count = len(with_custom_cards(deck).carried)
    return say("deck.shared", count=count, game=deck.game, file=printable(path.name))


def renumbered(deck: DeckList, others: Iterable[Card]) -> DeckList:
    """The deck, with a new number for each card that it carries under the number of a different one of `others`."""
    numbers = new_numbers(deck.carried, others, deck.cards) if deck.carried else {}
    if not numbers:
        return deck
    cards = (card.model_copy(update={"id": numbers.get(card.id, card.id)}) for card in deck.carried.values())
    counts = {numbers.get(card_id, card_id): copies for card_id, copies in deck.cards.items()}
    return replace(deck, cards=counts, carried={card.id: card for card in cards})


def matchup_of(pool: Mapping[str, Card], one: DeckList, two: DeckList) -> Matchup:
    """Two legal decks, each with its own cards. A number in dispute stays with `pool`'s card, or else with p1's."""
    one = renumbered(one, (card for card in two.held(pool) if card == pool.get(card.id)))
    two = renumbered(two, one.held(pool))
    cards = {card.id: card for deck in (one, two) for card in deck.held(pool)}
    return Matchup.of(cards, one.card_list(), two.card_list())


def pool_with(pool: Pool, deck: DeckList) -> Pool:
    """The installed cards, then those that a deck carries, once it is `renumbered` beside them."""
    extra = {card_id: card for card_id, card in deck.carried.items() if card_id not in pool}
    return Pool(pool.game, [*pool.sets, carried_set(deck.game, deck.name, extra)], pool.problems) if extra else pool
