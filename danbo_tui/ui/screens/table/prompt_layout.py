"""How the prompt panel shares out its lines. Nothing depends on the cursor's card, so nothing jumps as that moves."""

from typing import NamedTuple

from danbo_tui.present.prompt import Prompt
from danbo_tui.ui.screens.table import tiles

MOST_DETAIL = 4
SHORTEST_PICTURE = 3
TALLEST_TILE = 22
LEAST_RULES_ON_A_TILE = 3


class Heights(NamedTuple):
    """From the top. The heading and the buttons take a line each, and the log what is left."""

    notices: int
    middle: int
    """The most that the cards or the picture may take."""
    detail: int
    rows: int


def share_out(height: int, prompt: Prompt, notices: int, detail: int, with_log: bool, on_a_row: bool) -> Heights:
    """`notices` and `detail` are the lines that those would fill. Each part takes its share of what is still free."""
    least_middle = _least_middle(prompt)
    free = height - 1 - least_middle - (1 if prompt.buttons else 0)

    notices = max(0, min(notices, free - (2 if prompt.rows else 1)))
    free -= notices
    # The log keeps its last line, unless notices, a picture or a third skill need it.
    if with_log and not notices and not prompt.picture and len(prompt.rows) < 3:
        free -= 1

    least_detail = 1 if on_a_row or notices else 2
    rows = min(len(prompt.rows), max(1, free - least_detail))
    free -= rows

    detail = max(0, min(detail, MOST_DETAIL, free))
    return Heights(notices, least_middle + free - detail, detail, rows)


def _least_middle(prompt: Prompt) -> int:
    if prompt.tiles:
        return tiles.SHORTEST
    return SHORTEST_PICTURE if prompt.picture else 0


def tile_height(most: int, with_art: bool, with_log: bool) -> int:
    if with_art and most >= tiles.WITH_ART:
        return min(most, TALLEST_TILE)
    spare = most - tiles.SHORTEST
    if with_log:
        spare //= 2
    return min(tiles.SHORTEST + spare, tiles.WITH_ART - 1) if spare >= LEAST_RULES_ON_A_TILE else tiles.SHORTEST
