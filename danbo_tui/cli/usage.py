"""Help and complaints about a command line, in either language. Typer's own are only in English.

A command is described by the message `cli.COMMAND.about`, and a parameter by `cli.COMMAND.PARAMETER`, or else by
`cli.option.PARAMETER`, where several commands share it.
"""

import re
from collections.abc import Iterable
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption

from danbo_tui.text.translator import Translator

EVERYWHERE = {"--lang en|ja": "lang", "--ascii": "ascii", "--help": "help"}
WIDEST_LABEL = 22

Parameter = TyperArgument | TyperOption


def overview(commands: Iterable[str], say: Translator) -> str:
    options = [*_shared_options(say), ("--version", say("cli.option.version"))]
    parts = (
        say("cli.about"),
        say("cli.usage.line", usage="danbo [COMMAND] [OPTIONS]"),
        _command_table(commands, say),
        _table(say("cli.usage.options"), options),
        say("cli.usage.see", command="danbo COMMAND"),
    )
    return "\n\n".join(parts)


def command_help(name: str, command: TyperCommand, say: Translator, family: Iterable[str]) -> str:
    parameters = (each for each in command.params if isinstance(each, Parameter) and not each.hidden)
    own = [(_label(each), _described(name, each.name, say)) for each in parameters]
    parts = [
        _described(name, "about", say),
        synopsis(name, command, say),
        _table(say("cli.usage.options"), [*own, *_shared_options(say)]),
    ]
    return "\n\n".join([*parts, _command_table(family, say)] if family else parts)


def synopsis(name: str, command: TyperCommand, say: Translator) -> str:
    arguments = [each for each in command.params if isinstance(each, TyperArgument)]
    labels = [_label(each) if each.required else f"[{_label(each)}]" for each in arguments]
    return say("cli.usage.line", usage=" ".join(("danbo", name, *labels, "[OPTIONS]")))


def complaint(error: Any, say: Translator) -> str:
    """What is wrong, from one of click's usage errors, whose classes typer doesn't export."""
    kind, parameter = type(error).__name__, getattr(error, "param", None)
    if kind == "NoSuchOption":
        meant = [say("problem.nearest", word=word) for word in error.possibilities or ()][:1]
        return say("word.space").join((say("cli.usage.no_option", option=error.option_name), *meant))
    if not isinstance(parameter, Parameter):
        return say("cli.usage.wrong", detail=error.format_message())
    if kind == "MissingParameter":
        return say("cli.usage.missing", what=_label(parameter))
    what = _label(parameter).split()[0]
    if choice := re.search(r"'(.*)' is not one of (.*?)\.?$", error.message):
        return say("cli.usage.bad_choice", what=what, value=choice[1], choices=choice[2].replace("'", ""))
    # Typer's versions keep a number's range in different places.
    for holder in (parameter, getattr(parameter, "type", None)):
        if most := getattr(holder, "max", None):
            return say("cli.usage.bad_number", what=what, least=getattr(holder, "min", None), most=most)
    return say("cli.usage.bad_value", what=what, detail=error.message.removeprefix("Value error, "))


def _label(parameter: Parameter) -> str:
    value = parameter.metavar or str(parameter.name).upper()
    if isinstance(parameter, TyperArgument):
        return value
    return parameter.opts[0] if parameter.is_flag else f"{parameter.opts[0]} {value}"


def _described(command: str, part: str | None, say: Translator) -> str:
    keys = f"cli.{command.replace(' ', '_')}.{part}", f"cli.option.{part}"
    return next((say(key) for key in keys if say.knows(key)), "")


def _shared_options(say: Translator) -> list[tuple[str, str]]:
    return [(label, say(f"cli.option.{key}")) for label, key in EVERYWHERE.items()]


def _command_table(commands: Iterable[str], say: Translator) -> str:
    return _table(say("cli.usage.commands"), [(name, _described(name, "about", say)) for name in commands])


def _table(title: str, rows: list[tuple[str, str]]) -> str:
    width = min(max(len(label) for label, _ in rows), WIDEST_LABEL)
    return "\n".join((title, *(f"  {label:<{width}}  {text}".rstrip() for label, text in rows)))
