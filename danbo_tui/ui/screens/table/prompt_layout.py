"""How the prompt panel shares out its lines. The cards keep their place and size wherever the cursor is."""

from typing import NamedTuple

from danbo_tui.present.prompt import Prompt
from danbo_tui.ui.screens.table import tiles

MOST_DETAIL = 4
SHORTEST_PICTURE = 3
ROWS_OF_A_CLASH = 9
"""The fighters and their numbers have this many before the log has a line."""
GOOD_TILE, GOOD_TILE_WITH_PICTURE = 6, 11
"""Tiles reach these heights before the log has a line, or a card's text is spelt out."""


class DetailLines(NamedTuple):
    """The lines that the longest detail of a prompt would fill."""

    brief: int
    full: int


class Heights(NamedTuple):
    """The heading and the buttons take a line each, and the log what is left."""

    notices: int
    middle: int
    """The most that the cards or the picture may take."""
    detail: int
    rows: int


def share_out(
    height: int, prompt: Prompt, notices: int, detail: DetailLines, *, with_log: bool, with_art: bool
) -> Heights:
    """`notices` is the lines that those would fill. Each part in turn takes its share of what is still free."""
    middle = tiles.SHORTEST if prompt.tiles else SHORTEST_PICTURE if prompt.picture else 0
    free = height - 1 - middle - bool(prompt.buttons)

    def take(wanted: int, leaving: int = 0) -> int:
        nonlocal free
        taken = max(0, min(wanted, free - leaving))
        free -= taken
        return taken

    notices = take(notices, leaving=bool(prompt.rows) + bool(detail.full))
    rows = take(min(1, len(prompt.rows)))
    rows += take(len(prompt.rows) - rows, leaving=1)
    detail_lines = take(min(detail.full if prompt.cards_are_to_read else detail.brief, MOST_DETAIL))
    if prompt.tiles:
        middle += take((GOOD_TILE_WITH_PICTURE if with_art else GOOD_TILE) - middle)
        take(with_log and not notices)
        middle += take(0 if with_art else 1)
    elif prompt.picture and with_art:
        take(with_log and not notices, leaving=ROWS_OF_A_CLASH - middle)
    detail_lines += take((min(detail.full, MOST_DETAIL) if middle or rows else detail.full) - detail_lines)
    return Heights(notices, middle + max(free, 0), detail_lines, rows)
