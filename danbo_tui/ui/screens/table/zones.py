"""The widgets that both games' sides are made of. Their borders, sizes and colours are in `board.tcss`.

What changes from move to move is styled by component classes. Changing a widget's own class costs a millisecond.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.style import Style

from danbo_tui.core.seats import P2, SEAT_NAMES, Seat
from danbo_tui.present.board import PortraitModel, SeatModel
from danbo_tui.present.styled import Styled
from danbo_tui.present.table_model import ModelT
from danbo_tui.ui.art import blocks as art
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import BLANK, HEAVY, HEAVY_DASHED, THIN, Lines, fit, framed, padded, spread, tab
from danbo_tui.ui.widgets.styled import to_content

ShownT = TypeVar("ShownT")
Edge = tuple[Content, Content]
"""The words at the left and the right of a border's top or bottom."""

MARK = "bold reverse $accent"
_BOXES = {"round": THIN, "heavy": HEAVY, "dashed": HEAVY_DASHED}


class StepLine(Drawing):
    """How far the turn has got, with a word or two in the corner."""

    def __init__(self) -> None:
        super().__init__()
        self.model: tuple[Styled, str, bool] = Styled(), "", False

    def show(self, steps: Styled, corner: str, spotlit: bool) -> None:
        if self.model != (steps, corner, spotlit):
            self.model = steps, corner, spotlit
            self.set_class(spotlit, "-spotlit")
            self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        steps, corner, spotlit = self.model
        line = to_content(steps)
        if line.cell_length + cell_len(corner) < width - 2:
            line = spread(line, Content.styled(corner, "$muted"), width - 2)
        return [_with_margins(line, width - 2, spotlit)]


class Zone(Drawing, Generic[ModelT, ShownT], can_focus=True):
    """One place on a seat's side, drawn from a model of its own. A click or Enter opens it in the inspector."""

    FOCUS_ON_CLICK = False
    zone: ClassVar[str]
    """Its name in a lesson's `show`, and that of its section in the inspector."""

    class Opened(Message):
        def __init__(self, seat: Seat, section: str) -> None:
            super().__init__()
            self.seat, self.section = seat, section

    def __init__(self, seat: Seat, read: Callable[[ModelT, Seat], ShownT]) -> None:
        super().__init__()
        self.seat, self._read = seat, read
        self.model: ShownT | None = None
        self.cursor: int | None = None
        """Which of its sections the keyboard is on."""
        self.spotlit: frozenset[str] = frozenset()

    # What each zone provides

    def lines(self, model: ShownT, width: int, height: int) -> Lines:
        raise NotImplementedError

    @property
    def sections(self) -> Sequence[str]:
        """The inspector's sections that it shows."""
        return (self.zone,)

    def section_at(self, offset: Offset) -> str:
        return self.sections[0]

    def is_marked(self, row: int) -> bool:
        """Whether a row has arrows in its margins, which show the spotlight and the focus without colour."""
        return bool(self.spotlit) or self.cursor is not None

    def spotlit_among(self, zones: Collection[str]) -> frozenset[str]:
        return frozenset({self.zone}.intersection(zones))

    # What every zone gets

    def show(self, table: ModelT, spotlight: Collection[str]) -> None:
        """`spotlight` names zones, such as `level` (both seats') or `p2.main`."""
        model = self._read(table, self.seat)
        spotlit = self.spotlit_among([zone.removeprefix(f"{SEAT_NAMES[self.seat]}.") for zone in spotlight])
        if model == self.model and spotlit == self.spotlit:
            return
        self.model, self.spotlit = model, spotlit
        self.set_class(bool(spotlit), "-spotlit")
        self.redraw()

    def notify_style_update(self) -> None:
        """The lines hold the styles of component classes, which are brought up to date after this."""
        super().notify_style_update()
        if self.COMPONENT_CLASSES and self.is_mounted:
            self.call_later(self.redraw)

    def point_at(self, cursor: int | None) -> None:
        self.cursor = cursor
        self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        if self.model is None:
            return []
        lines = padded(self.lines(self.model, width - 2, height), height)
        return [_with_margins(line, width - 2, self.is_marked(row)) for row, line in enumerate(lines)]

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Opened(self.seat, self.section_at(event.offset)))


