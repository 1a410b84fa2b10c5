"""What is wrong with a file, as data that either language can put into words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from danbo_tui.core.words import fold, printable
from danbo_tui.text.translator import Translator

MOST_PROBLEMS = 1000
"""A reader gives up here: the file is not of the kind that it was taken for."""
LONGEST_QUOTE = 200


@dataclass(frozen=True)
class Problem:
    key: str
    """A key among the `problem` messages, or the whole key of another area's message, such as `deck.sideboard`."""
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
    file: str | None = None
    line: int | None = None
    about: tuple[str, ...] = ()
    """The card and the key that it concerns, as far as they are known."""
    nearest: str | None = None
    """The valid word that was probably meant."""

    def cause(self, say: Translator) -> str:
        """The problem without its place in the file. Like `text`, safe to print."""
        cause = say(self.key if "." in self.key else f"problem.{self.key}", **self.facts)
        if self.nearest:
            cause += say("word.space") + say("problem.nearest", word=self.nearest)
        return printable(": ".join((*map(shortened, self.about), cause)))

    def text(self, say: Translator) -> str:
        """`file:line: card: key: cause`."""
        if self.file is None:
            place = say("problem.line", line=self.line) if self.line else ""
        else:
            place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{printable(place)}: {self.cause(say)}" if place else self.cause(say)


class BadFile(Exception):
    """A file that can't be used, with everything that is wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.text(Translator("en")) for problem in self.problems)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """As someone going through each file would meet them."""
    return sorted(problems, key=lambda problem: (problem.file or "", problem.line or 0))


def nearest(written: str, valid: Iterable[str], likeness: float = 0.6) -> str | None:
    """The valid word that is most like `written`, if one is alike enough."""
    by_spelling = {fold(word): word for word in valid}
    close = get_close_matches(fold(written[:LONGEST_QUOTE]), by_spelling, n=1, cutoff=likeness)
    return by_spelling[close[0]] if close else None


def shortened(value: object) -> str:
    """A user's words, cut to a length that a message can quote."""
    text = str(value)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."
