"""One small card, face up or face down."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.present.marks import frame_color
from danbo_tui.present.prompt import Face, Fact
from danbo_tui.present.short_names import short_name
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art import blocks as art
from danbo_tui.ui.widgets.lines import HEAVY, THIN, Lines, centered, cut_short, fit, framed, padded, spread, tab, wrap
from danbo_tui.ui.widgets.styled import to_content

BARE_ROWS = 3
"""The two edges, and the face's line."""
SHORTEST = BARE_ROWS + 1
_NARROWEST_FACT = 10
_HEAVY_ACROSS = "┍┑┕┙━│"
"""The cursor's frame around a picture. Its sides don't change, so no row of a picture is sent to the terminal again."""


class TileShape(NamedTuple):
    """A tile's width, and the rows that it gives to each part."""

    width: int
    name_rows: int = 1
    """With none, the name is on the top edge."""
    picture_rows: int = 0
    fact_rows: int = 0

    @property
    def height(self) -> int:
        return BARE_ROWS + self.name_rows + self.picture_rows + self.fact_rows


@lru_cache(maxsize=256)
def tile(
    face: Face, say: Translator, shape: TileShape, key: str = "", marked: bool = False, among: tuple[str, ...] = ()
) -> Lines:
    """`among` are the names beside it, which its own must not be taken for if it is cut."""
    if face.card is None:
        return back(shape.width, shape.height)
    inner, color = shape.width - 2, "$muted" if face.dimmed else frame_color(face.card)
    name, name_style = face.card.name.in_language(say.language), "$muted" if face.dimmed else "bold"
    if marked:
        name_style = "bold reverse"
    digit, corner = Content.styled(key, "bold $accent"), Content.styled(face.corner, color)
    line = Content.styled(str(face.line), "$muted") if face.dimmed else to_content(face.line)
    fact_rows, left_over = _fact_rows(face.facts, inner, shape.fact_rows)
    if shape.fact_rows and left_over and not left_over[0].number and cell_len(left_over[0].text) > inner:
        left_over = ()  # The start of a sentence would only clutter the edge.
    status = _status(face, left_over, inner, color)
    top, bottom = (digit, corner), (status, Content())
    if left_over and face.status and (room := inner - status.cell_length - 2) >= _NARROWEST_FACT:
        bottom = status, tab(in_one_line(left_over[0], room), "$muted" if face.dimmed else "")
    if not shape.name_rows:
        room = inner - len(key)
        title = Content(f" {name} " if cell_len(name) + 2 <= room else f" {short_name(name, room - 1, among)}")
        top = digit + title.stylize(name_style), Content()
        if line.cell_length + corner.cell_length < inner:
            line = spread(line, corner, inner)
        elif status.cell_length + corner.cell_length <= inner:
            bottom = status, corner
    body = [
        *(fit(row, inner).stylize(name_style) for row in _name(name, inner, shape.name_rows, among)),
        *art.cropped(face.card, face.state, inner, shape.picture_rows),
        line,
        *(row.stylize("$muted") if face.dimmed else row for row in fact_rows),
    ]
    if marked and shape.picture_rows:
        return framed(body, shape.width, color, _HEAVY_ACROSS, top, bottom)
    return framed(body, shape.width, f"bold {color}" if marked else color, HEAVY if marked else THIN, top, bottom)


def _status(face: Face, left_over: Sequence[Fact], inner: int, color: str) -> Content:
    """For the bottom edge. If that is free, it takes the first fact that has no row."""
    if face.picked:
        status = Content.styled(f"✓ {face.status}".rstrip(), "bold $success")
    elif left_over and not face.status:
        status = Content.styled(in_one_line(left_over[0], inner), "$muted" if face.dimmed else "")
    else:
        status = Content.styled(face.status, color)
    return tab(status) if status.cell_length <= inner - 2 else status


def _name(name: str, width: int, rows: int, among: Sequence[str]) -> Lines:
    wrapped = wrap(name, width)
    return padded(wrapped if len(wrapped) <= rows else [Content(short_name(name, width, among))], rows)


def in_one_line(fact: Fact, width: int) -> str:
    """In full if that fits. Otherwise its label gives way to its number."""
    if cell_len(fact.text) <= width:
        return fact.text
    number = f" {fact.number}" if fact.number else ""
    for form in (f"{fact.label or fact.text}{number}", *fact.shorter):
        if cell_len(form) <= width:
            return form
    return short_name(fact.label or fact.text, width - cell_len(number)) + number


def _fact_rows(facts: Sequence[Fact], width: int, rows: int) -> tuple[Lines, Sequence[Fact]]:
    """The rows, and the facts that got none. A fact is spelt out as far as that leaves a row for each one after it."""
    lines: Lines = []
    while facts and (free := rows - len(lines)):
        fact, *facts = facts
        # Words with no number say little in one row, so the first may always take two.
        most = max(1 if lines or fact.number else min(2, free), free - len(facts))
        if len(whole := wrap(fact.text, width)) <= most:
            lines += whole
        elif fact.number or most == 1:
            lines.append(Content(in_one_line(fact, width)))
        else:
            lines += cut_short(wrap(fact.label or fact.text, width), width, most)
    return padded(lines, rows), facts


def back(width: int, height: int) -> Lines:
    """The back of a card: corrugated board, with the game's mark."""
    inner = width - 2
    flutes = [Content.styled("░" * inner, "$cardboard-dark")] * (height - 2)
    if inner >= 9 and flutes:
        flutes[(len(flutes) - 1) // 2] = centered(Content.styled("d a n b o", "bold $cardboard"), inner)
    return framed(flutes, width, "$cardboard-dark")
