"""The board: the step tracker, and the two sides. Seats never swap: p1 is on the left."""

from collections.abc import Collection
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.seats import SEAT_NAMES, SEATS, Seat
from danbo_tui.core.words import GameName
from danbo_tui.ui.lines import Lines, spread
from danbo_tui.ui.table.kits import KITS, Kit
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.zones import Zone
from danbo_tui.ui.widgets.drawing import Drawing


class Tracker(Drawing):
    """The turn, and how far it has got."""

    DEFAULT_CSS = "Tracker { height: 1; padding: 0 1; background: $panel; &.spotlit { background: $accent 25%; } }"

    def __init__(self) -> None:
        super().__init__()
        self._parts = Content(""), Content("")

    def show(self, steps: Content, corner: str) -> None:
        self._parts = steps, Content.styled(corner, "$muted")
        self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        steps, corner = self._parts
        return [spread(steps, corner, width) if steps.cell_length + corner.cell_length < width else steps]


class SidePanel(Vertical):
    """One seat's zones. It is lit while that seat decides."""

    DEFAULT_CSS = """
    SidePanel {
        padding: 0 1;
        border: round $cardboard-dark;
        border-title-style: bold;
        border-subtitle-color: $foreground;
        &.p1 { border-title-color: $p1; }
        &.p2 { border-title-color: $p2; }
        &.p1.lit { border: heavy $p1; }
        &.p2.lit { border: heavy $p2; }
    }
    """

    def __init__(self, seat: Seat, kit: Kit) -> None:
        self.zones = kit.zones(seat)
        super().__init__(*self.zones, classes=SEAT_NAMES[seat])
        self._seat, self._kit = seat, kit
        self._edges = Content(""), Content("")

    def show(self, scene: Scene[Any], spotlit: Collection[str]) -> None:
        seat, view, say = self._seat, scene.view, scene.say
        lit = scene.decider == seat
        first = say("table.first") if view.turn and view.first == seat else ""
        title = Content(f"{'▸ ' if lit else ''}{scene.narrator.names[seat]}{first}")
        piles = Content("  ").join(
            Content.styled(f"{say(f'table.zone.{zone}')} {count}", "bold reverse $accent" if zone in spotlit else "")
            for zone, count in self._kit.piles(view.sides[seat]).items()
        )
        if not (title.is_same(self._edges[0]) and piles.is_same(self._edges[1])):
            self.border_title, self.border_subtitle = self._edges = title, piles
        self.set_class(lit, "lit")
        for zone in self.zones:
            zone.set_class(zone.zone in spotlit, "spotlit")
            zone.show(scene)

    def on_click(self, event: Any) -> None:
        if event.widget is self:
            self.post_message(Zone.Clicked(self._seat, "hand"))


class Board(Vertical):
    DEFAULT_CSS = "Board { height: 12; &.with-art { height: 19; } Horizontal { height: 1fr; } }"

    def __init__(self, game: GameName) -> None:
        super().__init__()
        self._kit = KITS[game]
        self._tracker = Tracker()
        self._sides = [SidePanel(seat, self._kit) for seat in SEATS]

    def compose(self) -> ComposeResult:
        yield self._tracker
        yield Horizontal(*self._sides)

    def show(self, scene: Scene[Any], corner: str = "", spotlight: Collection[str] = ()) -> None:
        """`spotlight` names zones, such as `steps`, `level` (both seats') or `p2.main`."""
        self.set_class(scene.art, "with-art")
        self._tracker.set_class("steps" in spotlight, "spotlit")
        self._tracker.show(self._kit.steps(scene), corner)
        for name, side in zip(SEAT_NAMES, self._sides, strict=True):
            side.show(scene, {zone.removeprefix(f"{name}.") for zone in spotlight})
