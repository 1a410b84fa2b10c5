"""Each game's teaching, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.teach.game_teaching import GameTeaching
from danbo_tui.teach.lbx.teaching import LBX_TEACHING
from danbo_tui.teach.musume.teaching import MUSUME_TEACHING

TEACHING: dict[GameName, GameTeaching[Any, Any]] = {"lbx": LBX_TEACHING, "musume": MUSUME_TEACHING}
