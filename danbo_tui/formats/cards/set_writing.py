"""Card sets as danbo writes them."""

import secrets
from collections.abc import Iterable

from danbo_tui.core.cards import Card
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.card_sets import SetTitle
from danbo_tui.formats.validation import FORMAT
from danbo_tui.formats.yaml.documents import yaml_text

# No vowels, so that an id spells no word; no X, which counts copies in a deck list; nothing that looks like 0 or 1.
_LETTERS = "BCDFGHJKMNPQRSTVWZ"
_DIGITS = "23456789"


def new_set_id() -> str:
    """One of 839,808 ids such as `KT7RM`, so that friends who have never compared sets can share them."""
    return "".join(map(secrets.choice, (_LETTERS, _LETTERS, _DIGITS, _LETTERS, _LETTERS)))


def set_text(game: GameName, title: SetTitle, cards: Iterable[Card], title_last: bool = False) -> str:
    """A set's file, without the keys that have their default. `parse_card_set` gives the same cards back."""
    # Not `as_data`, which would put the levels of `ap` in quotes.
    written = [card.model_dump(exclude_defaults=True) for card in cards]
    parts = {"cards": written, "set": title.as_data()} if title_last else {"set": title.as_data(), "cards": written}
    text = yaml_text({"format": FORMAT, "game": game, **parts})
    return text.replace("\n- ", "\n\n- ")
