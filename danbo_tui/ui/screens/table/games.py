"""What each game must be able to draw on the table, and how each does it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.content import Content

from danbo_tui.core.seats import Seat
from danbo_tui.core.words import GameName
from danbo_tui.present.prompt import GamePicture
from danbo_tui.present.table_model import ModelT
from danbo_tui.ui.screens.table.lbx import pictures as lbx_pictures
from danbo_tui.ui.screens.table.lbx import zones as lbx
from danbo_tui.ui.screens.table.musume import pictures as musume_pictures
from danbo_tui.ui.screens.table.musume import zones as musume
from danbo_tui.ui.screens.table.zones import Zone
from danbo_tui.ui.widgets.lines import Lines

PictureT = TypeVar("PictureT", bound=GamePicture)


@dataclass(frozen=True)
class GameDrawing(Generic[ModelT, PictureT]):
    zones: Callable[[Seat], Sequence[Zone[ModelT]]]
    """A side's places, from the top."""
    piles: Callable[[ModelT, Seat], Mapping[str, int]]
    """The counts on a side's bottom edge."""
    steps: Callable[[ModelT], Content]
    """The line above the board, which says how far the turn has got."""
    picture: Callable[[ModelT, PictureT, int, int], Lines]
    """One of the game's own pictures, to a width and in at most so many lines."""


_LBX = GameDrawing(lbx.zones, lbx.piles, lbx.steps, lbx_pictures.draw)
_MUSUME = GameDrawing(musume.zones, musume.piles, musume.steps, musume_pictures.draw)

DRAWINGS: dict[GameName, GameDrawing[Any, Any]] = {"lbx": _LBX, "musume": _MUSUME}
