"""The title picture at whatever size it is given."""

from functools import cache, lru_cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from danbo_tui.ui.art.diorama import LETTER_HEIGHT, SMALLEST, DioramaModel, Pixels, lettering, paint
from danbo_tui.ui.protocols import services


class Diorama(Widget):
    """Without the characters or the colours for a picture, it shows the word alone."""

    def __init__(self, model: DioramaModel) -> None:
        super().__init__()
        self.model = model

    def show(self, model: DioramaModel) -> None:
        if model != self.model:
            self.model = model
            self.refresh()

    def render_line(self, y: int) -> Strip:
        app, (width, height) = services(self), self.size
        if y >= height:
            return Strip.blank(width, self.rich_style)
        if app.ascii or app.few_colors:
            return Strip([Segment(_word_alone(self.model, width, height)[y], self.rich_style)], width)
        return self.strips(width, height)[y]

    def strips(self, width: int, height: int) -> list[Strip]:
        return _picture(self.model, width, height)


@lru_cache(maxsize=2)
def _picture(model: DioramaModel, width: int, height: int) -> list[Strip]:
    zoom = max(1, min(width // SMALLEST[0], 2 * height // SMALLEST[1]))
    return half_blocks(paint(model, -(-width // zoom), -(-2 * height // zoom)), width, height, zoom)


def half_blocks(pixels: Pixels, width: int, height: int, zoom: int = 1) -> list[Strip]:
    """Each cell is a half-block, which holds two pixels."""
    strips = []
    for line in range(height):
        cells = zip(pixels[2 * line // zoom], pixels[(2 * line + 1) // zoom], strict=True)
        runs = [Segment("▄" * zoom * len(list(run)), _style(*colors)) for colors, run in groupby(cells)]
        strips.append(Strip(runs).crop(0, width))
    return strips


@cache
def _style(upper: str, lower: str) -> Style:
    return Style(bgcolor=upper, color=lower)


@lru_cache(maxsize=2)
def _word_alone(model: DioramaModel, width: int, height: int) -> list[str]:
    points, length = lettering(model)
    zoom = max(1, min(width // (2 * length), height // LETTER_HEIGHT))
    left, top = (width - 2 * zoom * length) // 2, (height - zoom * LETTER_HEIGHT) // 2
    return [
        "".join("█" if ((x - left) // (2 * zoom), (y - top) // zoom) in points else " " for x in range(width))
        for y in range(height)
    ]
