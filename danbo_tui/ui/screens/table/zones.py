"""The parts of a board that both games build on."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import ClassVar, Generic

from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import P2, Seat
from danbo_tui.present.table_model import ModelT, TableModel
from danbo_tui.ui.art import blocks as art
from danbo_tui.ui.widgets.lines import DASHED, Lines, beside, framed, indented, middled, padded, tab


class Zone(ABC, Generic[ModelT]):
    """One place on a seat's side. A click on it opens the inspector, and a lesson can highlight it."""

    name: ClassVar[str]
    height: ClassVar[int | None] = 1
    """None to take what the others leave."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    @property
    def section(self) -> str:
        """The name of its section in the inspector."""
        return self.name

    @abstractmethod
    def lines(self, model: ModelT, width: int, height: int) -> Lines:
        """The zone as it stands, in exactly `height` lines."""


class FrontZone(Zone[ModelT]):
    """Where the card that fights stands, with its art if there is room."""

    height = None

    @staticmethod
    @lru_cache(maxsize=8)
    def vacant(title: str, words: str, width: int, height: int) -> Lines:
        body = middled([Content.styled(words, "$muted")], width - 2, height - 2)
        return framed(body, width, "$cardboard-dark", DASHED, (tab(title, "$muted"), ""))

    def words_width(self, model: TableModel, width: int, height: int) -> int:
        return width - 4 - self._art_width(model, width, height)

    def with_art(self, model: TableModel, card: Card, state: str, words: Lines, width: int, height: int) -> Lines:
        """The inside of the card. The two sides' pictures stand at the middle of the table, facing each other."""
        art_width = self._art_width(model, width, height)
        text = padded(indented(words), height - 2)
        if not art_width:
            return text
        picture = art.picture(card, state, facing_left=self.seat == P2, width=art_width).split("\n")
        blocks = (text, width - 2 - art_width), (picture, art_width)
        return beside(*reversed(blocks)) if self.seat == P2 else beside(*blocks)

    @staticmethod
    def _art_width(model: TableModel, width: int, height: int) -> int:
        return max(art.COLUMNS, width - 46) if model.art and height >= art.ROWS + 2 else 0
