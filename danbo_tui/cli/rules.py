"""`danbo rules`: the rulebook, printed."""

import re
import shutil
import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Context

from danbo_tui.cli.terminal import FAILED, FINE, Terminal, WrongUsage
from danbo_tui.core.words import GAME_NAMES, LANGUAGES, fold
from danbo_tui.formats.problems import shortened
from danbo_tui.teach.rulebook import BOOK, pages
from danbo_tui.teach.rulebook.pages import RulebookSection
from danbo_tui.text.translator import Translator

WIDEST = 100
_RULE_NUMBER = re.compile(r"[glm][0-9]+")


def rules(context: Context, words: Annotated[list[str] | None, Argument(metavar="RULE|GAME|WORDS")] = None) -> int:
    terminal: Terminal = context.obj
    say, query = terminal.say, " ".join(words or ()).strip()
    sections = _look_up(query, say)
    if not sections:
        terminal.warn(say("rulebook.nothing", query=shortened(query)), say("rulebook.command.hint"))
        return FAILED
    terminal.show("\n\n".join("\n".join(_lines(section)) for section in sections))
    if not query:
        terminal.show("\n".join(("", *_wrapped(say("rulebook.command.hint")))))
    return FINE


def _look_up(query: str, say: Translator) -> list[RulebookSection]:
    word = fold(query)
    if not word:
        return pages.book(say)
    for game in GAME_NAMES:
        if word == game:
            return pages.book(say, game)
    if word in _in_any_language("rulebook.glossary"):
        return [pages.glossary_section(say)]
    if word in _in_any_language("rulebook.sources.title"):
        return [pages.sources_section(say)]
    if not all(map(_RULE_NUMBER.fullmatch, word.split())):
        return pages.found(query, say)
    numbers = word.upper().split()
    if unknown := [number for number in numbers if number not in BOOK]:
        raise WrongUsage(say("rulebook.command.no_rule", number=shortened(unknown[0])))
    return [pages.rule_section(BOOK[number], say) for number in numbers]


def _in_any_language(key: str) -> list[str]:
    return [fold(Translator(language)(key)) for language in LANGUAGES]


def _lines(section: RulebookSection) -> Iterator[str]:
    yield section.heading
    for block in section.paragraphs:
        if block.kind == "term":
            yield f"  {block.label}"
            yield from _wrapped(block.text, "    ")
        elif block.kind == "example":
            yield from _wrapped(f"{block.label}: {block.text}", "  ")
        else:
            yield from _wrapped(f"{block.label} {block.text}".strip(), "  " if block.kind == "text" else "  - ")


def _wrapped(text: str, lead: str = "") -> list[str]:
    """Only for a terminal: a paragraph that is sent to another program stays on one line."""
    if not sys.stdout.isatty():
        return [lead + text]
    from danbo_tui.ui.widgets.lines import wrap

    first, *rest = wrap(text, max(20, min(shutil.get_terminal_size().columns, WIDEST) - len(lead)))
    return [lead + first.plain, *(" " * len(lead) + line.plain for line in rest)]
