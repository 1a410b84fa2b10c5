"""Tables of figures, for the commands that print a report."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console
from rich.text import Text

from danbo_tui.bots.simulation import Rate
from danbo_tui.cli.terminal import Terminal
from danbo_tui.core.cards import Card
from danbo_tui.core.words import Language, printable

WIDEST_NAME = 28

Cell = str | Text


def show_parts(terminal: Terminal, parts: Iterable[Iterable[Text]]) -> None:
    """Prints the lines of each part, with a blank line between parts."""
    report = Text("\n\n").join(Text("\n").join(part) for part in parts)
    if terminal.ascii:
        from danbo_tui.text.ascii import to_ascii

        report.plain = to_ascii(report.plain)
    Console(highlight=False).print(report, soft_wrap=True)


def table(heading: Sequence[Cell], rows: Iterable[Sequence[Cell]], gap: str = "  ", labels: int = 1) -> Iterator[Text]:
    """So many columns of labels, the first set in under its heading, then columns of figures."""
    lines = [[Text.assemble(cell, style="bold") for cell in heading]]
    lines += [[Text.assemble("  ", label), *map(Text.assemble, others)] for label, *others in rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*lines, strict=True)]
    for line in lines:
        for column, (cell, width) in enumerate(zip(line, widths, strict=True)):
            (cell.pad_right if column < labels else cell.pad_left)(width - cell.cell_len)
        yield Text(gap).join(line)


def name_cell(name: str, widest: int = WIDEST_NAME) -> Text:
    text = Text(printable(name))
    text.truncate(widest, overflow="ellipsis")
    return text


def card_cell(card: Card, language: Language, widest: int = WIDEST_NAME) -> Text:
    return Text.assemble((card.id, "dim"), " ", name_cell(card.name.in_language(language), widest))


def percent(rate: Rate) -> str:
    return f"{rate.share:.1%}" if rate.games else "-"


def interval(rate: Rate) -> str:
    low, high = rate.interval
    return f"{100 * low:.1f}-{high:.1%}" if rate.games else "-"
