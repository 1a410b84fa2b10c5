"""Pictures as terminal text: each cell is a half-block that holds two pixels."""

from functools import lru_cache
from itertools import groupby

from textual.content import Content, Span
from textual.dom import DOMNode
from textual.style import Style

from danbo_tui.core.cards import Card
from danbo_tui.ui.art.crop import NARROWEST, bust_lines
from danbo_tui.ui.art.gallery import HEIGHT, WIDTH
from danbo_tui.ui.art.looks import Look, look_of
from danbo_tui.ui.art.painter import paint
from danbo_tui.ui.protocols import services

COLUMNS, ROWS = WIDTH, HEIGHT // 2
SMALLEST_TERMINAL = 120, 28


def shows_art(node: DOMNode) -> bool:
    """Whether this terminal has the room, the characters and the colours for pictures."""
    width, height = SMALLEST_TERMINAL
    return can_draw_art(node) and node.app.size.width >= width and node.app.size.height >= height


def can_draw_art(node: DOMNode) -> bool:
    return not (services(node).ascii or services(node).few_colors)


def picture(
    card: Card, state: str = "normal", facing_left: bool = False, width: int = COLUMNS, zoom: int = 1
) -> Content:
    """The card's art in a damage state, `ROWS * zoom` lines high. A greater `width` shows more of the backdrop."""
    return _half_blocks(look_of(card), state, facing_left, width, zoom)


def rows_within(width: int, height: int) -> int:
    """The rows that `cropped` fills best. A picture doubles only where most of it would still show."""
    if width >= 2 * NARROWEST and height >= 2 * ROWS - 4:
        return min(height // 2, ROWS) * 2
    return min(height, ROWS)


@lru_cache(maxsize=256)
def cropped(card: Card, state: str, width: int, rows: int, facing_left: bool = False) -> tuple[Content, ...]:
    """The lines of a picture: a bust if `rows` are fewer than `ROWS`, and doubled if they are more."""
    if not rows:
        return ()
    zoom = -(-rows // ROWS)
    top = bust_lines(card, -(-rows // zoom)).start * zoom
    return tuple(picture(card, state, facing_left, width, zoom).split()[top : top + rows])


@lru_cache(maxsize=256)
def _half_blocks(look: Look, state: str, facing_left: bool, width: int, zoom: int) -> Content:
    pixels = paint(look, state, -(-width // zoom))
    rows = [[row[x // zoom] for x in range(width)][:: -1 if facing_left else 1] for row in pixels for _ in range(zoom)]
    spans = []
    for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=True)):
        start = line * (width + 1)
        for (top, bottom), run in groupby(zip(upper, lower, strict=True)):
            end = start + len(list(run))
            spans.append(Span(start, end, Style(background=top, foreground=bottom)))
            start = end
    return Content("\n".join(["▄" * width] * (ROWS * zoom)), spans)
