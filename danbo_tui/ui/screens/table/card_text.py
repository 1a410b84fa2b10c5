"""Fitting what a card on the board has to say into the lines that it has."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from danbo_tui.present.board import Rule
from danbo_tui.ui.widgets.lines import Lines, cut_short, indented, padded, wrap
from danbo_tui.ui.widgets.styled import to_content


class Paragraph(NamedTuple):
    rank: int
    """The lowest rank gets its lines first."""
    lines: Lines


def rule_lines(rule: Rule, width: int, in_full: bool, indent: int = 0, style: str = "") -> Lines:
    text = Content.assemble(to_content(rule.heading), (rule.full if in_full else rule.brief, style))
    return indented(wrap(text, width - indent), indent)


def all_fit(paragraphs: Sequence[Paragraph], height: int) -> bool:
    return sum(len(paragraph.lines) for paragraph in paragraphs) <= height


def share_lines(paragraphs: Sequence[Paragraph], height: int) -> list[int]:
    """How many lines each paragraph gets. Within a rank, every paragraph gets one line before any gets a second."""
    wanted = (
        (paragraph.rank, line, index)
        for index, paragraph in enumerate(paragraphs)
        for line in range(len(paragraph.lines))
    )
    granted = [index for _, _, index in sorted(wanted)[:height]]
    return [granted.count(index) for index in range(len(paragraphs))]


def fitted(paragraphs: Sequence[Paragraph], width: int, height: int) -> Lines:
    shares = zip(paragraphs, share_lines(paragraphs, height), strict=True)
    return [line for paragraph, share in shares for line in cut_short(paragraph.lines, width, share)]


def with_flavor(lines: Lines, flavor: str, width: int, height: int) -> Lines:
    """The card's flavour text goes at its foot, if all of it fits with a line to spare."""
    foot = wrap(Content.styled(flavor, "italic $muted"), width) if len(lines) + 1 < height else []
    return [*padded(lines, height - len(foot)), *foot] if len(lines) + len(foot) < height else lines
