"""The prompt panel under the board: the prompt, its cards and buttons, and a cursor among them."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message

from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.styled import SEAT_COLORS, Words, styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.narrator import Narrator
from danbo_tui.ui.screens.table import controls, tiles
from danbo_tui.ui.screens.table.controls import PanelPart, Target, stacked
from danbo_tui.ui.screens.table.log_panel import Sentences, tail
from danbo_tui.ui.screens.table.prompt_layout import share_out, tile_height
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import (
    Lines,
    cut_short,
    indented,
    padded,
    spread,
    wrap_all,
    wrapped_height,
)
from danbo_tui.ui.widgets.styled import to_content


class Surroundings(NamedTuple):
    """What the prompt panel shows beside the prompt."""

    model: TableModel
    log: Sentences | None = None
    """The log's last sentences, the newest first, unless it stands elsewhere."""
    notices: Sequence[Words | Content] = ()
    """A coach's words, a hint or a warning. They take the log's place."""
    flag: str = ""
    """A word or two for the right of the prompt's line."""


class _Measure(NamedTuple):
    prompt: Prompt
    width: int
    tallest_detail: int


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
        self._measured: _Measure | None = None
        self._targets: Sequence[Target] = ()

    @property
    def current(self) -> Option | None:
        return None if self.cursor is None else self.prompt.options[self.cursor]

    def show(self, prompt: Prompt, cursor: int | None, around: Surroundings) -> None:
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

    def _parts(self, around: Surroundings, width: int, height: int) -> list[PanelPart]:
        """The parts of the prompt panel, from the top."""
        prompt, cursor, inner = self.prompt, self.cursor, width - 2
        notices = wrap_all(map(to_content, around.notices), inner)
        heights = share_out(
            height, prompt, len(notices), self._tallest_detail(around.model.narrator, inner),
            with_log=around.log is not None, on_a_row=prompt.row_at(cursor) is not None,
        )  # fmt: skip
        middle, out_of_sight = self._middle(around, width, heights.middle)
        heading = self._heading(width, out_of_sight)
        buttons = controls.buttons(prompt, cursor, width)
        if around.flag and cell_len(prompt.text + around.flag) + 4 <= width:
            heading = self._heading(width, f" {around.flag} ")
        elif around.flag:
            buttons.lines[0] = spread(buttons.lines[0], Content.styled(around.flag, "$warning"), width)

        spare = height - heights.notices - 1 - len(middle.lines) - heights.detail - heights.rows - bool(prompt.buttons)
        log_height, detail_height = (0, heights.detail + spare) if around.log is None else (spare, heights.detail)
        detail = wrap_all(map(to_content, self._detail(self.current, around.model.narrator)), inner, detail_height)
        self._heading_row = log_height + heights.notices
        return [
            PanelPart(tail(around.log or (), width, log_height)),
            PanelPart(indented(cut_short(notices, inner, heights.notices))),
            PanelPart([heading]),
            middle,
            PanelPart(padded(indented(detail), detail_height)),
            controls.rows(prompt, cursor, width, heights.rows, around.model.say),
            buttons,
        ]

    def _middle(self, around: Surroundings, width: int, most: int) -> tuple[PanelPart, str]:
        """The cards or the picture, and a mark of how many cards are out of sight."""
        prompt, faces = self.prompt, self.prompt.tiles
        if not faces:
            self._in_sight = range(0)
            return PanelPart(controls.picture(around.model, prompt.picture, width, most) if prompt.picture else []), ""
        height = tile_height(most, around.model.art, with_log=around.log is not None)
        picked = next((index for index, face in enumerate(faces) if face.picked), None)
        seen = tiles.window(len(faces), width, height, self.cursor if prompt.cards else picked, self._in_sight.start)
        self._in_sight = seen.shown
        return controls.cards(prompt, self.cursor, seen, height, around.model.say), _beyond(seen.shown, len(faces))

    def _heading(self, width: int, at_right: str) -> Content:
        color = "$cardboard" if self.prompt.seat is None else SEAT_COLORS[self.prompt.seat]
        return Content.styled(spread(f" {self.prompt.text}", at_right, width).plain, f"bold reverse {color}")

    def _detail(self, option: Option | None, narrator: Narrator) -> Sequence[Words]:
        """What is said under the cards while the cursor is on `option`."""
        lines = [line for line in option.detail if line] if option else []
        if option and option.refusal:
            lines.insert(0, styled(f"× {narrator.refusal(option.refusal)}", "$warning"))
        return lines or self.prompt.notes

    def _tallest_detail(self, narrator: Narrator, width: int) -> int:
        """Measured once for a prompt, and not on every key."""
        known = self._measured
        if known is None or known.prompt is not self.prompt or known.width != width:
            details = (self._detail(option, narrator) for option in (None, *self.prompt.options))
            heights = (wrapped_height(map(str, detail), width) for detail in details)
            known = self._measured = _Measure(self.prompt, width, max(heights))
        return known.tallest_detail


def _beyond(shown: range, count: int) -> str:
    """`◂2 3▸`, for two cards out of sight to the left and three to the right."""
    before, after = shown.start, count - shown.stop
    marks = (f" ◂{before}" if before else "") + (f" {after}▸" if after else "")
    return f"{marks} " if marks else ""
