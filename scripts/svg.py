"""Terminal screens as one self-contained SVG: a still, or an animation that plays inside an `<img>`."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import accumulate, groupby
from typing import NamedTuple

from rich.cells import cell_len
from textual.strip import Strip

CELL_WIDTH, CELL_HEIGHT = 9, 18
PIECE_WIDTH = 20
"""In cells. A piece of a line is stored once, however many frames show it."""
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
"""A browser would run ordinary spaces together."""
# Blocks are drawn as rectangles, because a font leaves gaps between them: top, height and opacity.
BLOCKS = {"█": (0, 18, ""), "▀": (0, 9, ""), "▄": (9, 9, ""), "░": (0, 18, "40"), "▒": (0, 18, "80")}


class Frame(NamedTuple):
    lines: Sequence[Strip]
    seconds: float = 1


def as_svg(frames: Sequence[Frame], poster: int = 0) -> str:
    """A viewer that plays no animations shows the frame numbered `poster`."""
    columns, rows = frames[0].lines[0].cell_length, len(frames[0].lines)
    shown_in: dict[tuple[int, int, str], list[int]] = defaultdict(list)
    for number, frame in enumerate(frames):
        for row, line in enumerate(frame.lines):
            for column in range(0, columns, PIECE_WIDTH):
                shown_in[column, row, _drawn(line.crop(column, column + PIECE_WIDTH))].append(number)
    names: dict[str, int] = {}
    together: dict[tuple[int, ...], str] = defaultdict(str)
    for (column, row, piece), numbers in shown_in.items():
        name = names.setdefault(piece, len(names))
        together[tuple(numbers)] += f'<use href="#p{name}" x="{column * CELL_WIDTH}" y="{row * CELL_HEIGHT}"/>'
    pieces = "".join(f'<g id="p{name}">{piece}</g>' for piece, name in names.items())
    groups = "".join(
        f'<g display="{_display(poster in numbers)}">{_timing(frames, numbers)}{uses}</g>'
        for numbers, uses in together.items()
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {columns * CELL_WIDTH} {rows * CELL_HEIGHT}" '
        f'shape-rendering="crispEdges" font-size="15" '
        f'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace"><defs>{pieces}</defs>{groups}</svg>\n'
    )


def _display(shown: bool) -> str:
    return "inline" if shown else "none"


def _timing(frames: Sequence[Frame], numbers: Sequence[int]) -> str:
    """Switches a group on for the frames with these numbers, round and round."""
    if len(numbers) == len(frames):
        return ""
    *starts, total = accumulate((frame.seconds for frame in frames), initial=0.0)
    changes = [(next(run), shown) for shown, run in groupby(range(len(frames)), numbers.__contains__)]
    times = ";".join(f"{starts[number] / total:.4g}" for number, _ in changes)
    values = ";".join(_display(shown) for _, shown in changes)
    return (
        f'<animate attributeName="display" calcMode="discrete" dur="{total:.2f}s" repeatCount="indefinite" '
        f'keyTimes="{times}" values="{values}"/>'
    )


def _drawn(piece: Strip) -> str:
    """One path for each colour of the ground, then one for each colour of the blocks, then the text."""
    grounds: dict[str, str] = defaultdict(str)
    blocks: dict[str, str] = defaultdict(str)
    texts, x = "", 0
    for segment in piece.simplify():
        style = segment.style
        assert style and style.bgcolor
        ink, paper = (style.color or style.bgcolor).get_truecolor().hex, style.bgcolor.get_truecolor().hex
        if style.reverse:
            ink, paper = paper, ink
        grounds[paper] += _box(x, 0, segment.cell_length * CELL_WIDTH, CELL_HEIGHT)
        for block, run in groupby(segment.text, lambda character: character if character in BLOCKS else ""):
            text = "".join(run)
            width = cell_len(text) * CELL_WIDTH
            if block:
                top, height, opacity = BLOCKS[block]
                blocks[ink + opacity] += _box(x, top, width, height) if ink != paper else ""
            elif words := text.strip():
                start = x + (len(text) - len(text.lstrip())) * CELL_WIDTH
                weight = ' font-weight="bold"' if style.bold else ""
                place = f'x="{start}" y="14" textLength="{cell_len(words) * CELL_WIDTH}"'
                texts += f'<text {place} fill="{ink}"{weight}>{escape(words).replace(" ", NO_BREAK_SPACE)}</text>'
            x += width
    paths = (f'<path fill="{color}" d="{boxes}"/>' for color, boxes in (*grounds.items(), *blocks.items()) if boxes)
    return "".join(paths) + texts


def _box(x: int, y: int, width: int, height: int) -> str:
    return f"M{x} {y}h{width}v{height}H{x}"
