"""The two games, by name."""

from danbo_tui.core.game import Game
from danbo_tui.core.words import GameName
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.musume.engine import MusumeEngine

GAMES: dict[GameName, type[Game]] = {"lbx": LbxEngine, "musume": MusumeEngine}
