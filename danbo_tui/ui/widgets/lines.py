"""Laying out lines of styled text by cells: fitting, wrapping, framing and setting side by side."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style

Lines = list[Content]
Text = str | Content

BLANK = Content("")
THIN, HEAVY, DASHED, HEAVY_DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "┌┐└┘╌╎", "┏┓┗┛╍╏"

_LIFE_COLORS = (0.45, "$success"), (0.2, "$warning")
# A line may break after a run of narrow letters or after any wide one, but never before closing punctuation.
# A term and its reading, such as 退却（たいきゃく）, stay on one line.
_READ_TERM = r"[\u4e00-\u9fff][\u4e00-\u9fffぁ-ゖ]{0,3}（[ぁ-ゖ]+）"
_SPACE = r"[ \u3000]"
_PIECE = re.compile(
    rf"[「（]*(?:{_READ_TERM}|[^\s\u2e80-\uffef]+|\S)[、。」）！？ー：ゃゅょっャュョッ]*{_SPACE}*|{_SPACE}+"
)


def content(text: Text) -> Content:
    return Content(text) if isinstance(text, str) else text


def fit(text: Text, width: int) -> Content:
    """Exactly `width` cells: padded, or cut with an ellipsis."""
    return content(text).truncate(width, ellipsis=True, pad=True) if width > 0 else BLANK


def centered(text: Text, width: int) -> Content:
    line = content(text)
    return fit(line.pad_left(max(0, width - line.cell_length) // 2), width)


def spread(left: Text, right: Text, width: int, filler: Text = " ") -> Content:
    """`left` and `right` at the two ends of a line. Where they don't both fit, `left` is cut."""
    left, right = content(left), content(right)
    room = width - right.cell_length
    if room < 4:
        return fit(left, width)
    if left.cell_length > room:
        left = fit(left, room)
    filler = content(filler)
    gap = Content.styled(filler.plain * (room - left.cell_length), filler.spans[0].style if filler.spans else "")
    return Content.assemble(left, gap, right)


def wrap(text: Text, width: int) -> Lines:
    """Breaks at spaces, and between Japanese characters."""
    whole = content(text)
    if whole.cell_length <= width:
        return [whole]
    return [whole[start:end] for start, end in _line_spans(whole.plain, width)]


def wrapped_height(texts: Iterable[Text], width: int) -> int:
    return sum(len(_line_spans(str(text), width)) for text in texts if text)


@lru_cache(maxsize=512)
def _line_spans(text: str, width: int) -> list[tuple[int, int]]:
    """Where each line starts and ends. A word that is longer than a line is cut up."""
    starts, used = [0], 0
    for word in _PIECE.finditer(text):
        start = word.start()
        too_long = cell_len(word[0].rstrip()) > width
        for piece in list(word[0]) if too_long else [word[0]]:
            if used and piece.strip() and used + cell_len(piece.rstrip()) > width:
                starts.append(start)
                used = 0
            start, used = start + len(piece), used + cell_len(piece)
    return [(start, start + len(text[start:end].rstrip())) for start, end in pairwise([*starts, len(text)])]


def wrap_all(texts: Iterable[Text], width: int, most: int | None = None) -> Lines:
    """Each text from a new line, in `most` lines at most."""
    lines = [line for text in texts if text for line in wrap(text, width)]
    return lines if most is None else cut_short(lines, width, most)


def cut_short(lines: Lines, width: int, most: int) -> Lines:
    """Past `most` lines, an ellipsis says that there is more."""
    if len(lines) <= most:
        return lines
    return [*lines[: most - 1], fit(lines[most - 1] + " …", width)] if most > 0 else []


def indented(lines: Iterable[Content], cells: int = 1) -> Lines:
    return [line.pad_left(cells) for line in lines]


def under_cursor(line: Content, usable: bool = True) -> Content:
    """Reversed, so that the cursor is still there without colour."""
    return Content.styled(line.plain, "bold reverse $cardboard" if usable else "bold reverse $muted")


def padded(lines: Sequence[Content], height: int) -> Lines:
    return [*lines[:height], *[BLANK] * (height - len(lines))]


def middled(lines: Sequence[Text], width: int, height: int) -> Lines:
    """In the middle of a block, both ways."""
    above = [BLANK] * max(0, (height - len(lines)) // 2)
    return padded([*above, *(centered(line, width) for line in lines)], height)


def beside(*blocks: tuple[Sequence[Content], int]) -> Lines:
    """Blocks, each with its width, side by side."""
    height = max((len(lines) for lines, _ in blocks), default=0)
    columns = [[fit(line, width) for line in padded(lines, height)] for lines, width in blocks]
    return [BLANK.join(row) for row in zip(*columns, strict=True)]


def framed(
    body: Sequence[Text],
    width: int,
    style: str | Style,
    box: str = THIN,
    top: tuple[Text, Text] = ("", ""),
    bottom: tuple[Text, Text] = ("", ""),
) -> Lines:
    """A border around `body`, with words at the left and the right of its top and bottom edges."""
    top_left, top_right, bottom_left, bottom_right, across, upright = (Content.styled(mark, style) for mark in box)
    inner = width - 2
    return [
        Content.assemble(top_left, spread(*top, inner, across), top_right),
        *(Content.assemble(upright, fit(line, inner), upright) for line in body),
        Content.assemble(bottom_left, spread(*bottom, inner, across), bottom_right),
    ]


def tab(text: Text, style: str = "") -> Content:
    """Words for a frame's edge, set off from its line."""
    return content(text).stylize_before(style).pad(1, 1) if text else BLANK


def bar(value: int, full: int, width: int, block: str = "█") -> Content:
    """A life bar. Anything above nothing shows at least one cell."""
    share = min(1, value / max(full, 1))
    filled = max(1 if value > 0 else 0, round(share * width))
    color = next((color for above, color in _LIFE_COLORS if share > above), "$error")
    empty = "░" if block == "█" else "·"
    return Content.assemble((block * filled, color), (empty * (width - filled), "$cardboard-dark"))
