"""Each game's drafting, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.draft.game_drafting import GameDrafting
from danbo_tui.draft.lbx import LBX_DRAFTING
from danbo_tui.draft.musume import MUSUME_DRAFTING

DRAFTING: dict[GameName, GameDrafting[Any]] = {"lbx": LBX_DRAFTING, "musume": MUSUME_DRAFTING}
