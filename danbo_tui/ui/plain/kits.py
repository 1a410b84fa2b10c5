"""Each game's share of the plain mode, by name."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.core.words import GameName
from danbo_tui.ui.plain import lbx, musume
from danbo_tui.ui.table.lbx import spots as lbx_spots
from danbo_tui.ui.table.musume import spots as musume_spots
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.spots import Spot


class Kit(NamedTuple):
    side_lines: Callable[[Scene[Any], Seat], Iterator[str]]
    """Each line names its player, because it may be printed alone."""
    about: Callable[[Scene[Any], Seat, Offer], str]
    spots: Callable[[Scene[Any], Seat, Sequence[str]], list[Spot]]


KITS: dict[GameName, Kit] = {
    "lbx": Kit(lbx.side_lines, lbx.about, lbx_spots.spots),
    "musume": Kit(musume.side_lines, musume.about, musume_spots.spots),
}
