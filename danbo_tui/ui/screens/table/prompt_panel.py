"""The prompt panel under the board: the prompt, its cards and buttons, and a cursor among them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message

from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.styled import SEAT_COLORS, Words
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.screens.table import controls, details
from danbo_tui.ui.screens.table.controls import PanelPart, Target, stacked
from danbo_tui.ui.screens.table.log_panel import Sentences, tail
from danbo_tui.ui.screens.table.pictures import mat
from danbo_tui.ui.screens.table.prompt_layout import Heights, share_out
from danbo_tui.ui.screens.table.tile_line import TileLine
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import (
    Lines,
    cut_short,
    indented,
    padded,
    spread,
    wrap_all,
)
from danbo_tui.ui.widgets.styled import to_content


class Surroundings(NamedTuple):
    """What the prompt panel shows beside the prompt."""

    model: TableModel
    log: Sentences
    """The log's last sentences, the newest first."""
    with_log: Callable[[], bool]
    """Whether the log belongs in this panel. The stylesheet decides, so a resize can change it."""
    notices: Sequence[Words | Content] = ()
    """A coach's words, a hint or a warning. They take the log's place."""
    flag: str = ""
    """A word or two for the right of the prompt's line."""


class _Layout(NamedTuple):
    """All that is drawn the same wherever the cursor is."""

    heights: Heights
    log: Lines
    notices: Lines
    tiles: TileLine | None
    picture: Lines


