"""A numbered question outside a game."""

from collections.abc import Sequence
from typing import TypeVar

from danbo_tui.core.words import LANGUAGES, fold
from danbo_tui.plain.console import Console, Leaving
from danbo_tui.text.translator import Translator

T = TypeVar("T")


def is_command(word: str, name: str) -> bool:
    """Whether a folded word is one of a command's, in either language."""
    return any(word in Translator(language)(f"plain.command.{name}.words").split() for language in LANGUAGES)


def ask(console: Console, say: Translator, question: str, answers: Sequence[tuple[str, T]]) -> T:
    """The value of the chosen `(label, value)`. Raises Leaving, on `quit` too."""
    lines = [question, *(f"  {number}. {label}" for number, (label, _) in enumerate(answers, 1))]
    console.show(*lines)
    while True:
        word = fold(console.read()).removesuffix(".")
        if word.isdecimal() and 1 <= int(word[:9]) <= len(answers):
            return answers[int(word[:9]) - 1][1]
        if is_command(word, "quit"):
            raise Leaving
        if is_command(word, "again"):
            console.show(*lines)
        elif is_command(word, "help"):
            console.show(say("plain.menu_help"))
        elif word:
            console.show(say("plain.no_such_choice", count=len(answers)))
