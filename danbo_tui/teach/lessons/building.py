"""The lesson on building a deck, whose tasks are set in the deck editor. They are in `GAME/building.toml`."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import broken_rules, starters
from danbo_tui.teach.games import TEACHING


class DeckTask(NamedTuple):
    """A deck to mend, or without one, a tab to open."""

    say: Bilingual
    tab: str
    """The editor's tab that the mending starts on, or the one to open."""
    deck: dict[str, int] | None
    mark: str | None
    """The card that the cursor starts on."""
    then: Bilingual | None


def building_id(game: GameName) -> str:
    return f"{game}/building-a-deck"


@cache
def deck_tasks(game: GameName) -> tuple[DeckTask, ...]:
    written = tomllib.loads((Path(__file__).parent / game / "building.toml").read_text(encoding="utf-8"))
    tasks = []
    for task in written["tasks"]:
        deck = None
        if "starter" in task:
            counts = Counter(starters(game)[task["starter"]].cards)
            counts.update(task["change"])
            deck = dict(+counts)
        then = Bilingual(**task["then"]) if "then" in task else None
        tasks.append(DeckTask(Bilingual(**task["say"]), task["tab"], deck, task.get("mark"), then))
    return tuple(tasks)


def unsupported(game: GameName, deck: Mapping[str, int]) -> list[str]:
    """The ids of the cards that need a partner, and have none in the deck."""
    pool = load_pool(game)
    return TEACHING[game].unsupported([pool[card_id] for card_id in Counter(deck).elements()])


def is_sound(game: GameName, deck: Mapping[str, int]) -> bool:
    """Whether it is legal, and every card has the partners that it needs. Any such deck meets a task."""
    return not broken_rules(game, deck, load_pool(game)) and not unsupported(game, deck)
