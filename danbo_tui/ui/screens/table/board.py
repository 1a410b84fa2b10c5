"""The board: the step line, and the two sides' widgets. Seats never swap: p1 is on the left."""

from collections.abc import Collection

from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget

from danbo_tui.core.seats import SEAT_NAMES, SEATS, Seat, other
from danbo_tui.core.words import GameName
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.screens.table.games import DRAWINGS
from danbo_tui.ui.screens.table.zones import AnyZone, StepLine

BOARD_KEY = "g"
"""Leads the keyboard onto the board, and off it."""

_STEPS = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}


class Board(Widget):
    """Hands the table's model to each zone, and moves the keyboard's focus among them."""

    def __init__(self, game: GameName) -> None:
        super().__init__(classes=game)
        self._game = DRAWINGS[game]
        self._step_line = StepLine()
        self._sides = [self._game.side(seat) for seat in SEATS]
        self._zones = [[zone for row in side.values() for zone in row] for side in self._sides]
        self.pointed: AnyZone | None = None
        """The zone that the keyboard is on."""

    def compose(self) -> ComposeResult:
        yield self._step_line
        for seat, rows in zip(SEATS, self._sides, strict=True):
            widgets = (Container(*row, classes=name) if len(row) > 1 else row[0] for name, row in rows.items())
            yield Container(*widgets, classes=f"side {SEAT_NAMES[seat]}")

    def show(self, model: TableModel, corner: str = "", spotlight: Collection[str] = ()) -> None:
        """`spotlight` names zones, such as `steps`, `level` (both seats') or `p2.main`."""
        self.set_class(model.art, "-with-art")
        self._step_line.show(self._game.steps(model), corner, "steps" in spotlight)
        for side in self._zones:
            for zone in side:
                zone.show(model, spotlight)
        if self.pointed and (self.pointed, self.pointed.cursor) not in self._stops(self.pointed.seat):
            self.enter(self.pointed.seat)

    # The keyboard

    def enter(self, seat: Seat) -> None:
        """Starts at the card that fights for a seat."""
        self._point_at(self._zone(seat, self._game.front), 0)

    def leave(self) -> None:
        if self.pointed:
            self.pointed.point_at(None)
            self.screen.set_focus(None)
            self.pointed = None

    def open_pointed(self) -> None:
        if (zone := self.pointed) and zone.cursor is not None:
            zone.post_message(zone.Opened(zone.seat, zone.sections[zone.cursor]))

    def move(self, key: str) -> None:
        """Up and down go through a side's zones, and left and right cross to the same zone of the other side."""
        zone = self.pointed
        if zone is None or zone.cursor is None:
            return
        if key in _STEPS:
            stops = self._stops(zone.seat)
            self._point_at(*stops[(stops.index((zone, zone.cursor)) + _STEPS[key]) % len(stops)])
        elif (opposite := self._zone(other(zone.seat), zone.zone)).sections:
            self._point_at(opposite, min(zone.cursor, len(opposite.sections) - 1))
        else:
            self.enter(opposite.seat)

    def _zone(self, seat: Seat, name: str) -> AnyZone:
        return next(zone for zone in self._zones[seat] if zone.zone == name)

    def _stops(self, seat: Seat) -> list[tuple[AnyZone, int]]:
        return [(zone, index) for zone in self._zones[seat] if zone.can_focus for index in range(len(zone.sections))]

    def _point_at(self, zone: AnyZone, cursor: int) -> None:
        if self.pointed and self.pointed is not zone:
            self.pointed.point_at(None)
        self.pointed = zone
        self.screen.set_focus(zone, scroll_visible=False)
        zone.point_at(cursor)
