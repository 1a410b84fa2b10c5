"""A list of choices with a selection mark, for arrows and Enter or the mouse."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.lines import content, fit, under_cursor

T = TypeVar("T")


class Choice(NamedTuple):
    label: str | Content
    run: Callable[[], object] | None = None
    """What Enter or a click does. With neither this nor `turn`, the choice is dimmed, but can still be marked."""
    note: str | Content = ""
    """A second column: a value, a key, a few words."""
    detail: str = ""
    """For the page to show while this choice is marked."""
    turn: Callable[[int], object] | None = None
    """For a value that left (-1) and right (+1) step through. Without `run`, Enter steps it too."""
    heading: bool = False
    """Whether this only names the choices under it. The mark never rests on a heading."""


def next_value(values: Sequence[T], value: T, by: int) -> T:
    """For a choice's `turn`: the value `by` places on, round and round."""
    return values[(values.index(value) + by) % len(values)]


class Menu(Widget, can_focus=True):
    """One line a choice, scrolling when there are fewer lines than choices. Strings are never markup.

    Not Textual's `OptionList`, which lays out every option whenever it is refilled, as a search does on each key:
    119 ms for 2,000 cards, against 7 ms here. Its choice also comes as a message, after the next key may have been
    read, and it has no mark but colour, no second column and no value to step through.
    """

    # With priority, a key is dealt with before the next is read, so two quick Enters can't choose twice.
    BINDINGS = [
        Binding(key, action, priority=True)
        for key, action in {
            "up": "step(-1)", "down": "step(1)", "pageup": "page(-1)", "pagedown": "page(1)", "home": "mark(0)",
            "end": "mark(-1)", "left": "turn(-1)", "right": "turn(1)", "enter": "choose",
        }.items()
    ]  # fmt: skip

    class Moved(Message):
        """The mark is on another choice, or the choices are new."""

    def __init__(self, choices: Iterable[Choice] = (), index: int = 0, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._keep(choices)
        self.index = index
        self._pitch = 1
        self._top = 0

    def _keep(self, choices: Iterable[Choice]) -> None:
        self.choices = list(choices)
        self._widest_label = max((content(each.label).cell_length for each in self.choices if each.note), default=0)

    @property
    def current(self) -> Choice | None:
        return self.choices[self.index] if self.choices else None

    @property
    def detail(self) -> str:
        return self.current.detail if self.current else ""

    def show(self, choices: Iterable[Choice], index: int | None = None) -> None:
        """Replaces the choices. The mark keeps its line, unless `index` moves it."""
        before = len(self.choices)
        self._keep(choices)
        self.refresh(layout=before != len(self.choices))
        self.mark(self.index if index is None else index)

    def space_out(self, roomy: bool) -> None:
        """Leaves a blank line between choices, or none."""
        if self._pitch != 1 + roomy:
            self._pitch = 1 + roomy
            self.refresh(layout=True)

    def mark(self, index: int) -> None:
        index = max(0, min(index, len(self.choices) - 1))
        if index + 1 < len(self.choices) and self.choices[index].heading:
            index += 1
        before, self.index = self.index, index
        top, shown = self._top, self._scroll_to_mark()
        rows = (Region(0, (each - top) * self._pitch, self.size.width, 1) for each in (before, self.index))
        self.refresh(*(rows if shown.start == top and before in shown else ()))
        # A message stops bubbling at its sender, which would otherwise be whichever widget refilled this menu.
        self.post_message(self.Moved().set_sender(self))

    def action_step(self, by: int) -> None:
        if count := len(self.choices):
            over_a_heading = self.choices[(self.index + by) % count].heading
            self.mark((self.index + by * (2 if over_a_heading else 1)) % count)

    def choose(self) -> None:
        if self.current and self.current.run:
            self.current.run()
        else:
            self.action_turn(1)

    def choose_at(self, index: int) -> None:
        self.mark(index)
        self.choose()

    def commands(self) -> list[PageCommand]:
        """Each choice as a command for the palette."""
        return [PageCommand("", str(each.label), partial(self.choose_at, row)) for row, each in enumerate(self.choices)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Left and right are the page's, unless there is a value to turn.
        return action != "turn" or bool(self.current and self.current.turn)

    def action_page(self, by: int) -> None:
        self.mark(self.index + by * self._rows)

    def action_mark(self, index: int) -> None:
        self.mark(index % max(1, len(self.choices)))

    def action_turn(self, by: int) -> None:
        if self.current and self.current.turn:
            self.current.turn(by)

    def action_choose(self) -> None:
        self.choose()

    # The mouse

    def index_at(self, event: events.MouseEvent) -> int | None:
        """The choice under the pointer."""
        offset = event.get_content_offset(self)
        if offset is None or offset.y % self._pitch:
            return None
        index = self._top + offset.y // self._pitch
        return index if index < len(self.choices) and not self.choices[index].heading else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := self.index_at(event)) is not None and index != self.index:
            self.mark(index)

    def on_click(self, event: events.Click) -> None:
        if (index := self.index_at(event)) is None or not self.screen.is_active:
            return
        event.stop()
        self.mark(index)
        on_left_arrow = abs(event.x - self.gutter.left - self._note_column) <= 1
        if on_left_arrow and self.choices[index].turn:
            self.action_turn(-1)
        else:
            self.choose()

    def on_mouse_scroll_down(self) -> None:
        self.mark(self.index + 1)

    def on_mouse_scroll_up(self) -> None:
        self.mark(self._top_of_mark - 1)

    # Drawing

    @property
    def _rows(self) -> int:
        return max(1, (self.size.height + self._pitch - 1) // self._pitch)

    @property
    def _top_of_mark(self) -> int:
        """The marked choice, or its heading if that is just above."""
        above = self.index - 1
        return above if 0 <= above < len(self.choices) and self.choices[above].heading else self.index

    @property
    def _note_column(self) -> int:
        return min(self._widest_label + 6, self.size.width * 3 // 4)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(1, (len(self.choices) - 1) * self._pitch + 1)

    def _scroll_to_mark(self) -> range:
        """The choices in sight, once the marked one is among them."""
        rows = self._rows if self.size else len(self.choices)
        self._top = max(0, self.index - rows + 1, min(self._top, self._top_of_mark, len(self.choices) - rows))
        return range(self._top, min(self._top + rows, len(self.choices)))

    def render_line(self, y: int) -> Strip:
        shown = self._scroll_to_mark()
        index = shown.start + y // self._pitch
        if y % self._pitch or index not in shown:
            return Strip.blank(self.size.width, self.rich_style)
        return Visual.to_strips(self, self._line(index, shown), self.size.width, 1, self.visual_style, pad=True)[0]

    def label_at(self, index: int) -> Content:
        """Asked only for the lines in sight, so a long list can override this and write its labels as they come up."""
        return content(self.choices[index].label)

    def _line(self, index: int, shown: range) -> Content:
        choice, marked, width = self.choices[index], index == self.index, self.size.width
        line = Content.assemble(" ▸ " if marked else "   ", self.label_at(index))
        if choice.note:
            note = Content.assemble("◂ ", content(choice.note), " ▸") if choice.turn else content(choice.note)
            tint = "$primary" if choice.turn else "$muted"
            line = Content.assemble(fit(line, self._note_column - 1), " ", note.stylize_before(tint))
        line = fit(line, width - 1) + _more_mark(index, shown, len(self.choices))
        usable = bool(choice.run or choice.turn)
        if marked and (self.has_focus or not self.can_focus):
            return under_cursor(line, usable)
        return line if usable else line.stylize_before("$muted")


def _more_mark(index: int, shown: range, count: int) -> str:
    """For the end of a line in a list that scrolls: an arrow, if there are more beyond it."""
    if index == shown[0] and index > 0:
        return "↑"
    return "↓" if index == shown[-1] and index < count - 1 else " "
