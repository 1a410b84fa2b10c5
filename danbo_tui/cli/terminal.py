"""What every command is given: the language, `--ascii`, and the ways to print."""

import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from danbo_tui.core.words import LANGUAGES, Language, fold, printable
from danbo_tui.formats.problems import Problem
from danbo_tui.storage.json_store import Trouble
from danbo_tui.storage.settings import Settings, read_settings
from danbo_tui.text.translator import Translator

if TYPE_CHECKING:
    from danbo_tui.ui.app import FirstScreen

FINE, FAILED, WRONG_USAGE, INTERRUPTED = 0, 1, 2, 130


class WrongUsage(Exception):
    """The command line makes no sense. The arguments are the lines to show."""


@dataclass
class Terminal:
    asked_language: Language | None = None
    asked_ascii: bool = False

    def take_options(self, arguments: Sequence[str]) -> list[str]:
        """Notes `--lang` and `--ascii`, wherever they stand, and returns the other arguments."""
        others, waiting = [], iter(arguments)
        for argument in waiting:
            option, given, value = argument.partition("=")
            if argument == "--":
                others += [argument, *waiting]
            elif argument == "--ascii":
                self.asked_ascii = True
            elif option == "--lang":
                word = fold(value if given else next(waiting, ""))
                self.asked_language = next((language for language in LANGUAGES if language == word), None)
                if self.asked_language is None:
                    raise WrongUsage(self.say("cli.usage.language"))
            else:
                others.append(argument)
        return others

    @cached_property
    def _stored(self) -> tuple[Settings, Trouble | None]:
        return read_settings()

    @property
    def settings(self) -> Settings:
        return self._stored[0]

    @property
    def say(self) -> Translator:
        return Translator(self.asked_language or self.settings.language)

    @property
    def ascii(self) -> bool:
        return self.asked_ascii or self.settings.ascii

    def launch(self, first: "FirstScreen | None" = None) -> int:
        """Opens the full-screen app, and returns its exit status."""
        from danbo_tui.ui.launch import launch

        return launch(first, self.asked_language, self.asked_ascii)

    def show(self, text: str = "") -> None:
        """Prints a result for people to read."""
        if self.ascii and not text.isascii():
            from danbo_tui.text.ascii import to_ascii

            text = to_ascii(text)
        print("\n".join(map(printable, text.split("\n"))))

    def show_json(self, data: object, indent: int | None = None) -> None:
        """Prints a result for programs to read: on one line, unless given an `indent`."""
        # In ASCII, since PowerShell before 7.4 decodes redirected output by the system's code page.
        print(json.dumps(data, ensure_ascii=True, indent=indent))

    def warn(self, *lines: str) -> None:
        for line in lines:
            print(printable(line), file=sys.stderr)

    def report(self, problems: Iterable[Problem]) -> None:
        self.warn(*(problem.text(self.say) for problem in problems))

    def report_settings(self) -> None:
        """Says what is wrong with `settings.json`, if anything is."""
        if trouble := self._stored[1]:
            self.warn(trouble.text(self.say))

    def report_skipped(self, problems: Sequence[Problem]) -> None:
        """For broken files in the user's folder, which stop nothing else."""
        self.report(problems)
        self.warn(*(self.say("cli.skipped", file=file) for file in dict.fromkeys(each.file for each in problems)))


def prepare_streams() -> None:
    """Redirected text is UTF-8 on every system, and no character that a terminal lacks stops a command."""
    for name, errors in (("stdin", "replace"), ("stdout", "backslashreplace"), ("stderr", "backslashreplace")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115 (kept until exit)
        elif isinstance(stream, io.TextIOWrapper) and stream is getattr(sys, f"__{name}__"):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors=errors)
