"""The parts of a board that both games build on."""

from typing import Any, ClassVar, Generic, TypeVar

from textual.content import Content
from textual.message import Message

from danbo_tui.core.seats import Seat
from danbo_tui.core.sides import SideView
from danbo_tui.ui import art
from danbo_tui.ui.lines import DASHED, Lines, beside, framed, middled, tab
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.widgets.drawing import Drawing

SideViewT = TypeVar("SideViewT", bound=SideView)


class Zone(Drawing, Generic[SideViewT]):
    """One place on a seat's side. A click asks for the inspector, and a lesson can shine a light on it."""

    DEFAULT_CSS = "Zone { height: 1; &.spotlit { background: $accent 25%; text-style: underline; } }"
    zone: ClassVar[str]

    class Clicked(Message):
        def __init__(self, seat: Seat, spot: str) -> None:
            super().__init__()
            self.seat, self.spot = seat, spot

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat = seat
        self._scene: Scene[SideViewT] | None = None

    @property
    def spot(self) -> str:
        """Its entry in the inspector."""
        return self.zone

    def show(self, scene: Scene[SideViewT]) -> None:
        self._scene = scene
        self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        return self.lines(self._scene, self._scene.view.sides[self.seat], width, height) if self._scene else []

    def lines(self, scene: Scene[SideViewT], side: SideViewT, width: int, height: int) -> Lines:
        raise NotImplementedError

    def on_click(self) -> None:
        self.post_message(self.Clicked(self.seat, self.spot))


class FrontZone(Zone[SideViewT]):
    """Where the card that fights stands. It takes what height there is, and shows its art if that is enough."""

    DEFAULT_CSS = "FrontZone { height: 1fr; &.spotlit { text-style: none; } }"

    def vacant(self, title: str, words: str, width: int, height: int) -> Lines:
        body = middled([Content.styled(words, "$muted")], width - 2, height - 2)
        return framed(body, width, "$cardboard-dark", DASHED, (tab(title, "$muted"), ""))

    def words_width(self, scene: Scene[Any], width: int, height: int) -> int:
        return width - 4 - self._art_width(scene, width, height)

    def with_art(self, scene: Scene[Any], card: Any, state: str, words: Lines, width: int, height: int) -> Lines:
        """The inside of the card. The two sides' pictures stand at the middle of the table, facing each other."""
        art_width = self._art_width(scene, width, height)
        text = [line.pad_left(1) for line in words] + [Content("")] * (height - 2 - len(words)), width - 2 - art_width
        if not art_width:
            return text[0]
        picture = art.picture(card, state, facing_left=bool(self.seat), width=art_width).split("\n"), art_width
        return beside(picture, text) if self.seat else beside(text, picture)

    @staticmethod
    def _art_width(scene: Scene[Any], width: int, height: int) -> int:
        return max(art.COLUMNS, width - 46) if scene.art and height >= art.ROWS + 2 else 0
