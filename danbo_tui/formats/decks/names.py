"""Names for new decks that no installed deck has."""

from collections.abc import Container
from itertools import count
from pathlib import Path

from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import LANGUAGES, Language, fold
from danbo_tui.formats.decks.decks import LONGEST_NAME, list_decks
from danbo_tui.text.translator import Translator


def taken_names(but: Path | None = None) -> set[str]:
    """The folded names of all the decks, so that the command line can tell a new one from them."""
    decks = [deck for deck in list_decks() if deck.path != but]
    return {fold(deck.name.in_language(language)) for deck in decks for language in LANGUAGES}


def copy_name(name: Bilingual) -> Bilingual:
    taken = taken_names()
    return Bilingual(**{language: _unused(name, language, taken) for language in LANGUAGES})


def _unused(name: Bilingual, language: Language, taken: Container[str]) -> str:
    stem = name.in_language(language)[: LONGEST_NAME - 12]
    names = (
        Translator(language)("deck.copy_name", name=stem, number=number if number > 1 else "") for number in count(1)
    )
    return next(each.strip() for each in names if fold(each) not in taken)
