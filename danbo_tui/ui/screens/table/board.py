"""The board: the step tracker, and the two sides. Seats never swap: p1 is on the left.

One widget draws all the zones, because repainting a dozen nested widgets takes several times as long.
"""

from collections.abc import Collection, Iterator

from textual import events
from textual.content import Content
from textual.message import Message

from danbo_tui.core.seats import P1, P2, SEAT_NAMES, SEATS, Seat
from danbo_tui.core.words import GameName
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.screens.table.games import DRAWINGS
from danbo_tui.ui.screens.table.zones import Zone
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import BLANK, HEAVY, THIN, Lines, fit, framed, spread, tab

SPOTLIGHT = "bold reverse $accent"


class Board(Drawing):
    class Clicked(Message):
        def __init__(self, seat: Seat, section: str) -> None:
            super().__init__()
            self.seat, self.section = seat, section

    def __init__(self, game: GameName) -> None:
        super().__init__()
        self._game, self._presenter = DRAWINGS[game], PRESENTERS[game]
        self._zones = [self._game.zones(seat) for seat in SEATS]
        self._model: TableModel | None = None
        self._corner = ""
        self._drawn: dict[Seat, tuple[object, Lines]] = {}
        self._spotlight: Collection[str] = ()

    def show(self, model: TableModel, corner: str = "", spotlight: Collection[str] = ()) -> None:
        """`spotlight` names zones, such as `steps`, `level` (both seats') or `p2.main`."""
        self._model, self._corner, self._spotlight = model, corner, spotlight
        self.set_class(model.art, "with-art")
        self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        if self._model is None:
            return []
        left = self._remembered_side(self._model, P1, width // 2, height - 1)
        right = self._remembered_side(self._model, P2, width - width // 2, height - 1)
        return [self._tracker(self._model, width), *(one + two for one, two in zip(left, right, strict=True))]

    def _tracker(self, model: TableModel, width: int) -> Content:
        steps, corner = self._game.steps(model), Content.styled(self._corner, "$muted")
        line = spread(steps, corner, width - 2) if steps.cell_length + corner.cell_length < width - 2 else steps
        return _edged(line, width - 2, "steps" in self._spotlight).stylize_before("on $panel")

    def _remembered_side(self, model: TableModel, seat: Seat, width: int, height: int) -> Lines:
        """Most moves leave one side as it was. An animation or a decided turn shows more than the view."""
        view = model.view
        facts = (
            view.sides[seat], model.decider == seat, view.phase, view.first, view.turn > 0, model.say,
            model.narrator.players, model.art, model.ascii, tuple(self._spotlight), width, height,
        )  # fmt: skip
        if model.progress < 1 or self._presenter.outcome(model):
            return self._side(model, seat, width, height)
        if seat not in self._drawn or self._drawn[seat][0] != facts:
            self._drawn[seat] = facts, self._side(model, seat, width, height)
        return self._drawn[seat][1]

    def _side(self, model: TableModel, seat: Seat, width: int, height: int) -> Lines:
        """One seat's side, which is lit while that seat decides."""
        say, lit = model.say, model.decider == seat
        spotlit = {zone.removeprefix(f"{SEAT_NAMES[seat]}.") for zone in self._spotlight}
        body = [
            _edged(line, width - 4, zone.name in spotlit)
            for zone, rows in self._heights(seat, height - 2)
            for line in zone.lines(model, width - 4, rows)
        ]
        first = say("table.first") if model.view.turn and model.view.first == seat else ""
        title = tab(f"{'▸ ' if lit else ''}{model.narrator.players[seat]}{first}", f"bold {SEAT_COLORS[seat]}")
        piles = BLANK.join(
            _pile(f"{say(f'table.zone.{zone}')} {count}", zone in spotlit)
            for zone, count in self._game.piles(model, seat).items()
        )
        style, box = (SEAT_COLORS[seat], HEAVY) if lit else ("$cardboard-dark", THIN)
        return framed(body, width, style, box, (title, ""), ("", piles))

    def _heights(self, seat: Seat, height: int) -> Iterator[tuple[Zone[TableModel], int]]:
        spare = height - sum(zone.height or 0 for zone in self._zones[seat])
        return ((zone, zone.height or spare) for zone in self._zones[seat])

    def on_click(self, event: events.Click) -> None:
        seat = P1 if event.x < self.size.width // 2 else P2
        row = event.y - 2  # Under the tracker and the top edge.
        sections = [zone.section for zone, rows in self._heights(seat, self.size.height - 3) for _ in range(rows)]
        if row >= 0:
            self.post_message(self.Clicked(seat, sections[row] if row < len(sections) else "hand"))


def _pile(words: str, spotlit: bool) -> Content:
    return Content.styled(f"▸{words}◂", SPOTLIGHT) if spotlit else Content(f" {words} ")


def _edged(line: Content, width: int, spotlit: bool) -> Content:
    """A spotlit line has arrows in its margins, so that it stands out without colour too."""
    if not spotlit:
        return fit(line, width).pad(1, 1)
    return Content.assemble(("▸", SPOTLIGHT), fit(line, width).stylize_before("on $accent 25%"), ("◂", SPOTLIGHT))
