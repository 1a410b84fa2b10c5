"""Help and complaints about a command line, in either language. Typer's own are only in English.

A command is described by the message `cli.COMMAND.about`, and a parameter by `cli.COMMAND.PARAMETER`, or else by
`cli.option.PARAMETER`, where several commands share it.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from danbo_tui.text.translator import Translator

EVERYWHERE = {"--lang en|ja": "lang", "--ascii": "ascii", "--help": "help"}
WIDEST_LABEL = 22


def overview(commands: Mapping[str, Any], say: Translator) -> str:
    options = [*_shared_options(say), ("--version", say("cli.option.version"))]
    parts = (
        say("cli.about"),
        say("cli.usage.line", usage="danbo [COMMAND] [OPTIONS]"),
        _command_table(commands, say),
        _table(say("cli.usage.options"), options),
        say("cli.usage.see", command="danbo COMMAND"),
    )
    return "\n\n".join(parts)


def command_help(name: str, command: Any, say: Translator, family: Mapping[str, Any]) -> str:
    own = [(_label(each), _described(name, each.name, say) or each.help or "") for each in command.params]
    parts = [
        _about(name, command, say),
        synopsis(name, command, say),
        _table(say("cli.usage.options"), [*own, *_shared_options(say)]),
    ]
    return "\n\n".join([*parts, _command_table(family, say)] if family else parts)


def synopsis(name: str, command: Any, say: Translator) -> str:
    arguments = [
        _label(each) if each.required else f"[{_label(each)}]" for each in command.params if _is_argument(each)
    ]
    return say("cli.usage.line", usage=" ".join(("danbo", name, *arguments, "[OPTIONS]")))


def complaint(error: Any, say: Translator) -> str:
    """What is wrong, from one of click's usage errors."""
    kind, parameter = type(error).__name__, getattr(error, "param", None)
    if kind == "MissingParameter":
        return say("cli.usage.missing", what=_label(parameter))
    if kind == "NoSuchOption":
        meant = [say("problem.nearest", word=word) for word in error.possibilities or ()][:1]
        return say("word.space").join((say("cli.usage.no_option", option=error.option_name), *meant))
    if choices := _choices(error):
        return say("cli.usage.bad_choice", what=_label(parameter).split()[0], value=choices[0], choices=choices[1])
    if bounds := _bounds(parameter):
        return say("cli.usage.bad_number", what=_label(parameter).split()[0], least=bounds[0], most=bounds[1])
    if parameter is not None:
        detail = error.message.removeprefix("Value error, ")
        return say("cli.usage.bad_value", what=_label(parameter).split()[0], detail=detail)
    return say("cli.usage.wrong", detail=error.format_message())


def _bounds(parameter: Any) -> tuple[int, int] | None:
    """The range of a parameter that takes a number. Typer's versions keep it in different places."""
    holders: list[Any] = [parameter, getattr(parameter, "type", None)]
    return next(((each.min, each.max) for each in holders if getattr(each, "max", None)), None)


def _choices(error: Any) -> tuple[str, ...]:
    """The word that was given and those that would do, if that is what the error is about."""
    found = re.search(r"'(.*)' is not one of (.*?)\.?$", error.message)
    return (found[1], found[2].replace("'", "")) if found else ()


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


def _label(parameter: Any) -> str:
    value = str(parameter.metavar or parameter.name.upper())
    if _is_argument(parameter):
        return value
    return str(parameter.opts[0]) if parameter.is_flag else f"{parameter.opts[0]} {value}"


def _described(command: str, part: str, say: Translator) -> str | None:
    keys = f"cli.{command.replace(' ', '_')}.{part}", f"cli.option.{part}"
    return next((say(key) for key in keys if say.knows(key)), None)


def _about(name: str, command: Any, say: Translator) -> str:
    return _described(name, "about", say) or command.help or ""


def _shared_options(say: Translator) -> list[tuple[str, str]]:
    return [(label, say(f"cli.option.{key}")) for label, key in EVERYWHERE.items()]


def _command_table(commands: Mapping[str, Any], say: Translator) -> str:
    return _table(say("cli.usage.commands"), [(name, _about(name, each, say)) for name, each in commands.items()])


def _table(title: str, rows: Iterable[tuple[str, str]]) -> str:
    rows = list(rows)
    width = min(max(len(label) for label, _ in rows), WIDEST_LABEL)
    return "\n".join((title, *(f"  {label:<{width}}  {text}".rstrip() for label, text in rows)))
