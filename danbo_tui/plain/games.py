"""How the plain mode tells each game, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.plain.lbx import LBX
from danbo_tui.plain.musume import MUSUME
from danbo_tui.plain.plain_presenter import PlainPresenter

PLAIN_PRESENTERS: dict[GameName, PlainPresenter[Any]] = {"lbx": LBX, "musume": MUSUME}
