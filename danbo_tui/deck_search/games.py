"""Each game's deck building, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.deck_search.deck_building import DeckBuilding
from danbo_tui.deck_search.lbx import LBX_BUILDING
from danbo_tui.deck_search.musume import MUSUME_BUILDING

BUILDING: dict[GameName, DeckBuilding[Any, Any]] = {"lbx": LBX_BUILDING, "musume": MUSUME_BUILDING}
