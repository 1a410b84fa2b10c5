"""A prompt's cards or picture, rows and buttons as lines, with where a click lands on each."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

from textual.content import Content
from textual.geometry import Region

from danbo_tui.present.prompt import Banner, Celebration, Curtain, GamePicture, Option, Picture, Prompt
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.table.celebration import celebration
from danbo_tui.ui.screens.table.games import DRAWINGS
from danbo_tui.ui.screens.table.pictures import banner, curtain
from danbo_tui.ui.screens.table.tile_line import TileLine
from danbo_tui.ui.widgets.lines import BLANK, Lines, fit, spread, under_cursor
from danbo_tui.ui.widgets.styled import to_content

Target = tuple[Region, int]
"""Where an option is drawn, and its index in the prompt."""


class PanelPart(NamedTuple):
    lines: Lines
    targets: Sequence[Target] = ()


def stacked(parts: Iterable[PanelPart]) -> PanelPart:
    lines: Lines = []
    targets: list[Target] = []
    for part in parts:
        targets += [(region.translate((0, len(lines))), index) for region, index in part.targets]
        lines += part.lines
    return PanelPart(lines, targets)


def cards(prompt: Prompt, cursor: int | None, tiles: TileLine, shown: range) -> PanelPart:
    if not prompt.cards:
        return PanelPart(tiles.lines(shown, None))
    width, height = tiles.shape.width, tiles.shape.height
    targets = [(Region(tiles.left + place * width, 0, width, height), index) for place, index in enumerate(shown)]
    return PanelPart(tiles.lines(shown, cursor), targets)


def picture(model: TableModel, shown: Picture, width: int, height: int) -> Lines:
    """In at most `height` lines."""
    match shown:
        case Curtain():
            return curtain(model, shown, width, height)
        case Banner():
            return banner(model, shown, width, height)
        case Celebration():
            return celebration(shown, model.say, width, height)
        case GamePicture():
            return DRAWINGS[model.view.game].picture(model, shown, width, height)
        case _:
            assert_never(shown)


def rows(prompt: Prompt, cursor: int | None, width: int, height: int, say: Translator) -> PanelPart:
    """The rows scroll only as far as they must to keep the cursor in sight."""
    marked = prompt.row_at(cursor)
    first = 0 if marked is None else max(0, marked - height + 1)
    shown = range(first, first + height)
    below = len(prompt.rows) - shown.stop
    marks = {first: "↑"} if first else {}
    if below:
        marks[shown.stop - 1] = say("table.more_rows", count=below)
    lines = [_row(prompt.rows[row], row == marked, marks.get(row, ""), width) for row in shown]
    return PanelPart(lines, [(Region(0, row - first, width, 1), prompt.first_row + row) for row in shown])


def _row(option: Option, marked: bool, more: str, width: int) -> Content:
    label = Content.assemble(" ▸ " if marked else "   ", to_content(option.label))
    line = spread(label, Content.styled(more, "$accent"), width - 1)
    if marked:
        return under_cursor(line, usable=not option.refusal)
    return line.stylize("$muted") if option.refusal else line


def buttons(prompt: Prompt, cursor: int | None, width: int) -> PanelPart:
    line, targets = BLANK, []
    for index, label in enumerate(_labels(prompt.buttons, width), prompt.first_button):
        button = _button(prompt.options[index], label, marked=index == cursor)
        targets.append((Region(line.cell_length + 1, 0, button.cell_length, 1), index))
        line = Content.assemble(line, " ", button)
    return PanelPart([line], targets)


def _labels(options: Sequence[Option], width: int) -> list[Content]:
    """The longest is cut, a little at a time, until all the buttons fit on a line."""
    labels = [to_content(option.label) for option in options]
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
