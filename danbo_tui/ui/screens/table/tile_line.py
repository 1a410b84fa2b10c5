"""Tiles in a line: a hand, a gauge to pay from, units to choose among."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.present.prompt import Face
from danbo_tui.present.short_names import short_name
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art import blocks as art
from danbo_tui.ui.screens.table.tiles import BARE_ROWS, SHORTEST, TileShape, in_one_line, tile
from danbo_tui.ui.widgets.lines import BLANK, Lines, wrapped_height

NARROWEST, WIDEST = 13, 24
NARROWEST_WITH_PICTURE, WIDEST_WITH_PICTURE = 15, 33
FEWEST_PICTURE_ROWS = 3
MOST_FACT_ROWS = 8


def fitting(count: int, width: int) -> int:
    """How many of `count` tiles are in sight. Only the width decides, so a larger window never shows fewer."""
    return max(1, min(count, width // NARROWEST))


class TileLine:
    """The tiles of one prompt, in `width` columns and at most `height` rows."""

    def __init__(
        self, faces: Sequence[Face], keys: Sequence[str], say: Translator, width: int, height: int, with_art: bool
    ) -> None:
        self._keys, self._say = keys, say
        self._names = tuple(face.card.name.in_language(say.language) for face in faces if face.card)
        self._fitting = fitting(len(faces), width)
        self.shape = _shape(faces, self._names, width // self._fitting, height, with_art)
        self.left = (width - self.shape.width * self._fitting) // 2 if with_art else 0
        """The first tile's column."""
        self._faces = self._told_apart([_telling_facts_first(face, faces) for face in faces])
        self._picture_rows: dict[range, Lines] = {}

    def in_sight(self, cursor: int | None, first: int) -> range:
        """Moves on from `first` only as far as it must to keep the cursor in sight."""
        count = len(self._faces)
        if cursor is not None and cursor < count:
            first = max(cursor - self._fitting + 1, min(first, cursor))
        first = max(0, min(first, count - self._fitting))
        return range(first, first + self._fitting)

    def lines(self, shown: range, cursor: int | None) -> Lines:
        tiles = [self._tile(self._faces[at], self._keys[at] if self._keys else "", at == cursor) for at in shown]
        rows, margin = list(zip(*tiles, strict=True)), Content(" " * self.left)

        def joined(part: slice) -> Lines:
            return [BLANK.join((margin, *row)) for row in rows[part]]

        start = 1 + self.shape.name_rows
        stop = start + self.shape.picture_rows
        if shown not in self._picture_rows:  # They are slow to join, and the cursor doesn't change them.
            self._picture_rows[shown] = joined(slice(start, stop))
        return [*joined(slice(start)), *self._picture_rows[shown], *joined(slice(stop, None))]

    def _tile(self, face: Face, key: str = "", marked: bool = False) -> Lines:
        return tile(face, self._say, self.shape, key, marked, self._names)

    def _told_apart(self, faces: list[Face]) -> list[Face]:
        """Different cards that would read alike give their line to the fact that differs, or at worst to their ids."""
        inner, ids = self.shape.width - 2, [face.card.id for face in faces if face.card]
        for at in self._alike(faces):
            faces[at] = replace(faces[at], line=in_one_line(faces[at].facts[0], inner))
        for at in self._alike(faces):
            if card := faces[at].card:
                faces[at] = replace(faces[at], line=short_name(card.id, inner, ids))
        return faces

    def _alike(self, faces: Sequence[Face]) -> set[int]:
        def words(face: Face) -> list[str]:
            return [line.plain for line in self._tile(face)]

        pairs = combinations(dict.fromkeys(faces), 2)
        alike = {face for pair in pairs if _are_namesakes(*pair) and words(pair[0]) == words(pair[1]) for face in pair}
        return {at for at, face in enumerate(faces) if face in alike}


def _are_namesakes(one: Face, other: Face) -> bool:
    """Whether they are different cards that share a name in some language. Only faces with facts count."""
    if not (one.card and other.card and one.facts and other.facts) or one.card.id == other.card.id:
        return False
    return not one.card.name.spellings.isdisjoint(other.card.name.spellings)


def _telling_facts_first(face: Face, faces: Sequence[Face]) -> Face:
    """Facts that every card of its name shares come last."""
    others = [other for other in faces if _are_namesakes(face, other)]
    if not others:
        return face
    return replace(face, facts=tuple(sorted(face.facts, key=lambda fact: all(fact in each.facts for each in others))))


def _shape(faces: Sequence[Face], names: Sequence[str], width: int, height: int, with_art: bool) -> TileShape:
    """Rows go to a fact, to long names, to the picture, and then to the other facts."""
    if not names:
        return TileShape(min(width, NARROWEST), fact_rows=min(height - SHORTEST, 1))
    room = height - BARE_ROWS
    has_picture = with_art and width >= NARROWEST_WITH_PICTURE and room >= FEWEST_PICTURE_ROWS
    is_tall = has_picture and room > art.ROWS
    width = min(width, WIDEST_WITH_PICTURE if is_tall else WIDEST)
    inner = width - 2
    wanted = min(MOST_FACT_ROWS, max(wrapped_height((fact.text for fact in face.facts), inner) for face in faces))
    is_long = max(map(cell_len, names)) > inner
    if not has_picture:
        name_rows = 2 if is_long and room > 1 + bool(wanted) else 1
        return TileShape(width, name_rows, 0, max(0, min(wanted, room - name_rows)))
    name_rows = 0 if room < 7 else 1 + (is_long and room > 8)
    room -= name_rows
    room_for_picture = room - min(wanted, 0 if room < 5 else 1 if room < 8 else 2)
    picture_rows = art.rows_within(inner, room_for_picture)
    return TileShape(width, name_rows, picture_rows, min(wanted, room - picture_rows))
