"""The title picture, as rows of colours: two small robots and a cardboard word, in a box with a painted sky.

The home screen shows it, so nothing here imports the card models.
"""

from functools import cache
from typing import NamedTuple, TypedDict
from zlib import crc32

from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.ui.art.gallery import Point, read_toml

Pixels = list[list[str]]

SMALLEST = 70, 21
"""The columns and rows of pixels that the whole picture needs."""
LETTER_HEIGHT = 9
_ROBOT_WIDTH = 17
_FLOOR = 3
_WALL = 4


class DioramaModel(NamedTuple):
    """What the picture shows at one moment."""

    word: str
    letters: int | None = None
    """How many of the word's letters are up so far. None for all."""
    fallen: Seat | None = None
    """Whose robot has been beaten."""
    confetti: int = 0
    """How far the confetti has fallen, from 0 (out of sight) to 100."""


class _Robot(TypedDict):
    grid: str
    paint: dict[str, str]


class _Drawings(NamedTuple):
    """The contents of `data/diorama.toml`."""

    sky: list[str]
    confetti: list[str]
    colors: dict[str, str]
    metal: dict[str, str]
    robots: list[_Robot]
    letters: dict[str, str]


@cache
def _drawings() -> _Drawings:
    return _Drawings(**read_toml("diorama"))


def lettering(model: DioramaModel) -> tuple[set[Point], int]:
    """The pixels of the letters that are up, and the width of the whole word."""
    points: set[Point] = set()
    left = 0
    for place, letter in enumerate(model.word):
        rows = _drawings().letters[letter].split()
        if model.letters is None or place < model.letters:
            points |= {(left + x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
        left += len(rows[0]) + 1
    return points, left - 1


def paint(model: DioramaModel, width: int, height: int) -> Pixels:
    scale = 2 if width >= 110 and height >= 30 else 1
    scraps = confetti(model.confetti, width, height)
    layers = [_skyline(width, height), scraps, _box(width, height), sign(model, width, height, scale)]
    margin = max(1, (width - SMALLEST[0] - 35 * (scale - 1)) // 3)
    layers += [_robot(seat, model.fallen == seat, margin, width, height) for seat in SEATS]
    sky = _drawings().sky
    pixels = [[sky[min(len(sky) - 1, y * len(sky) // max(1, height - _FLOOR - 1))]] * width for y in range(height)]
    for layer in layers:
        for (x, y), color in layer.items():
            if 0 <= x < width and 0 <= y < height:
                pixels[y][x] = color
    return pixels


def _scatter(purpose: str, number: int, limit: int) -> int:
    """A number below `limit` that looks random and is the same every time."""
    return (crc32(f"{number} {purpose} {number * number}".encode()) >> 5) % max(1, limit)


def _skyline(width: int, height: int) -> dict[Point, str]:
    colors, ground = _drawings().colors, height - _FLOOR
    stars = range(width * height // 130)
    layer = {(_scatter("x", star, width), _scatter("y", star, height // 2)): colors["star"] for star in stars}
    for row, pitch, tallest in (("far", 4, height // 4), ("near", 7, height // 5)):
        for x in range(width):
            tall = 2 + _scatter(row, x // pitch, tallest) if row == "far" or x % pitch < 5 else 1
            for y in range(ground - tall, ground):
                window = row == "near" and x % pitch in (1, 3) and (ground - tall - y) % 2 and _scatter("lit", x * y, 2)
                layer[x, y] = colors["window" if window else row]
    return layer


def _box(width: int, height: int) -> dict[Point, str]:
    """The floor, and the side walls as they look from the front: their far ends stand higher."""
    colors, ground = _drawings().colors, height - _FLOOR
    layer = {(x, y): colors["grass" if y == ground else "floor"] for x in range(width) for y in range(ground, height)}
    for depth in range(_WALL):
        color = colors[("edge", "wall", "flute", "wall")[depth]]
        layer |= {(x, y): color for x in (depth, width - 1 - depth) for y in range(height - depth)}
    return layer


def sign(model: DioramaModel, width: int, height: int, scale: int) -> dict[Point, str]:
    """The word in cardboard letters, in the middle of a picture."""
    colors = _drawings().colors
    points, length = lettering(model)
    left, top = (width - length * scale) // 2, max(1, (height - _FLOOR - LETTER_HEIGHT * scale) * 2 // 5)
    cell = [(across, down) for across in range(scale) for down in range(scale)]
    face = {(left + x * scale + across, top + y * scale + down) for x, y in points for across, down in cell}
    layer = {(x + across, y + down): colors["line"] for x, y in face for across in (-1, 0, 1) for down in (0, 1)}
    layer |= {(x, y + 1): colors["side"] for x, y in face if y == top + LETTER_HEIGHT * scale - 1}
    for x, y in face:
        shade = "fold" if (y - top) // scale > 4 else "card"
        layer[x, y] = colors["glint" if y == top else shade]
    return layer


def _robot(seat: Seat, fallen: bool, margin: int, width: int, height: int) -> dict[Point, str]:
    robot = _drawings().robots[seat]
    colors = _drawings().metal | robot["paint"]
    rows = robot["grid"].split()
    if fallen:
        # Down on its knees, with its lights out.
        rows = [row.translate(str.maketrans("LAVWMTB", "Aa#mmtb")) for row in rows[:-4]]
    top = height - 1 - len(rows)
    body = {(x, top + y): colors[role] for y, row in enumerate(rows) for x, role in enumerate(row) if role != "."}
    outline = {(x + across, y + down): colors["#"] for x, y in body for across, down in ((1, 0), (-1, 0), (0, -1))}
    shadow = {(x, height - 1): _drawings().colors["shade"] for x in range(2, _ROBOT_WIDTH - 2)}
    figure = shadow | outline | body
    return {(width - 1 - margin - x if seat else margin + x, y): color for (x, y), color in figure.items()}


def confetti(fallen: int, width: int, height: int, sparseness: int = 30) -> dict[Point, str]:
    """One scrap to every `sparseness` pixels, `fallen` percent of the way down."""
    colors = _drawings().confetti
    layer = {}
    for scrap in range(width * height // sparseness):
        y = _scatter("height", scrap, height) - height + fallen * height // 100
        layer[_scatter("across", scrap, width) + (y // 3 + scrap) % 2, y] = colors[scrap % len(colors)]
    return layer
