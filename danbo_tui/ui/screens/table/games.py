"""How each game is drawn on the table, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.ui.screens.table.game_drawing import GameDrawing
from danbo_tui.ui.screens.table.lbx import pictures as lbx_pictures
from danbo_tui.ui.screens.table.lbx import zones as lbx
from danbo_tui.ui.screens.table.musume import pictures as musume_pictures
from danbo_tui.ui.screens.table.musume import zones as musume

_LBX = GameDrawing(lbx.zones, lbx.piles, lbx.steps, lbx_pictures.draw)
_MUSUME = GameDrawing(musume.zones, musume.piles, musume.steps, musume_pictures.draw)

DRAWINGS: dict[GameName, GameDrawing[Any, Any]] = {"lbx": _LBX, "musume": _MUSUME}
