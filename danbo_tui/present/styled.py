"""Text with styles, for words that the app shows in colour. A style is written as in the theme: `bold $warning`."""

from collections.abc import Iterable
from dataclasses import dataclass

from rich.cells import cell_len

SEAT_COLORS = ("$p1", "$p2")


@dataclass(frozen=True, slots=True)
class Styled:
    """Unlike Rich's `Text` it can't change, so what is drawn from it can be cached. It is never read as markup."""

    runs: tuple[tuple[str, str], ...] = ()
    """Each piece of the text, with its style."""

    def __str__(self) -> str:
        return "".join(text for text, _ in self.runs)

    def __bool__(self) -> bool:
        return bool(self.runs)

    @property
    def cell_length(self) -> int:
        return cell_len(str(self))


Words = str | Styled


def styled(text: str, style: str) -> Styled:
    return assemble((text, style))


def assemble(*parts: Words | tuple[str, str]) -> Styled:
    """`assemble("HP ", ("30", "bold"))`."""
    runs: list[tuple[str, str]] = []
    for part in parts:
        runs += part.runs if isinstance(part, Styled) else [(part, "") if isinstance(part, str) else part]
    return Styled(tuple(run for run in runs if run[0]))


def joined(separator: Words, parts: Iterable[Words]) -> Styled:
    return assemble(*[each for part in parts for each in (separator, part)][1:])
