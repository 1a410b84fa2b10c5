"""A save holds a deck's title in the language of its day. A shipped deck's two titles are one deck."""

import re
from functools import cache

from danbo_tui.core.words import GameName, Language, fold
from danbo_tui.formats.cards.shipped import SHIPPED

_HEADER = re.compile(r"^# ([\w.]+): (.+)$", re.M)


def deck_title(game: GameName, saved: str, language: Language) -> str:
    titles = _shipped_titles(game).get(fold(saved))
    return titles[language] if titles else saved


@cache
def _shipped_titles(game: GameName) -> dict[str, dict[Language, str]]:
    """By either title, folded. Not from `shipped_decks`, which would load every card first."""
    found: dict[str, dict[Language, str]] = {}
    for path in (SHIPPED / game / "decks").glob("*.txt"):
        headers = dict(_HEADER.findall(path.read_text(encoding="utf-8")))
        titles: dict[Language, str] = {"en": headers["name"], "ja": headers["name.ja"]}
        found |= {fold(title): titles for title in titles.values()}
    return found