class PromptPanel(Drawing):
    class Chosen(Message):
        def __init__(self, option: Option) -> None:
            super().__init__()
            self.option = option

    class Pointed(Message):
        """The mouse has moved the cursor."""

    def __init__(self) -> None:
        super().__init__()
        self.prompt = Prompt("")
        self.cursor: int | None = None
        self._around: Surroundings | None = None
        self._in_sight = range(0)
        """The cards that fit."""
        self._heading_row = 0
        self._laid_out: tuple[object, _Layout] | None = None
        self._targets: Sequence[Target] = ()

    @property
    def current(self) -> Option | None:
        return None if self.cursor is None else self.prompt.options[self.cursor]

    def show(self, prompt: Prompt, cursor: int | None, around: Surroundings) -> None:
        before = self._around
        if (
            before is None
            or prompt is not self.prompt
            or around.model is not before.model
            or around.log is not before.log
        ):
            self._laid_out = None
        self.prompt, self._around = prompt, around
        self.point_at(cursor)

    def point_at(self, cursor: int | None) -> None:
        count = len(self.prompt.options)
        self.cursor = min(cursor, count - 1) if cursor is not None and count else None
        self.redraw()

    # The mouse

    def _under(self, event: events.MouseEvent) -> int | None:
        offset = event.get_content_offset(self)
        return next((index for region, index in self._targets if offset and region.contains_point(offset)), None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # A prompt that opens with no cursor mustn't be given one by a mouse that happens to lie there.
        if self.cursor is not None and (index := self._under(event)) not in (None, self.cursor):
            self._point_by_mouse(index)

    def on_click(self, event: events.Click) -> None:
        if (index := self._under(event)) is not None:
            self._point_by_mouse(index)
            self.post_message(self.Chosen(self.prompt.options[index]))
        elif self.prompt.cards and (page := self._page_mark_under(event)):
            edge = self._in_sight.start if page < 0 else self._in_sight.stop - 1
            self._point_by_mouse(max(0, min(edge + page * len(self._in_sight), len(self.prompt.cards) - 1)))

    def _page_mark_under(self, event: events.Click) -> int:
        """-1 or 1 for the heading's mark of the cards out of sight to the left or the right, and otherwise 0."""
        marks = _beyond(self._in_sight, len(self.prompt.cards))
        at = event.x - (self.size.width - len(marks))
        if event.y != self._heading_row or at < 0:
            return 0
        return 1 if "▸" in marks and at >= marks.rstrip().rindex(" ") else -1

    def on_mouse_scroll_down(self) -> None:
        self._scroll(1)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-1)

    def _scroll(self, by: int) -> None:
        if self.cursor is not None:
            self._point_by_mouse(self.prompt.moved(self.cursor, by, 0))

    def _point_by_mouse(self, index: int | None) -> None:
        self.point_at(index)
        self.post_message(self.Pointed())

    # Drawing

    def draw(self, width: int, height: int) -> Lines:
        lines, self._targets = stacked(self._parts(self._around, width, height) if self._around else ())
        return lines

    def _layout(self, around: Surroundings, width: int, height: int) -> _Layout:
        """Worked out once for a prompt, and not on every key."""
        prompt, model, with_log = self.prompt, around.model, around.with_log()
        key = width, height, with_log, tuple(around.notices)
        if self._laid_out and self._laid_out[0] == key:
            return self._laid_out[1]
        notices = wrap_all(map(to_content, around.notices), width - 2)
        detail = details.tallest(model, prompt, width - 2)
        heights = share_out(height, prompt, len(notices), detail, with_log=with_log, with_art=model.art)
        tiles, picture = None, []
        if prompt.tiles:
            tiles = TileLine(prompt.tiles, prompt.card_keys, model.say, width, heights.middle, model.art)
        elif prompt.picture:
            picture = controls.picture(model, prompt.picture, width, heights.middle)
        middle = tiles.shape.height if tiles else len(picture)
        spare = max(0, height - heights.notices - 1 - middle - heights.detail - heights.rows - bool(prompt.buttons))
        log = tail(around.log, width, spare) if with_log else mat(width, spare)
        layout = _Layout(heights, log, indented(cut_short(notices, width - 2, heights.notices)), tiles, picture)
        self._laid_out = key, layout
        return layout

    def _parts(self, around: Surroundings, width: int, height: int) -> list[PanelPart]:
        """The parts of the prompt panel, from the top."""
        prompt, cursor, layout = self.prompt, self.cursor, self._layout(around, width, height)
        middle = self._cards(layout.tiles) if layout.tiles else PanelPart(layout.picture)
        heading = self._heading(width, _beyond(self._in_sight, len(prompt.tiles)) if layout.tiles else "")
        buttons = controls.buttons(prompt, cursor, width)
        if around.flag and cell_len(prompt.text + around.flag) + 4 <= width:
            heading = self._heading(width, f" {around.flag} ")
        elif around.flag:
            buttons.lines[0] = spread(buttons.lines[0], Content.styled(around.flag, "$warning"), width)

        notices, detail, rows = self._around_the_detail(around.model, layout, width)
        question = PanelPart([*notices, heading])
        is_first = _question_comes_first(prompt)
        self._heading_row = len(layout.log) + len(notices) + (0 if is_first else len(middle.lines))
        upper = (question, middle) if is_first else (middle, question)
        lower = (detail, rows) if prompt.tiles else (rows, detail)
        return [PanelPart(layout.log), *upper, *lower, buttons]

    def _cards(self, tiles: TileLine) -> PanelPart:
        prompt = self.prompt
        picked = next((index for index, face in enumerate(prompt.tiles) if face.picked), None)
        self._in_sight = tiles.in_sight(self.cursor if prompt.cards else picked, self._in_sight.start)
        return controls.cards(prompt, self.cursor, tiles, self._in_sight)

    def _around_the_detail(self, model: TableModel, layout: _Layout, width: int) -> tuple[Lines, PanelPart, PanelPart]:
        """The notices, the detail and the rows.

        A long detail borrows all but one of the rows, unless the cursor is among them. A card that is only there
        to be read borrows the notices' lines too.
        """
        prompt, cursor, heights, inner = self.prompt, self.cursor, layout.heights, width - 2
        is_reading = prompt.cards_are_to_read and not prompt.rows and self.current and self.current.face
        notices_to_lend = len(layout.notices) if is_reading else 0
        rows_to_lend = max(0, heights.rows - 1) if prompt.row_at(cursor) is None else 0
        detail = details.detail_lines(model, prompt, self.current, inner, heights.detail + notices_to_lend)
        short_by = max(0, len(detail) - heights.detail)
        from_notices, from_rows = min(short_by, notices_to_lend), min(short_by, rows_to_lend)
        height = heights.detail + from_notices + from_rows
        return (
            cut_short(layout.notices, width, len(layout.notices) - from_notices),
            PanelPart(padded(indented(cut_short(detail, inner, height)), height)),
            controls.rows(prompt, cursor, width, heights.rows - from_rows, model.say),
        )

    def _heading(self, width: int, at_right: str) -> Content:
        color = "$cardboard" if self.prompt.seat is None else SEAT_COLORS[self.prompt.seat]
        return Content.styled(spread(f" {self.prompt.text}", at_right, width).plain, f"bold reverse {color}")


def _question_comes_first(prompt: Prompt) -> bool:
    """The question stands next to its answers: over cards to choose from, but under what is only there to be seen."""
    if prompt.cards:
        return not prompt.cards_are_to_read or len(prompt.options) == len(prompt.cards)
    return not (prompt.picture or (prompt.faces and prompt.options))


def _beyond(shown: range, count: int) -> str:
    """`◂2 3▸`, for two cards out of sight to the left and three to the right."""
    before, after = shown.start, count - shown.stop
    marks = (f" ◂{before}" if before else "") + (f" {after}▸" if after else "")
    return f"{marks} " if marks else ""
