"""What each game must be able to draw on the table, and how each does it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from danbo_tui.core.seats import Seat
from danbo_tui.core.words import GameName
from danbo_tui.present.lbx.board import steps as lbx_steps
from danbo_tui.present.musume.board import steps as musume_steps
from danbo_tui.present.prompt import GamePicture
from danbo_tui.present.styled import Styled
from danbo_tui.present.table_model import ModelT
from danbo_tui.ui.screens.table.lbx import pictures as lbx_pictures
from danbo_tui.ui.screens.table.lbx import zones as lbx
from danbo_tui.ui.screens.table.musume import pictures as musume_pictures
from danbo_tui.ui.screens.table.musume import zones as musume
from danbo_tui.ui.screens.table.zones import Rows
from danbo_tui.ui.widgets.lines import Lines

PictureT = TypeVar("PictureT", bound=GamePicture)


@dataclass(frozen=True)
class GameDrawing(Generic[ModelT, PictureT]):
    side: Callable[[Seat], Rows]
    """Makes a side's widgets."""
    front: str
    """The zone of the card that fights."""
    steps: Callable[[ModelT], Styled]
    """The line above the board, which says how far the turn has got."""
    picture: Callable[[ModelT, PictureT, int, int], Lines]
    """One of the game's own pictures, to a width and in at most so many lines."""
    help_key: str = ""
    """The message that help adds for someone who is playing this game."""


_LBX = GameDrawing(lbx.side, "battle", lbx_steps, lbx_pictures.draw, "table.lbx.about")
_MUSUME = GameDrawing(musume.side, "main", musume_steps, musume_pictures.draw)

DRAWINGS: dict[GameName, GameDrawing[Any, Any]] = {"lbx": _LBX, "musume": _MUSUME}
