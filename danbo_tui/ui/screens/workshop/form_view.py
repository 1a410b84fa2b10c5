"""Draws a form's rows, each with its complaint, and lays the text box on the row that is being typed in."""

import re
from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.present.workshop.form import LINE_BREAK, CardForm
from danbo_tui.present.workshop.labels import word_label
from danbo_tui.present.workshop.options import choices, turns
from danbo_tui.present.workshop.rows import Row
from danbo_tui.present.workshop.shapes import Names, Number, OneOf
from danbo_tui.present.workshop.values import items
from danbo_tui.ui.screens.ask import TextBox
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import BLANK, Lines, fit, under_cursor, wrap

LONGEST_TEXT = 2000
WIDEST_LABEL = 28
_TINTS = {attribute: f"${attribute}" for attribute in ATTRIBUTES} | {"blue": "$card-blue", "red": "$card-red"}


class FieldBox(TextBox):
    multiline = False

    def on_paste(self, event: events.Paste) -> None:
        """Runs before TextBox's handler, which would keep only the first line."""
        event.text = re.sub(r"\s*[\r\n]\s*", LINE_BREAK if self.multiline else " ", event.text.strip())


class RowsDrawing(Drawing):
    """The row after the form's last is the one that finishes the card."""

    def __init__(self, form: CardForm, pictures: Sequence[str], clicked: Callable[[int, int | None], object]) -> None:
        """`clicked` is given the row, and which of its choices the click was on, if it was on one."""
        super().__init__()
        self.index = 0
        self.cursor_line = 0
        self._form, self._pictures, self._clicked = form, pictures, clicked
        self._top = 0
        self._owners: list[int] = []
        """The row that each line belongs to."""

    @property
    def value_column(self) -> int:
        return min(WIDEST_LABEL, self.size.width * 9 // 20 + 1)

    def draw(self, width: int, height: int) -> Lines:
        blocks = [self._row(index, row, width - 1) for index, row in enumerate(self._form.rows)]
        done = Content.styled(
            f"✓ {self._form.say('workshop.form.done')}", "bold $success" if self._form.card else "$muted"
        )
        on_done = self.index == len(blocks)
        blocks.append([under_cursor(fit("▸ " + done.plain, width - 1)) if on_done else done.pad_left(2)])
        self._owners = [index for index, block in enumerate(blocks) for _ in block]
        lines, first = [line for block in blocks for line in block], self._owners.index(self.index)
        below = first + len(blocks[self.index]) + 1
        self._top = max(0, min(max(self._top, below - height), first - 1, len(lines) - height))
        self.cursor_line = first - self._top
        shown = lines[self._top : self._top + height]
        if shown and self._top:
            shown[0] = fit(shown[0], width - 1) + Content.styled("↑", "$muted")
        if shown and self._top + height < len(lines):
            shown[-1] = fit(shown[-1], width - 1) + Content.styled("↓", "$muted")
        return shown

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if self._top + event.y >= len(self._owners) or not self.screen.is_active:
            return
        index, column = self._owners[self._top + event.y], event.x - self.value_column
        words = self._side_by_side(self._form.rows[index]) if index < len(self._form.rows) else []
        for choice, word in enumerate(words):
            if 0 <= column < word.cell_length:
                self._clicked(index, choice)
                return
            column -= word.cell_length
        self._clicked(index, None)

    def _row(self, index: int, row: Row, width: int) -> Lines:
        complaint, marked = self._form.complaints.get(index), index == self.index
        guide = Content.styled("│" * row.depth + " " * bool(row.depth), "$cardboard-dark")
        heading = row.role == "group" or (row.role == "pick" and isinstance(row.value, dict) and bool(row.path))
        tint = "$error" if complaint and not complaint.unfinished else "bold $primary" if heading else ""
        label = Content.assemble("▸ " if marked else "  ", guide, (row.label, tint or ("" if row.value else "$muted")))
        label = fit(label, max(self.value_column - 1, min(width, label.cell_length) if row.role == "group" else 0))
        value = BLANK if marked and row.role == "type" else self._value(row, marked)
        if complaint and complaint.unfinished and not (marked and row.role == "type"):
            needed = Content.styled(f"! {complaint.text}", "$warning")
            value = needed if row.role == "type" else Content("  ").join((value, needed))
        lines = [fit(Content.assemble(under_cursor(label) if marked else label, " ", value), width)]
        if complaint and not complaint.unfinished:
            indent = Content("  ") + guide
            wrapped = wrap(Content.styled(f"✗ {complaint.text}", "$error"), max(10, width - indent.cell_length - 2))
            lines += [Content.assemble(indent, "  ", line) for line in wrapped]
        return lines

    def _value(self, row: Row, marked: bool) -> Content:
        say = self._form.say
        match row.role:
            case "type":
                text = self._form.text(row)
                return Content(text) if text else Content.styled(self.placeholder(row), "$muted")
            case "add":
                return Content.styled(f"+ {say('workshop.form.add')}", "$secondary")
            case "more":
                return Content.styled(say("word.comma").join(label for _, label in row.folded), "$muted")
            case "group":
                return BLANK
            case "list":
                words = [self._word(word_label(say, row.key, str(word)), word) for word in items(row.value)]
                return Content(" ").join([*words, Content.styled("+", "$secondary")])
        if words := self._side_by_side(row):
            return BLANK.join(words)
        chosen = next((option.label for option in choices(self._form, row, self._pictures) if option.current), None)
        word = self._word(chosen or str(row.value), row.value or row.default)
        if not turns(row):
            return word + Content.styled(" ▾", "$muted")
        return Content.assemble(("◂ ", "$muted"), word, (" ▸", "$muted")) if marked else word

    def placeholder(self, row: Row) -> str:
        """What a blank stands for."""
        if row.language not in (None, self._form.say.language):
            return self._form.say("workshop.form.same")
        return str(row.default) if isinstance(row.shape, Number) and row.default is not None else "-"

    def _word(self, label: str, word: object) -> Content:
        return Content.styled(label, "$muted" if word in (None, "") else f"bold {_TINTS.get(str(word), '$foreground')}")

    def _side_by_side(self, row: Row) -> Lines:
        """All of a row's choices, if there is room for them."""
        if row.role != "pick" or not isinstance(row.shape, OneOf):
            return []
        tint = f"bold {_TINTS.get(str(row.value), '$foreground')}"
        words = [
            Content.styled(f"[{option.label}]", tint)
            if option.current
            else Content.styled(f" {option.label} ", "$muted")
            for option in choices(self._form, row)
        ]
        return words if sum(word.cell_length for word in words) < self.size.width - self.value_column else []


class FormView(Container):
    def __init__(self, form: CardForm, pictures: Sequence[str], clicked: Callable[[int, int | None], object]) -> None:
        super().__init__(classes="pane")
        self.rows = RowsDrawing(form, pictures, clicked)
        self.box = FieldBox(max_length=LONGEST_TEXT, compact=True, select_on_focus=False)
        self._form = form

    def compose(self) -> ComposeResult:
        yield from (self.rows, self.box)

    @property
    def row(self) -> Row | None:
        return self._form.rows[self.rows.index] if self.rows.index < len(self._form.rows) else None

    def go_to(self, index: int) -> None:
        """Moves the cursor. A row's text is selected, so that typing replaces it."""
        self.rows.index = max(0, min(index, len(self._form.rows)))
        row = self.row
        self.box.display = row is not None and row.role == "type"
        self.box.value = self._form.text(row) if row and self.box.display else ""
        self.box.multiline = row is not None and isinstance(row.shape, Names) and row.shape.multiline
        self.box.select_all()
        self.focus_box()

    def focus_box(self) -> None:
        self.screen.set_focus(self.box if self.box.display else None, scroll_visible=False)

    def redraw(self) -> None:
        self.rows.redraw()
        if (row := self.row) and self.box.display:
            complaint, column = self._form.complaints.get(self.rows.index), self.rows.value_column
            self.box.placeholder = complaint.text if complaint else self.rows.placeholder(row)
            self.box.styles.offset = column, self.rows.cursor_line
            self.box.styles.width = max(1, self.rows.size.width - column - 1)
            self.call_after_refresh(self._place_cursor)

    def _place_cursor(self) -> None:
        """An input method shows what is being composed at the terminal's cursor, which doesn't follow a moved box."""
        self.app.cursor_position = self.box.cursor_screen_offset

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)
