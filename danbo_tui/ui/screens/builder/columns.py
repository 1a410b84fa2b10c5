"""The columns of a list of cards, and how they share its width."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.text.translator import Translator
from danbo_tui.ui.widgets.lines import content, fit

CardT = TypeVar("CardT", bound=Card)

SHORTEST_NAME, LONGEST_NAME = 14, 30
NARROWEST_LAST = 6


class Column(NamedTuple, Generic[CardT]):
    name: str
    """A key among the `builder.column` messages."""
    width: int
    """The least that its cells need. A list's last column takes all that is left."""
    cell: Callable[[CardT, Translator], str | Content]
    order: str
    """The order that a click on its heading asks for."""

    def heading(self, say: Translator) -> str:
        return say(f"builder.column.{self.name}")


def with_facts(lead: str, facts: Iterable[str], say: Translator) -> Content:
    """A cell that starts with what is compared, and goes on with a card's rules in a few words."""
    rules = say("brief.between").join(filter(None, facts))
    return Content.assemble(lead, " ", (rules, "$muted")) if lead and rules else Content(lead or rules)


def fit_cell(cell: str | Content, width: int) -> Content:
    """No ellipsis takes the last digit of a number that just fits."""
    text = content(cell)
    first = text.plain.partition(" ")[0]
    return text[: len(first)] if cell_len(first) == width else fit(text, width)


def column_widths(columns: Sequence[Column[CardT]], room: int, longest_name: int, say: Translator) -> list[int]:
    """The name's width, then each column's that fits, with a cell between them. The last column gives way first."""
    fixed = [max(column.width, cell_len(column.heading(say))) for column in columns[:-1]]
    shared = room - sum(fixed) - len(columns)
    name = min(longest_name, LONGEST_NAME, max(SHORTEST_NAME, min(shared - columns[-1].width, shared // 2)))
    if shared - name >= NARROWEST_LAST:
        return [name, *fixed, shared - name]
    return [max(1, shared + 1), *fixed]
