"""Each game's share of the plain mode, by name."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.core.words import GameName
from danbo_tui.plain import lbx, musume
from danbo_tui.present.inspector import InspectorSection
from danbo_tui.present.lbx import inspector as lbx_sections
from danbo_tui.present.musume import inspector as musume_sections
from danbo_tui.present.table_model import TableModel


class Kit(NamedTuple):
    side_lines: Callable[[TableModel, Seat], Iterator[str]]
    """Each line names its player, because it may be printed alone."""
    about: Callable[[TableModel, Seat, Offer], str]
    sections: Callable[[TableModel, Seat, Sequence[str]], list[InspectorSection]]


KITS: dict[GameName, Kit] = {
    "lbx": Kit(lbx.side_lines, lbx.about, lbx_sections.sections),
    "musume": Kit(musume.side_lines, musume.about, musume_sections.sections),
}
