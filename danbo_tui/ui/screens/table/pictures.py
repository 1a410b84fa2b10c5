"""Pictures for the prompt panel that both games use: big numbers, banners and the curtain."""

from textual.content import Content

from danbo_tui.present.prompt import Banner, Curtain, Face
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.art import blocks as art
from danbo_tui.ui.screens.table import tiles
from danbo_tui.ui.widgets.lines import BLANK, Lines, centered, middled, wrap_all

_FIGURES = """
### .#. ### ### #.# ### ### ### ### ###
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
#.# .#. ### .## ### ### ### ..# ### ###
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
### ### ### ### ..# ### ### ..# ### ###
"""
_PIXEL_ROWS = [row.split() for row in _FIGURES.strip().splitlines()]
_LINES_BY_ZOOM = {4: 10, 2: 5, 1: 3}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def big_number(model: TableModel, number: int, style: str, width: int, height: int) -> Lines:
    """As large as fits: ten lines, five, three, or an ordinary one."""
    digits = str(number)
    fitting = [zoom for zoom, lines in _LINES_BY_ZOOM.items() if lines <= height and 4 * zoom * len(digits) <= width]
    if model.ascii or not fitting:
        return [Content.styled(digits, f"bold {style}")]
    rows = _pixels(digits, max(fitting))
    return [Content.styled(_half_blocks(*pair), style) for pair in zip(rows[::2], rows[1::2], strict=True)]


def _pixels(digits: str, zoom: int) -> list[str]:
    """An even number of rows, since a line holds two."""
    rows = []
    for figures in _PIXEL_ROWS:
        row = ".".join(figures[int(digit)] for digit in digits)
        rows += ["".join(pixel * zoom for pixel in row)] * zoom
    return ["." * len(rows[0]), *rows] if len(rows) % 2 else rows


def _half_blocks(upper: str, lower: str) -> str:
    return "".join(_HALVES[top + bottom] for top, bottom in zip(upper, lower, strict=True))


def banner(model: TableModel, picture: Banner, width: int, height: int) -> Lines:
    title, color = picture.title, picture.color
    spaced = " ".join(title.upper()) if title.isascii() and 2 * len(title) < width - 12 else title
    reach = max(1, round(width * min(1, model.progress * 3)))
    band = middled([f"▸▸▸  {spaced}  ◂◂◂"], width, 3)
    lines = [Content.styled(line.truncate(reach, pad=True).plain, f"bold reverse {color}") for line in band]
    if picture.card_id and model.art and height >= art.ROWS + 4:
        zoom = min(2, (height - 4) // art.ROWS)
        lines[:0] = art.picture(model.card(picture.card_id), picture.state, width=width, zoom=zoom).split("\n")
    if picture.caption:
        lines.append(centered(picture.caption, width))
    return on_the_mat(model, lines, width, height)


def on_the_mat(model: TableModel, lines: Lines, width: int, height: int) -> Lines:
    """A large prompt panel has its log elsewhere, so a picture stands in the middle of it."""
    if not model.art or height < len(lines) + 2:
        return lines[:height]
    mat, above = tiles.mat(width, height), (height - len(lines)) // 2
    return [*mat[: above - 1], BLANK, *lines, BLANK, *mat[above + len(lines) + 1 :]]


def curtain(model: TableModel, picture: Curtain, width: int, height: int) -> Lines:
    said = wrap_all([picture.words], width - 12)
    rows = height if model.art else min(height, max(len(said) + 2, height - 6))
    flutes = Content.styled(("▒░" * width)[:width], "$cardboard-dark")
    margin = max(2, (width - max(line.cell_length for line in said)) // 2 - 3)
    left, right = flutes[:margin], flutes[width - margin :]
    if rows >= len(said) + 4:
        said = [BLANK, *said, BLANK]
    sign = [Content.assemble(left, centered(line, width - 2 * margin).stylize("bold"), right) for line in said]
    above = (rows - len(sign)) // 2
    return [*[flutes] * above, *sign, *[flutes] * (rows - above - len(sign))]


def turning_card(model: TableModel, face: Face, width: int, height: int) -> Lines:
    """A card that turns from its back to its face in the first half of the animation."""
    turned = min(1.0, model.progress * 2.2)
    showing = max(2, round(width * abs(1 - 2 * turned)))
    if turned < 0.5 or showing < 8:
        return [centered(line, width) for line in tiles.back(showing, height)]
    return [centered(line, width) for line in tiles.tile(face, model.say, showing, height)]


def card_size(model: TableModel, width: int, height: int) -> tuple[int, int]:
    """For a card in a picture: with its art if there is room."""
    sizes = (tiles.LARGE, (art.COLUMNS + 2, tiles.WITH_ART)) if model.art else ()
    fitting = (size for size in sizes if size[0] <= width and size[1] <= height)
    return next(fitting, (art.COLUMNS + 2, tiles.SHORTEST))
