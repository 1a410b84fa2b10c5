"""The rulebook's text: one long page that scrolls, and a column of terms to stand beside it."""

import re
from collections.abc import Iterator, Sequence

from textual.binding import Binding
from textual.content import Content
from textual.message import Message

from danbo_tui.teach.rulebook.pages import Paragraph, RulebookSection
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import BLANK, Lines, indented, spread, wrap

# The mark in the margin, and the style of that mark and of the label.
_LOOKS = {
    "text": ("", ""),
    "term": ("", "bold $primary"),
    "summary": ("• ", "$cardboard"),
    "publisher": ("• ", "bold $success"),
    "ruling": ("• ", "bold $warning"),
    "example": ("▎ ", "bold $secondary"),
}
_CITATION = r"(?<![A-Za-z])[GLM][0-9]+"
_READING = "（[ぁ-ゖ][ぁ-ー]+）"
WHEEL_LINES = 3


def block_lines(block: Paragraph, width: int, sought: str = "") -> Lines:
    mark, style = _LOOKS[block.kind]
    label, margin = Content.styled(block.label, style), Content.styled(mark, style)
    text = Content(block.text).highlight_regex(_CITATION, style="$primary")
    text = text.highlight_regex(_READING, style="$muted")
    if words := sought.split():
        text = text.highlight_regex(f"(?i){'|'.join(map(re.escape, words))}", style="reverse")
    if block.kind == "term":
        return [*wrap(label, width), *indented(wrap(text, width - 2), 2)]
    if block.kind == "example":
        return [margin + line for line in (label, *wrap(text, width - len(mark)))]
    first, *rest = wrap(Content.assemble(label, " ", text) if label else text, width - len(mark))
    return [margin + first, *indented(rest, len(mark))]


def _section_lines(section: RulebookSection, width: int, sought: str, roomy: bool) -> Iterator[Content]:
    number = Content.styled(f" {section.number} ", "bold reverse $cardboard") + " " if section.number else BLANK
    title = Content.styled(f"{section.title} ", "bold $primary")
    yield spread(number + title, "", width, Content.styled("─" if section.number else "━", "$cardboard-dark"))
    for block in section.paragraphs:
        if roomy or block.kind in ("text", "example"):
            yield BLANK
        yield from block_lines(block, width, sought)
    yield from (BLANK,) * (1 + roomy)


class Book(Drawing, can_focus=True):
    """Sections one after another. Only those in sight are laid out, so a search can follow every key."""

    BINDINGS = [Binding(key, f"scroll_lines({lines})") for key, lines in (("up", -1), ("down", 1))]

    class Turned(Message):
        """Scrolling has brought another section to the top."""

    def __init__(self) -> None:
        super().__init__()
        self.sections: Sequence[RulebookSection] = ()
        self.index = 0
        self.roomy = False
        self._line = 0
        self._sought = ""
        self._laid_out: dict[tuple[int, int, bool], Lines] = {}

    def show(self, sections: Sequence[RulebookSection], index: int, sought: str = "") -> None:
        self.sections, self._sought, self._laid_out = sections, sought, {}
        self.open_at(index)

    def open_at(self, index: int) -> None:
        self.index, self._line = index, 0
        self.redraw()

    def action_scroll_lines(self, lines: int) -> None:
        if not self.sections or (lines > 0 and not self._goes_on()):
            return
        index, line = self.index, self._line + lines
        while line < 0 < index:
            index -= 1
            line += len(self._section(index))
        while line >= len(self._section(index)) and index + 1 < len(self.sections):
            line -= len(self._section(index))
            index += 1
        self.index, self._line = index, max(0, line)
        self.redraw()
        self.post_message(self.Turned())

    def turn_page(self, by: int) -> None:
        """A screenful on or back, less a few lines to keep the place."""
        self.action_scroll_lines(by * max(1, self.size.height - 3))

    def on_mouse_scroll_down(self) -> None:
        self.action_scroll_lines(WHEEL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self.action_scroll_lines(-WHEEL_LINES)

    def _section(self, index: int) -> Lines:
        width = self.size.width
        if (key := (index, width, self.roomy)) not in self._laid_out:
            self._laid_out[key] = list(_section_lines(self.sections[index], width, self._sought, self.roomy))
        return self._laid_out[key]

    def _from_the_top(self, height: int) -> Lines:
        lines: Lines = []
        for index in range(self.index, len(self.sections)):
            lines += self._section(index)
            if len(lines) >= self._line + height:
                break
        return lines[self._line :]

    def _goes_on(self) -> bool:
        return len(self._from_the_top(self.size.height + 1)) > self.size.height

    def draw(self, width: int, height: int) -> Lines:
        self.border_subtitle = Content("↓" if self._goes_on() else "")
        return self._from_the_top(height)


class TermColumn(Drawing):
    """As many whole entries of the glossary as there is room for."""

    terms: Sequence[Paragraph] = ()

    def show(self, terms: Sequence[Paragraph]) -> None:
        self.terms = terms
        self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        lines: Lines = []
        for term in self.terms:
            entry = block_lines(term, width)
            if len(lines) + len(entry) > height:
                break
            lines += (*entry, BLANK)
        return lines
