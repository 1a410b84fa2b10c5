"""Each game's teaching, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.teach.game_teaching import GameTeaching
from danbo_tui.teach.lbx.teaching import LbxTeaching
from danbo_tui.teach.musume.teaching import MusumeTeaching

TEACHING: dict[GameName, GameTeaching[Any, Any]] = {"lbx": LbxTeaching(), "musume": MusumeTeaching()}
