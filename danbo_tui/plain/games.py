"""How the plain mode tells each game, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.plain.lbx import LBX
from danbo_tui.plain.menus import PlainPresenter
from danbo_tui.plain.musume import MUSUME

PLAIN_PRESENTERS: dict[GameName, PlainPresenter[Any]] = {"lbx": LBX, "musume": MUSUME}
