"""The two games, by name."""

from danbo_tui.core.game import AnyGame
from danbo_tui.core.words import GameName
from danbo_tui.lbx.game import LbxGame
from danbo_tui.musume.game import MusumeGame

GAMES: dict[GameName, type[AnyGame]] = {"lbx": LbxGame, "musume": MusumeGame}
