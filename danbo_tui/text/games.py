"""Each game's text, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.text.game_text import GameText
from danbo_tui.text.lbx.narration import LbxText
from danbo_tui.text.musume.narration import MusumeText

TEXTS: dict[GameName, GameText[Any, Any]] = {"lbx": LbxText(), "musume": MusumeText()}
