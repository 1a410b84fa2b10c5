"""Each game's share of the table, by name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from textual.content import Content

from danbo_tui.core.seats import Seat
from danbo_tui.core.words import GameName
from danbo_tui.ui.table.lbx import moments as lbx_moments
from danbo_tui.ui.table.lbx import prompts as lbx_prompts
from danbo_tui.ui.table.lbx import spots as lbx_spots
from danbo_tui.ui.table.lbx import zones as lbx_zones
from danbo_tui.ui.table.musume import moments as musume_moments
from danbo_tui.ui.table.musume import prompts as musume_prompts
from danbo_tui.ui.table.musume import spots as musume_spots
from danbo_tui.ui.table.musume import zones as musume_zones
from danbo_tui.ui.table.options import FaceOf
from danbo_tui.ui.table.prompt import Face, Picture, Prompt
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.spots import Spot
from danbo_tui.ui.table.zones import Zone


class Kit(NamedTuple):
    zones: Callable[[Seat], list[Zone[Any]]]
    piles: Callable[[Any], Mapping[str, int]]
    """The counts on a side's bottom edge."""
    steps: Callable[[Scene[Any]], Content]
    face: FaceOf
    prompt: Callable[[Scene[Any]], Prompt]
    """The open question."""
    picture: Callable[[Scene[Any]], Picture | None]
    """The latest moment, if it is one to watch."""
    spots: Callable[[Scene[Any], Seat, Sequence[str]], list[Spot]]

    def hand(self, scene: Scene[Any], seat: Seat) -> list[Face]:
        """Nothing, if it is hidden."""
        return [self.face(scene, seat, card) for card in scene.hands[seat] or ()]


KITS: dict[GameName, Kit] = {
    "lbx": Kit(
        lbx_zones.zones, lbx_zones.piles, lbx_zones.steps, lbx_prompts.face, lbx_prompts.prompt,
        lbx_moments.picture, lbx_spots.spots,
    ),
    "musume": Kit(
        musume_zones.zones, musume_zones.piles, musume_zones.steps, musume_prompts.face, musume_prompts.prompt,
        musume_moments.picture, musume_spots.spots,
    ),
}  # fmt: skip
