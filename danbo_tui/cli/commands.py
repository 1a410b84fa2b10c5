"""The table of commands, and the way from a command line to one of them.

A command is a function that typer can read. Its first parameter is a `typer.Context`, whose `obj` is the `Terminal`.
A command returns its exit status, or raises BadFile or WrongUsage. `usage.py` makes its help from the messages.
"""

import os
import sys
from collections.abc import Sequence
from glob import glob
from importlib import import_module
from itertools import pairwise

import typer
from typer.core import TyperCommand, TyperOption

from danbo_tui import __version__
from danbo_tui.cli.terminal import FINE, Terminal, WrongUsage
from danbo_tui.cli.usage import command_help, complaint, overview, synopsis
from danbo_tui.formats.problems import nearest, shortened

# Each command's `module:function`, in the order of `danbo --help`.
COMMANDS = {
    "play": "play:play",
    "draft": "draft:draft",
    "tournament": "tournament:tournament",
    "resume": "saves:resume",
    "replay": "saves:replay",
    "review": "review:review",
    "stats": "stats:stats",
    "learn": "play:learn",
    "rules": "rules:rules",
    "cards": "cards:list_cards",
    "cards new": "cards:new_set",
    "cards import": "cards:import_cards",
    "cards schema": "cards:schema",
    "deck list": "deck:list_all",
    "deck show": "deck:show",
    "deck export": "deck:export",
    "deck improve": "improve:improve_deck",
    "check": "check:check",
    "scenario": "scenario:scenario",
    "simulate": "simulate:simulate",
}
HELP = ("--help", "-h")

# Newer typers carry their own copy of click, and export no name for this class.
UsageError: type[Exception] = typer.BadParameter.__bases__[0]

PATHS = ("FILE", "FILE...", "DIR", "DECK", "DECK...")
"""The metavars of the parameters that can be paths."""


def run_command(terminal: Terminal, arguments: list[str]) -> int:
    name = next((name for name in (" ".join(arguments[:2]), arguments[0]) if name in COMMANDS), None)
    if name is None:
        return _without_a_command(terminal, arguments)
    command, rest = load_command(name), arguments[len(name.split()) :]
    if any(argument in HELP for argument in rest):
        terminal.show(command_help(name, command, terminal.say, _family(name)))
        return FINE
    if sys.platform == "win32":
        rest = expand_paths(rest, command)
    rest = _repeat_options(rest, command)
    try:
        with command.make_context(f"danbo {name}", rest, obj=terminal) as context:
            return command.invoke(context) or FINE
    except UsageError as error:
        lines = complaint(error, terminal.say), synopsis(name, command, terminal.say)
        raise WrongUsage(*lines, terminal.say("cli.usage.see", command=f"danbo {name}")) from None
    except typer.Exit as stop:
        return stop.exit_code


def load_command(name: str) -> TyperCommand:
    module, _, function = COMMANDS[name].partition(":")
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.command(add_help_option=False)(getattr(import_module(f"danbo_tui.cli.{module}"), function))
    command = typer.main.get_command(app)
    assert isinstance(command, TyperCommand)
    return command


def _family(word: str) -> list[str]:
    """The commands that start with `word` and go on."""
    return [name for name in COMMANDS if name.startswith(f"{word} ")]


def _without_a_command(terminal: Terminal, arguments: list[str]) -> int:
    say, word, family = terminal.say, arguments[0], _family(arguments[0])
    if word in ("--version", "-V"):
        terminal.show(f"danbo {__version__}")
    elif word == "help" and arguments[1:]:
        return run_command(terminal, [*arguments[1:], "--help"])
    elif word in (*HELP, "help") or (family and arguments[-1] in HELP):
        terminal.show(overview(family or COMMANDS, say))
    else:
        written = " ".join(arguments[:2]) if family else word
        meant = None if family else nearest(written, [*COMMANDS, *(name.split()[0] for name in COMMANDS)])
        alone = family and written == word
        lines = [say("cli.usage.needs_more" if alone else "cli.usage.no_command", command=shortened(written))]
        lines += [say("problem.nearest", word=f"danbo {meant}")] if meant else []
        lines += [synopsis(name, load_command(name), say) for name in family]
        raise WrongUsage(*lines, say("cli.usage.see", command="danbo"))
    return FINE


def _repeat_options(arguments: Sequence[str], command: TyperCommand) -> list[str]:
    """Turns `--against A B` into `--against A --against B`, which is the only way that typer takes several values."""
    takes_several = {option for parameter in command.params if parameter.multiple for option in parameter.opts}
    repeated, option = [], ""
    for before, argument in pairwise(["", *arguments]):
        if argument.startswith("-"):
            option = argument.partition("=")[0]
        elif option in takes_several and before != option:
            repeated.append(option)
        repeated.append(argument)
    return repeated


def expand_paths(arguments: Sequence[str], command: TyperCommand) -> list[str]:
    """Expands `*`, `?` and `~` in paths, which Windows' shells leave to the program.

    As in a POSIX shell, matches are sorted, and a pattern that matches nothing stays as it is.

    Typer's own expansion would also change players' names, and take the `[1]` of `deck[1].txt` for a pattern.
    """
    takes_text = {
        option
        for parameter in command.params
        if isinstance(parameter, TyperOption) and not parameter.is_flag and parameter.metavar not in PATHS
        for option in parameter.opts
    }
    expanded = []
    for before, argument in pairwise(["", *arguments]):
        expanded += [argument] if before in takes_text else _matches(argument)
    return expanded


def _matches(argument: str) -> list[str]:
    # On text: pathlib would respell arguments that are not paths, and can't match an absolute pattern.
    path = os.path.expanduser(argument) if argument[:2] in ("~", "~/", "~\\") else argument  # noqa: PTH111
    return sorted(glob(path.replace("[", "[[]"), recursive=True)) or [path]  # noqa: PTH207
