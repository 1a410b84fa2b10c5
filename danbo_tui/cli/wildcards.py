"""Expands `*`, `?` and `~` in paths, which Windows' shells leave to the program.

Typer's own expansion would also change players' names, and take the `[1]` of `deck[1].txt` for a pattern.
"""

import os
from collections.abc import Sequence
from glob import glob
from itertools import pairwise

from typer.core import TyperCommand, TyperOption

PATHS = ("FILE", "FILE...", "DIR", "DECK")
"""The metavars of the parameters that can be paths."""


def expand_paths(arguments: Sequence[str], command: TyperCommand) -> list[str]:
    """As in a POSIX shell, matches are sorted, and a pattern that matches nothing stays as it is."""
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
