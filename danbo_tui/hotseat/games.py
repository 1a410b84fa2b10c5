"""Each game's hotseat rules, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.hotseat.game_rules import HotseatRules
from danbo_tui.hotseat.lbx import LbxHotseat
from danbo_tui.hotseat.musume import MusumeHotseat

HOTSEAT_RULES: dict[GameName, HotseatRules[Any]] = {"lbx": LbxHotseat(), "musume": MusumeHotseat()}
