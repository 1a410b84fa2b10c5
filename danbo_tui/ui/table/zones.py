"""The parts of a board that both games build on."""

from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from textual.content import Content

from danbo_tui.core.seats import Seat
from danbo_tui.core.sides import SideView
from danbo_tui.ui import art
from danbo_tui.ui.lines import DASHED, Lines, beside, framed, middled, padded, tab
from danbo_tui.ui.table.scene import Scene

SideViewT = TypeVar("SideViewT", bound=SideView)


class Zone(Generic[SideViewT]):
    """One place on a seat's side. A click on it opens the inspector, and a lesson can shine a light on it."""

    zone: ClassVar[str]
    height: ClassVar[int | None] = 1
    """None to take what the others leave."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    @property
    def spot(self) -> str:
        """Its entry in the inspector."""
        return self.zone

    def lines(self, scene: Scene[SideViewT], side: SideViewT, width: int, height: int) -> Lines:
        raise NotImplementedError


class FrontZone(Zone[SideViewT]):
    """Where the card that fights stands. It shows its art if it is tall enough."""

    height = None

    @staticmethod
    @lru_cache(maxsize=8)
    def vacant(title: str, words: str, width: int, height: int) -> Lines:
        body = middled([Content.styled(words, "$muted")], width - 2, height - 2)
        return framed(body, width, "$cardboard-dark", DASHED, (tab(title, "$muted"), ""))

    def words_width(self, scene: Scene[Any], width: int, height: int) -> int:
        return width - 4 - self._art_width(scene, width, height)

    def with_art(self, scene: Scene[Any], card: Any, state: str, words: Lines, width: int, height: int) -> Lines:
        """The inside of the card. The two sides' pictures stand at the middle of the table, facing each other."""
        art_width = self._art_width(scene, width, height)
        text = padded([line.pad_left(1) for line in words], height - 2), width - 2 - art_width
        if not art_width:
            return text[0]
        picture = art.picture(card, state, facing_left=bool(self.seat), width=art_width).split("\n"), art_width
        return beside(picture, text) if self.seat else beside(text, picture)

    @staticmethod
    def _art_width(scene: Scene[Any], width: int, height: int) -> int:
        return max(art.COLUMNS, width - 46) if scene.art and height >= art.ROWS + 2 else 0
