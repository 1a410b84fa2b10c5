"""Pictures for the prompt panel that both games use: big numbers, the two fighters, banners and the curtain."""

from collections.abc import Callable

from textual.content import Content

from danbo_tui.core.seats import P2, SEATS
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.prompt import Banner, Curtain, Face
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.art import blocks as art
from danbo_tui.ui.screens.table import tiles
from danbo_tui.ui.widgets.lines import BLANK, Lines, beside, centered, fit, middled, wrap_all

_FIGURES = """
### .#. ### ### #.# ### ### ### ### ###
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
#.# .#. ### .## ### ### ### ..# ### ###
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
### ### ### ### ..# ### ### ..# ### ###
"""
_PIXEL_ROWS = [row.split() for row in _FIGURES.strip().splitlines()]
_LINES_BY_ZOOM = {4: 10, 2: 5, 1: 3}
FEWEST_FIGHTER_ROWS = 4
NARROWEST_MIDDLE = 68
"""What the fighters leave between them: room for two big numbers of four digits."""
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def big_number(model: TableModel, number: int, style: str, width: int, height: int) -> Lines:
    return figures(number, style, width, 1 if model.ascii else height)


def figures(number: int, style: str, width: int, height: int) -> Lines:
    """As large as fits: ten lines, five, three, or an ordinary one."""
    digits = str(number)
    fitting = [zoom for zoom, lines in _LINES_BY_ZOOM.items() if lines <= height and 4 * zoom * len(digits) <= width]
    if not fitting:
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


def between_fighters(model: TableModel, middle: Callable[[int], Lines], width: int, height: int) -> Lines:
    """The two fighters face each other, if there is room for pictures. `middle` draws what is between, to a width."""
    fighters = [PRESENTERS[model.view.game].fighter(model, seat) for seat in SEATS]
    if not model.art or height < FEWEST_FIGHTER_ROWS or not any(fighters):
        # The question's bar would otherwise run into a number of its own colour.
        return [*middle(width), BLANK][:height]
    widest = (width - NARROWEST_MIDDLE) // 2 - 2
    rows = art.rows_within(widest if widest >= 3 * art.COLUMNS // 2 else art.COLUMNS, height)
    each = min(widest, art.COLUMNS * (2 if rows > art.ROWS else 1))
    between = width - 2 * each - 4
    lines = middle(between)[:height]
    tallest = max(rows, len(lines))
    left, right = (
        middled(
            art.cropped(face.card, face.state, each, rows, seat == P2) if face and face.card else (), each + 2, tallest
        )
        for seat, face in zip(SEATS, fighters, strict=True)
    )
    return beside((left, each + 2), (middled(lines, between, tallest), between), (right, each + 2))


def banner(model: TableModel, picture: Banner, width: int, height: int) -> Lines:
    """A banner about one card stands beside that card, and any other between the fighters."""
    if not (picture.card_id and model.art and height >= FEWEST_FIGHTER_ROWS):
        return between_fighters(model, lambda room: _band(model, picture, room), width, height)
    rows = art.rows_within(width // 3, height)
    each = art.COLUMNS * (2 if rows > art.ROWS else 1)
    room, on_the_right = width - each - 2, picture.seat == P2
    card = art.cropped(model.card(picture.card_id), picture.state, each, rows, on_the_right)
    blocks = (middled(card, each + 2, rows), each + 2), (middled(_band(model, picture, room), room, rows), room)
    return beside(*reversed(blocks)) if on_the_right else beside(*blocks)


def _band(model: TableModel, picture: Banner, width: int) -> Lines:
    title = picture.title
    spaced = " ".join(title.upper()) if title.isascii() and 2 * len(title) < width - 12 else title
    reach = max(1, round(width * min(1, model.progress * 3)))
    band = BLANK, centered(f"▸▸▸  {spaced}  ◂◂◂", width), BLANK
    swept = (Content.styled(line.truncate(reach, pad=True).plain, f"bold reverse {picture.color}") for line in band)
    lines = [fit(line, width) for line in swept]
    return [*lines, centered(picture.caption, width)] if picture.caption else lines


def mat(width: int, height: int) -> Lines:
    """The grid of a model maker's cutting mat, for the bare part of a large prompt panel."""
    crosses = Content.styled(("   +  " * width)[: max(0, width)], "$cardboard-dark")
    return [crosses if row % 3 == 1 and height > 3 else BLANK for row in range(height)]


def curtain(model: TableModel, picture: Curtain, width: int, height: int) -> Lines:
    """No taller than it must be, since the rows above it tell the player what they have missed."""
    rows = min(height, max(height - 6, FEWEST_FIGHTER_ROWS + 1 if model.art else 3))
    if not model.art:
        return _cardboard(picture.words, width, min(rows, 5), height)[:height]
    return between_fighters(model, lambda room: _cardboard(picture.words, room, min(rows, 7), rows), width, rows)


def _cardboard(words: str, width: int, rows: int, most: int) -> Lines:
    said = wrap_all([words], width - 12)
    rows = min(most, max(rows, len(said) + 2))
    flutes = Content.styled(("▒░" * width)[:width], "$cardboard-dark")
    margin = max(2, (width - max(line.cell_length for line in said)) // 2 - 3)
    left, right = flutes[:margin], flutes[width - margin :]
    if rows >= len(said) + 4:
        said = [BLANK, *said, BLANK]
    sign = [Content.assemble(left, centered(line, width - 2 * margin).stylize("bold"), right) for line in said]
    above = (rows - len(sign)) // 2
    return [*[flutes] * above, *sign, *[flutes] * (rows - above - len(sign))]


def turning_card(model: TableModel, face: Face, shape: tiles.TileShape) -> Lines:
    """A card that turns from its back to its face in the first half of the animation."""
    turned = min(1.0, model.progress * 2.2)
    showing = max(2, round(shape.width * abs(1 - 2 * turned)))
    if turned < 0.5 or showing < 8:
        return [centered(line, shape.width) for line in tiles.back(showing, shape.height)]
    return [centered(line, shape.width) for line in tiles.tile(face, model.say, shape._replace(width=showing))]


def card_shape(model: TableModel, width: int, height: int) -> tiles.TileShape:
    """For a card in a picture: with its art if there is room."""
    room = height - tiles.SHORTEST
    rows = art.rows_within(width - 2, room) if model.art and room >= FEWEST_FIGHTER_ROWS - 1 else 0
    return tiles.TileShape(min(width, art.COLUMNS * (2 if rows > art.ROWS else 1) + 2), picture_rows=rows)
