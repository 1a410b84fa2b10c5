"""The custom cards that a shared deck's file carries: a card set under the list, which only that deck uses."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count

from danbo_tui.core.cards import Card
from danbo_tui.core.names import Bilingual, Name
from danbo_tui.core.words import GameName, fold
from danbo_tui.formats.cards.card_sets import CardSet, SetTitle, parse_card_set
from danbo_tui.formats.cards.set_writing import set_text
from danbo_tui.formats.kinds import CARDS_BELOW, CARDS_LINE
from danbo_tui.formats.problems import BadFile, Problem

_SET_ID = "SHARED"
_ROOM_FOR_LETTERS = 72
_TITLE = re.compile(r"""(?:^ *|[{,] *)["']?set["']? *:""", re.M | re.I)


def split_carried(text: str, file: str | None) -> tuple[str, CardSet | None]:
    """The list, and the set under it if there is one. Raises BadFile."""
    found = CARDS_BELOW.search(text)
    if found is None:
        return text, None
    # Blank lines stand in for the list, so that the set's problems have the file's line numbers.
    written = "\n" * text.count("\n", 0, found.end()) + text[found.end() :]
    try:
        return text[: found.start()], parse_card_set(written, file or "")
    except BadFile as bad:
        cut = Problem("deck.cards_missing", line=text.count("\n", 0, found.start()) + 1)
        problems = bad.problems if _TITLE.search(written) else [cut]
        raise BadFile(replace(each, file=file) for each in problems) from None


def carried_set(game: GameName, deck_name: Bilingual, cards: Mapping[str, Card]) -> CardSet:
    return CardSet(_SET_ID, Name(en=deck_name.en, ja=deck_name.ja), game, cards, "", dict.fromkeys(cards, 0))


def carried_text(carried: CardSet) -> str:
    """What follows the list. The title comes last, so that a file that is cut off anywhere among its cards lacks it."""
    title = SetTitle(id=carried.id, name=carried.name)
    return f"\n{CARDS_LINE}\n{set_text(carried.game, title, carried.cards.values(), title_last=True)}"


def overlaid(cards: Mapping[str, Card], carried: Mapping[str, Card]) -> Mapping[str, Card]:
    """The cards as one deck sees them: a number that it carries means its own card, in any letter case."""
    if not carried:
        return cards
    numbers = set(map(fold, carried))
    return {card_id: card for card_id, card in cards.items() if fold(card_id) not in numbers} | dict(carried)


def new_numbers(carried: Mapping[str, Card], others: Iterable[Card], in_use: Iterable[str]) -> dict[str, str]:
    """A free number, such as `OWN-001B`, for each carried card whose own is that of a different card among `others`."""
    by_number = {fold(card.id): card for card in others}
    taken = {*by_number, *map(fold, (*carried, *in_use))}
    numbers = {}
    for card_id, card in carried.items():
        if by_number.get(fold(card_id), card) != card:
            spares = (card_id[:_ROOM_FOR_LETTERS] + letter * length for length in count(1) for letter in "BCDEFGH")
            numbers[card_id] = next(spare for spare in spares if fold(spare) not in taken)
            taken.add(fold(numbers[card_id]))
    return numbers
