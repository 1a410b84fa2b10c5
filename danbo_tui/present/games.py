"""What the table shows and asks in each game, by name."""

from typing import Any

from danbo_tui.core.words import GameName
from danbo_tui.present.game_presenter import GamePresenter
from danbo_tui.present.lbx.presenter import LBX
from danbo_tui.present.musume.presenter import MUSUME

PRESENTERS: dict[GameName, GamePresenter[Any]] = {"lbx": LBX, "musume": MUSUME}
