"""Small cards in a line: a hand, a gauge to pay from, units to choose among."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.present.marks import frame_color
from danbo_tui.present.prompt import Face
from danbo_tui.text.cards import passages
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art import blocks as art
from danbo_tui.ui.widgets.lines import (
    BLANK,
    HEAVY,
    THIN,
    Lines,
    beside,
    centered,
    framed,
    padded,
    tab,
    wrap_all,
)
from danbo_tui.ui.widgets.styled import to_content

SHORTEST = 4
WITH_ART = SHORTEST + art.ROWS
NARROWEST, WIDEST = 13, 20
WIDEST_WITH_ART = art.COLUMNS + 8
LARGE = 2 * art.COLUMNS + 2, SHORTEST + 2 * art.ROWS
"""The size at which a picture doubles."""


class TileWindow(NamedTuple):
    """The tiles that are in sight, and how wide each is."""

    shown: range
    width: int
    left: int
    """The first one's column: a short line of tiles is centred."""


def window(count: int, width: int, height: int, cursor: int | None, first: int) -> TileWindow:
    """Moves on from `first` only as far as it must to keep the cursor in sight."""
    narrowest, widest = (NARROWEST + 3, WIDEST_WITH_ART) if height >= WITH_ART else (NARROWEST, WIDEST)
    fitting = max(1, min(count, width // narrowest))
    if cursor is not None and cursor < count:
        first = max(cursor - fitting + 1, min(first, cursor))
    first = max(0, min(first, count - fitting))
    each = min(widest, width // fitting)
    left = (width - each * fitting) // 2 if height >= WITH_ART else 0
    return TileWindow(range(first, min(count, first + fitting)), each, left)


@lru_cache(maxsize=128)
def tile(face: Face, say: Translator, width: int, height: int, key: str = "", marked: bool = False) -> Lines:
    if face.card is None:
        return back(width, height)
    color = "$muted" if face.dimmed else frame_color(face.card)
    inner = width - 2
    name = Content(face.card.name.in_language(say.language)).truncate(inner, ellipsis=True, pad=True)
    unmarked = "$muted" if face.dimmed else "bold"
    body = [name.stylize("bold reverse" if marked else unmarked)]
    if height >= WITH_ART:
        zoom = 2 if height >= LARGE[1] and inner >= art.COLUMNS + art.COLUMNS // 2 else 1
        body += art.picture(face.card, face.state, width=inner, zoom=zoom).split("\n")
    body.append(Content.styled(str(face.line), "$muted") if face.dimmed else to_content(face.line))
    if (spare := height - 2 - len(body)) > 0:
        body += padded([line.stylize("$muted") for line in wrap_all(_rules(face.card, say), inner, spare)], spare)
    status = Content.styled(f"✓ {face.status}", "bold $success") if face.picked else Content.styled(face.status, color)
    top = Content.styled(key, "bold $accent"), Content.styled(face.corner, color)
    status = tab(status) if status.cell_length <= inner - 2 else status
    return framed(body, width, f"bold {color}" if marked else color, HEAVY if marked else THIN, top, (status, ""))


def _rules(card: Card, say: Translator) -> Iterator[str]:
    """Without what a tile has no need to spell out."""
    for heading, words in passages(card, say):
        if heading != say("lbx_card.heading.ap"):
            yield words if heading == say("card.effect") else f"{heading}: {words}"


def back(width: int, height: int) -> Lines:
    """The back of a card: corrugated board, with the game's mark."""
    inner = width - 2
    flutes = [Content.styled("░" * inner, "$cardboard-dark")] * (height - 2)
    if inner >= 9 and flutes:
        flutes[(len(flutes) - 1) // 2] = centered(Content.styled("d a n b o", "bold $cardboard"), inner)
    return framed(flutes, width, "$cardboard-dark")


def mat(width: int, height: int) -> Lines:
    """The grid of a model maker's cutting mat, for the bare part of a large prompt panel."""
    crosses = Content.styled(("   +  " * width)[: max(0, width)], "$cardboard-dark")
    return [crosses if row % 3 == 1 else BLANK for row in range(height)]


def tile_line(
    faces: Sequence[Face],
    say: Translator,
    seen: TileWindow,
    height: int,
    cursor: int | None = None,
    keys: Sequence[str] = (),
) -> Lines:
    def drawn(index: int) -> Lines:
        key = keys[index] if keys else ""
        return tile(faces[index], say, seen.width, height, key, index == cursor)

    margin = mat(seen.left - 1, height), seen.left
    return beside(margin, *((drawn(index), seen.width) for index in seen.shown), margin)
