"""A rival's portrait, at whatever size it is given."""

from functools import lru_cache

from rich.segment import Segment
from textual.strip import Strip
from textual.widget import Widget

from danbo_tui.ui.art.blocks import COLUMNS, ROWS, can_draw_art
from danbo_tui.ui.art.rivals import PortraitModel, paint_portrait, sketch
from danbo_tui.ui.widgets.diorama import half_blocks

LEAST_COLUMNS, LEAST_ROWS = COLUMNS - 4, ROWS - 2
"""A portrait is doubled as long as this much of it shows, which is the whole head."""


class RivalPortrait(Widget):
    """Without the characters or the colours for a picture, it shows a sketch."""

    def __init__(self, model: PortraitModel, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.model = model

    def show(self, model: PortraitModel) -> None:
        if model != self.model:
            self.model = model
            self.refresh()

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        if y < height and can_draw_art(self):
            return _picture(self.model, width, height)[y]
        lines = sketch(self.model.subject)
        row = y - max(0, height - len(lines)) // 2
        line = lines[row] if 0 <= row < len(lines) else ""
        return Strip([Segment(line.center(width)[:width], self.rich_style)], width)


@lru_cache(maxsize=16)
def _picture(model: PortraitModel, width: int, height: int) -> list[Strip]:
    zoom = max(1, min(2, width // LEAST_COLUMNS, height // LEAST_ROWS), min(width // COLUMNS, height // ROWS))
    return half_blocks(paint_portrait(model, -(-width // zoom), -(-2 * height // zoom)), width, height, zoom)
