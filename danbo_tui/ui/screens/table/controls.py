"""A prompt's cards, rows and buttons as lines, with where a click lands on each."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region

from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.table import tiles
from danbo_tui.ui.screens.table.prompt import Option, Prompt
from danbo_tui.ui.widgets.lines import BLANK, Lines, content, fit, spread, under_cursor

Target = tuple[Region, int]
"""Where an option is drawn, and its index in the prompt."""


class Block(NamedTuple):
    lines: Lines
    targets: Sequence[Target] = ()


def stacked(blocks: Iterable[Block]) -> Block:
    lines: Lines = []
    targets: list[Target] = []
    for block in blocks:
        targets += [(region.translate((0, len(lines))), index) for region, index in block.targets]
        lines += block.lines
    return Block(lines, targets)


def cards(prompt: Prompt, cursor: int | None, seen: tiles.Window, height: int, say: Translator) -> Block:
    if not prompt.cards:
        return Block(tiles.tile_line(prompt.tiles, say, seen, height))
    targets = [
        (Region(seen.left + place * seen.width, 0, seen.width, height), index) for place, index in enumerate(seen.shown)
    ]
    return Block(tiles.tile_line(prompt.tiles, say, seen, height, cursor, prompt.card_keys), targets)


def rows(prompt: Prompt, cursor: int | None, width: int, height: int, say: Translator) -> Block:
    """They scroll only as far as they must to keep the cursor in sight."""
    marked = prompt.row_at(cursor)
    first = 0 if marked is None else max(0, marked - height + 1)
    shown = range(first, first + height)
    below = len(prompt.rows) - shown.stop
    marks = {first: "↑"} if first else {}
    if below:
        marks[shown.stop - 1] = say("table.more_rows", count=below)
    lines = [_row(prompt.rows[row], row == marked, marks.get(row, ""), width) for row in shown]
    return Block(lines, [(Region(0, row - first, width, 1), prompt.first_row + row) for row in shown])


def _row(option: Option, marked: bool, more: str, width: int) -> Content:
    label = Content.assemble(" ▸ " if marked else "   ", option.label)
    line = spread(label, Content.styled(more, "$accent"), width - 1)
    if marked:
        return under_cursor(line, usable=not option.refusal)
    return line.stylize("$muted") if option.refusal else line


def buttons(prompt: Prompt, cursor: int | None, width: int) -> Block:
    line, targets = BLANK, []
    for index, label in enumerate(_labels(prompt.buttons, width), prompt.first_button):
        button = _button(prompt.options[index], label, marked=index == cursor)
        targets.append((Region(line.cell_length + 1, 0, button.cell_length, 1), index))
        line = Content.assemble(line, " ", button)
    return Block([line], targets)


def _labels(options: Sequence[Option], width: int) -> list[Content]:
    """The longest is cut, a little at a time, until all the buttons fit on a line."""
    labels = [content(option.label) for option in options]
    room = width - sum(len(f" [ {_key(option)} ]") for option in options)
    while any(labels) and (excess := sum(label.cell_length for label in labels) - room) > 0:
        longest = max(range(len(labels)), key=lambda index: labels[index].cell_length)
        labels[longest] = fit(labels[longest], labels[longest].cell_length - min(excess, 4))
    return labels


def _key(option: Option) -> str:
    return f"{option.key} " if option.key else ""


def _button(option: Option, label: Content, marked: bool) -> Content:
    key = Content.styled(_key(option), "bold $accent")
    if marked:
        return under_cursor(Content.assemble("▸ ", key, label, "  "), usable=not option.refusal)
    return Content.assemble("[ ", key, label, " ]").stylize_before("$muted" if option.refusal else "")
