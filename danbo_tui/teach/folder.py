"""Finds lessons and puzzles: ours, and those in the user's `lessons` folder."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from danbo_tui.core.words import GameName
from danbo_tui.formats.data_folder import home
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.formats.reading import files_in
from danbo_tui.formats.scenarios.scenarios import Loaded, ScenarioReader, ScenarioT
from danbo_tui.formats.yaml.documents import read_documents

Lint = Callable[[Loaded[ScenarioT]], list[Problem]]
"""Finds what is wrong with a lesson or a puzzle that is well formed."""


@dataclass(frozen=True)
class Listed(Generic[ScenarioT]):
    id: str
    """The name in the progress file."""
    loaded: Loaded[ScenarioT]


def shipped_scenarios(folder: Path, game: GameName, model: type[ScenarioT]) -> tuple[Listed[ScenarioT], ...]:
    """The files are `NN-name.yaml`. Only the name is remembered, so they can be put in another order."""
    reader = ScenarioReader(folder)
    return tuple(
        Listed(f"{game}/{path.stem.partition('-')[2]}", reader.load(document, model))
        for path in sorted(folder.glob("[0-9]*.yaml"))
        for document in read_documents(path)
    )


def own_scenarios(
    game: GameName, model: type[ScenarioT], lint: Lint[ScenarioT], puzzles: bool = False
) -> tuple[list[Listed[ScenarioT]], list[Problem]]:
    """The user's lessons, or their puzzles, and why any file was skipped."""
    found, problems = [], []
    for path in files_in(home() / "lessons", (".yaml", ".yml")):
        try:
            found += [
                Listed(f"{game}/own/{path.name}/{number}", loaded)
                for number, loaded in enumerate(_read_own(path, model, lint, puzzles), 1)
                if loaded.scenario.game == game
            ]
        except BadFile as bad:
            problems += bad.problems
    return found, list(dict.fromkeys(problems))


def _read_own(path: Path, model: type[ScenarioT], lint: Lint[ScenarioT], puzzles: bool) -> list[Loaded[ScenarioT]]:
    """Raises BadFile. A card set may lie beside the files that name it."""
    reader = ScenarioReader(path.parent)
    documents = [each for each in read_documents(path) if each.at("set") is None]
    loaded = [reader.load(each, model) for each in documents if (each.at("puzzle") is not None) == puzzles]
    if problems := [problem for each in loaded for problem in lint(each)]:
        raise BadFile(problems)
    return loaded
