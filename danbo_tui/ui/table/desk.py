"""The desk under the board: the prompt, its cards and buttons, and a cursor among them."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message

from danbo_tui.text.narrator import Narrator
from danbo_tui.ui.lines import BLANK, Lines, Text, content, fit, padded, spread, wrap_all, wrapped_height
from danbo_tui.ui.table import tiles
from danbo_tui.ui.table.prompt import Option, Prompt
from danbo_tui.ui.table.scene import SEAT_COLORS
from danbo_tui.ui.table.story import Sentences, tail
from danbo_tui.ui.widgets.drawing import Drawing

DETAIL_LINES = 4
TALLEST_TILE = 22
LEAST_RULES_ON_A_TILE = 3


class Surroundings(NamedTuple):
    """What the desk shows beside the prompt."""

    narrator: Narrator
    story: Sentences | None = None
    """The log's last sentences, the newest first, unless it stands elsewhere."""
    notices: Sequence[Content] = ()
    """A coach's words, a hint or a warning. They take the log's place."""
    flag: str = ""
    """A word or two for the right of the prompt's line."""
    art: bool = False


class Desk(Drawing):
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
        self._first_tile = 0
        self._measured: tuple[Prompt | None, int, int] = None, 0, 0
        self._targets: list[tuple[Region, int]] = []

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
        spot = event.get_content_offset(self)
        return next((index for region, index in self._targets if spot and region.contains_point(spot)), None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # A prompt that opens with no cursor mustn't be given one by a mouse that happens to lie there.
        if self.cursor is not None and (index := self._under(event)) not in (None, self.cursor):
            self._point_by_mouse(index)

    def on_click(self, event: events.Click) -> None:
        if (index := self._under(event)) is not None:
            self._point_by_mouse(index)
            self.post_message(self.Chosen(self.prompt.options[index]))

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
        """Heights never depend on the cursor's card, so that nothing jumps as it moves along the hand."""
        around, prompt = self._around, self.prompt
        self._targets = []
        if around is None:
            return []
        faces = [option.face for option in prompt.cards if option.face] or prompt.faces
        least_middle = tiles.SHORTEST if faces else 3 if prompt.picture else 0
        room = height - 1 - bool(prompt.buttons) - least_middle
        notices = wrap_all(around.notices, width - 2, room - 1 - bool(prompt.rows))
        # The log keeps its last line, unless a picture or a third skill needs it.
        room -= len(notices) or bool(around.story is not None and not prompt.picture and len(prompt.rows) < 3)
        rows = min(len(prompt.rows), max(1, room - (1 if self._in_rows else 2)))
        detail = max(0, min(room - rows, DETAIL_LINES, self._tallest_detail(around.narrator, width - 2)))
        most_middle = least_middle + room - rows - detail

        tile_height = self._tile_height(most_middle, around) if faces else 0
        picked = next((index for index, face in enumerate(faces) if face.picked), None)
        seen = tiles.window(len(faces), width, tile_height, self.cursor if prompt.cards else picked, self._first_tile)
        self._first_tile = seen.shown.start
        if faces:
            cursor = self.cursor if prompt.cards else None
            middle = tiles.tile_line(faces, around.narrator.say, seen, tile_height, cursor, prompt.card_keys)
        else:
            middle = prompt.picture(width, most_middle) if prompt.picture else []
        spare = height - len(notices) - 1 - len(middle) - detail - rows - bool(prompt.buttons)
        if around.story is None:
            detail, spare = detail + spare, 0

        lines = [*tail(around.story or (), width, spare), *(line.pad_left(1) for line in notices)]
        flag_fits = cell_len(prompt.text + around.flag) + 4 <= width
        lines.append(self._heading(width, seen, len(faces), around.flag if flag_fits else ""))
        self._aim_at_tiles(seen, len(lines), tile_height)
        lines += middle
        said = wrap_all(self._detail(self.current, around.narrator), width - 2, detail)
        lines += padded([line.pad_left(1) for line in said], detail)
        lines += self._rows(width, rows, len(lines))
        buttons = self._buttons(width, len(lines))
        return [*lines, buttons if flag_fits else spread(buttons, Content.styled(around.flag, "$warning"), width)]

    @property
    def _in_rows(self) -> bool:
        return self.cursor is not None and 0 <= self.cursor - len(self.prompt.cards) < len(self.prompt.rows)

    @staticmethod
    def _tile_height(most: int, around: Surroundings) -> int:
        if around.art and most >= tiles.WITH_ART:
            return min(most, TALLEST_TILE)
        # A log on the desk gets half of what is to spare.
        spare = (most - tiles.SHORTEST) // (1 if around.story is None else 2)
        return min(tiles.SHORTEST + spare, tiles.WITH_ART - 1) if spare >= LEAST_RULES_ON_A_TILE else tiles.SHORTEST

    def _heading(self, width: int, seen: tiles.Window, count: int, flag: str) -> Content:
        color = "$cardboard" if self.prompt.seat is None else SEAT_COLORS[self.prompt.seat]
        before, after = seen.shown.start, count - seen.shown.stop
        more = f"{f' ◂{before}' if before else ''}{f' {after}▸' if after else ''} " if before or after else ""
        return Content.styled(
            spread(f" {self.prompt.text}", f" {flag} " if flag else more, width).plain, f"bold reverse {color}"
        )

    def _aim_at_tiles(self, seen: tiles.Window, top: int, height: int) -> None:
        if self.prompt.cards:
            self._targets += [
                (Region(seen.left + place * seen.width, top, seen.width, height), index)
                for place, index in enumerate(seen.shown)
            ]

    def _detail(self, option: Option | None, narrator: Narrator) -> Sequence[Text]:
        """What is said under the cards while the cursor is on `option`."""
        why_not = (
            Content.styled(f"× {narrator.refusal(option.refusal)}", "$warning") if option and option.refusal else ""
        )
        return [line for line in (why_not, *(option.detail if option else ())) if line] or self.prompt.notes

    def _tallest_detail(self, narrator: Narrator, width: int) -> int:
        if self._measured[0] is not self.prompt or self._measured[1] != width:
            heights = (wrapped_height(self._detail(option, narrator), width) for option in (None, *self.prompt.options))
            self._measured = self.prompt, width, max(heights)
        return self._measured[2]

    def _rows(self, width: int, height: int, top: int) -> Lines:
        before, count = len(self.prompt.cards), len(self.prompt.rows)
        first = max(0, (self.cursor or 0) - before - height + 1) if self._in_rows else 0
        lines = []
        for row in range(first, first + height):
            option, marked = self.prompt.rows[row], self.cursor == before + row
            more = "↑" if row == first > 0 else "↓" if row == first + height - 1 < count - 1 else " "
            line = fit(Content.assemble(" ▸ " if marked else "   ", option.label), width - 2) + more
            lines.append(_lit(line, option) if marked else line.stylize("$muted") if option.refusal else line)
            self._targets.append((Region(0, top + row - first, width, 1), before + row))
        return lines

    def _buttons(self, width: int, row: int) -> Content:
        buttons = self.prompt.buttons
        labels = [content(option.label) for option in buttons]
        trimmings = sum(5 + len(option.key) + bool(option.key) for option in buttons)
        while any(labels) and (excess := trimmings + sum(label.cell_length for label in labels) - width) > 0:
            longest = max(range(len(labels)), key=lambda index: labels[index].cell_length)
            labels[longest] = fit(labels[longest], labels[longest].cell_length - min(excess, 4))
        line = BLANK
        for index, (option, label) in enumerate(
            zip(buttons, labels, strict=True), len(self.prompt.options) - len(buttons)
        ):
            key = Content.styled(f"{option.key} " if option.key else "", "bold $accent")
            if index == self.cursor:
                face = _lit(Content.assemble("▸ ", key, label, "  "), option)
            else:
                face = Content.assemble("[ ", key, label, " ]").stylize_before("$muted" if option.refusal else "")
            self._targets.append((Region(line.cell_length + 1, row, face.cell_length, 1), index))
            line = Content.assemble(line, " ", face)
        return line


def _lit(line: Content, option: Option) -> Content:
    """Reversed, so that the cursor is still there without colour."""
    return Content.styled(line.plain, f"bold reverse {'$muted' if option.refusal else '$cardboard'}")
