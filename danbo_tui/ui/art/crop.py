"""Which part of a picture to keep when there is no room for all of it.

Columns need no choice: faces are in the middle, and so is what `paint` keeps for a `width` down to `NARROWEST`.
"""

from danbo_tui.core.cards import Card
from danbo_tui.ui.art.gallery import HEIGHT, grids_in
from danbo_tui.ui.art.looks import look_of
from danbo_tui.ui.art.pilots import CHIN, EYES_TOP

NARROWEST = 14
_LINES = HEIGHT // 2


def bust_lines(card: Card, lines: int) -> slice:
    """The `lines` lines of text (two rows of pixels each, not zoomed) that show the most of the card's picture.

    A robot keeps its head and an item its middle. A pilot keeps her face, then her headgear, then her armour.
    """
    subject, lines = look_of(card).subject, min(lines, _LINES)
    if subject in grids_in("robots"):
        top = 0
    elif subject in grids_in("items"):
        top = (_LINES - lines + 1) // 2
    else:
        top = min(EYES_TOP // 2, max(0, CHIN // 2 + 1 - lines))
    return slice(top, top + lines)
