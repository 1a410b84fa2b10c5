"""The picture at a game's end, as rows of colours: the winner's own machine, a cardboard word, and confetti."""

from functools import lru_cache

from danbo_tui.ui.art.diorama import LETTER_HEIGHT, DioramaModel, Pixels, confetti, lettering, sign
from danbo_tui.ui.art.gallery import HEIGHT, WIDTH
from danbo_tui.ui.art.looks import Look
from danbo_tui.ui.art.painter import paint

COLUMNS_A_ZOOM = 58
LARGEST_LETTERS = 2

Machines = tuple[Look | None, Look | None]
"""By seat. Each stands on its own player's side."""


def paint_victory(machines: Machines, model: DioramaModel, width: int, height: int) -> Pixels:
    """The machines are as large as the room allows. The word takes what they leave, and is left out if that is none."""
    left, right = machines
    # A row or two of the floor may be cut off for the sake of a larger machine.
    zoom = max(1, min((height + 4) // HEIGHT, width // COLUMNS_A_ZOOM))
    length = lettering(model)[1] + 2
    free = width - WIDTH * zoom * (bool(left) + bool(right))
    scale = min(zoom, LARGEST_LETTERS, free // length, height // LETTER_HEIGHT)
    margin = (free - length * scale) // (4 if left and right else 3)
    middle = margin + WIDTH * zoom // 2
    if left and right:
        halves = _scene(left, middle, width // 2, height, zoom), _scene(right, middle, -(-width // 2), height, zoom)
        pixels = [one + two[::-1] for one, two in zip(*halves, strict=True)]
    else:
        look = left or right
        assert look is not None
        pixels = [row[:: 1 if left else -1] for row in _scene(look, middle, width, height, zoom)]

    size = (zoom + 1) // 2
    scraps = confetti(model.confetti, width // size, height // size, sparseness=45)
    # None lands on a machine, where it would look like a part of it.
    reach = WIDTH * zoom // 2
    middles = [column for column, look in zip((middle, width - middle), machines, strict=True) if look]
    scraps = {at: color for at, color in scraps.items() if all(abs(at[0] * size - x) > reach for x in middles)}
    square = [(across, down) for across in range(size) for down in range(size)]
    front = {(x * size + dx, y * size + dy): color for (x, y), color in scraps.items() for dx, dy in square}
    if scale:
        shift = (bool(left) - bool(right)) * (margin + WIDTH * zoom) // 2
        front |= {(x + shift, y): color for (x, y), color in sign(model, width, height, scale).items()}
    for (x, y), color in front.items():
        if 0 <= x < width and 0 <= y < height:
            pixels[y][x] = color
    return pixels


@lru_cache(maxsize=2)
def _scene(look: Look, middle: int, width: int, height: int, zoom: int) -> Pixels:
    """A machine with its middle at a column, facing right. The top of its backdrop runs up to fill the height."""
    half = width // zoom + WIDTH
    rows = [[color.hex for color in row] for row in paint(look, "normal", 2 * half)]
    wide = [[row[half + (x - middle) // zoom] for x in range(width)] for row in rows]
    above = max(0, height - HEIGHT * zoom)
    sky = [max(rows[0], key=rows[0].count)] * width
    return [sky] * above + [wide[y // zoom] for y in range(height - above)]
