"""Each game's share of the table, by name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from textual.content import Content

from danbo_tui.core.seats import Seat
from danbo_tui.core.words import GameName
from danbo_tui.present.inspector import InspectorSection
from danbo_tui.present.lbx import inspector as lbx_sections
from danbo_tui.present.musume import inspector as musume_sections
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.screens.table.lbx import moments as lbx_moments
from danbo_tui.ui.screens.table.lbx import prompts as lbx_prompts
from danbo_tui.ui.screens.table.lbx import zones as lbx_zones
from danbo_tui.ui.screens.table.musume import moments as musume_moments
from danbo_tui.ui.screens.table.musume import prompts as musume_prompts
from danbo_tui.ui.screens.table.musume import zones as musume_zones
from danbo_tui.ui.screens.table.options import FaceOf
from danbo_tui.ui.screens.table.prompt import Face, Picture, Prompt
from danbo_tui.ui.screens.table.zones import Zone


class Kit(NamedTuple):
    zones: Callable[[Seat], list[Zone[Any]]]
    piles: Callable[[Any], Mapping[str, int]]
    """The counts on a side's bottom edge."""
    steps: Callable[[TableModel], Content]
    face: FaceOf
    prompt: Callable[[TableModel], Prompt]
    """The open question."""
    picture: Callable[[TableModel], Picture | None]
    """The latest moment, if it is one to watch."""
    sections: Callable[[TableModel, Seat, Sequence[str]], list[InspectorSection]]

    def hand(self, model: TableModel, seat: Seat) -> list[Face]:
        """Nothing, if it is hidden."""
        return [self.face(model, seat, card) for card in model.hands[seat] or ()]


KITS: dict[GameName, Kit] = {
    "lbx": Kit(
        lbx_zones.zones, lbx_zones.piles, lbx_zones.steps, lbx_prompts.face, lbx_prompts.prompt,
        lbx_moments.picture, lbx_sections.sections,
    ),
    "musume": Kit(
        musume_zones.zones, musume_zones.piles, musume_zones.steps, musume_prompts.face, musume_prompts.prompt,
        musume_moments.picture, musume_sections.sections,
    ),
}  # fmt: skip