def _with_margins(line: Content, width: int, marked: bool) -> Content:
    return Content.assemble(("▸", MARK), fit(line, width), ("◂", MARK)) if marked else line.pad_left(1)


class CardZone(Zone[ModelT, ShownT]):
    """A zone with a border, which has words at both ends of its top and bottom edges."""

    COMPONENT_CLASSES = {
        f"card--{look}" for look in ("frame", "slash", "pierce", "impact", "function-used", "light", "medium")
    }

    def edges(self, model: ShownT, width: int) -> tuple[Edge, Edge]:
        """The top edge's and the bottom edge's words. Each pair may take `width` cells."""
        raise NotImplementedError

    def looks(self, model: ShownT) -> Sequence[str]:
        """The component classes for its border. A later one's `border` and `color` override an earlier one's."""
        raise NotImplementedError

    def draw(self, width: int, height: int) -> Lines:
        if self.model is None:
            return []
        looks = [self.get_component_styles(f"card--{look}") for look in ("frame", *self.looks(self.model))][::-1]
        box = next(_BOXES[look.border_top[0]] for look in looks if look.border_top[0])
        color = next(look.color for look in looks if look.has_rule("color"))
        top, bottom = ((tab(left), tab(right)) for left, right in self.edges(self.model, width - 6))
        return framed(super().draw(width - 2, height - 2), width, Style(foreground=color), box, top, bottom)


class SeatBar(Zone[ModelT, SeatModel]):
    """A player's name and the sizes of their piles. It is lit while that player decides."""

    COMPONENT_CLASSES = {"seat-bar--deciding"}
    zone = "hand"

    @property
    def sections(self) -> Sequence[str]:
        return [pile.zone for pile in self.model.piles] if self.model else (self.zone,)

    def spotlit_among(self, zones: Collection[str]) -> frozenset[str]:
        return frozenset(self.sections).intersection(zones)

    def section_at(self, offset: Offset) -> str:
        edge = self.size.width
        for section, label in reversed(list(zip(self.sections, self._piles(), strict=False))):
            edge -= label.cell_length
            if offset.x >= edge:
                return section
        return self.zone

    def _piles(self) -> list[Content]:
        return [
            Content.styled(f"▸{label}◂", MARK)
            if zone in self.spotlit or index == self.cursor
            else Content(f" {label} ")
            for index, (zone, label) in enumerate(self.model.piles if self.model else ())
        ]

    def draw(self, width: int, height: int) -> Lines:
        if self.model is None:
            return []
        piles, name = BLANK.join(self._piles()), f"{'▸' if self.model.deciding else ' '} {self.model.player}"
        room, (first, briefly) = width - piles.cell_length, self.model.first
        if cell_len(name + first) <= room:
            name += first
        elif briefly:
            name = fit(name, max(0, room - cell_len(briefly))).plain.rstrip() + briefly
        line = spread(Content.styled(name, "bold"), piles, width)
        lit = str(self.get_component_styles("seat-bar--deciding").text_style)
        return [line.stylize_before(lit) if self.model.deciding else line]


class Portrait(Zone[ModelT, PortraitModel], can_focus=False):
    """The picture of the card that fights. The two sides' stand at the middle of the table, facing each other."""

    zone = "portrait"

    def __init__(self, seat: Seat, read: Callable[[ModelT, Seat], PortraitModel], section: str) -> None:
        super().__init__(seat, read)
        self._section = section

    @property
    def sections(self) -> Sequence[str]:
        return (self._section,)

    def draw(self, width: int, height: int) -> Lines:
        zoom = min(width // art.COLUMNS, height // art.ROWS)
        if self.model is None or self.model.card is None or not zoom:
            return []
        picture = art.picture(self.model.card, self.model.state, self.seat == P2, width, zoom).split("\n")
        return [*[BLANK] * ((height - len(picture)) // 2), *picture]


AnyZone = Zone[Any, Any]
Rows = Mapping[str, Sequence[AnyZone]]
"""A side's zones from the top. Those of one row share a container, whose CSS class is the row's name."""
