"""`danbo scenario`: plays scenarios, and checks what they expect."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from typer import Context

from danbo_tui.cli.parameters import Files, Json
from danbo_tui.cli.terminal import FAILED, FINE, Terminal
from danbo_tui.formats.problems import BadFile, Problem

if TYPE_CHECKING:
    from danbo_tui.formats.scenarios.scenarios import Loaded, Scenario
    from danbo_tui.formats.yaml.documents import Document


def scenario(context: Context, files: Files, json: Json = False) -> int:
    from danbo_tui.formats.scenarios.scenarios import run_scenario
    from danbo_tui.formats.yaml.documents import read_documents

    terminal: Terminal = context.obj
    say, passed, failed = terminal.say, 0, 0
    told: set[Problem] = set()  # A broken set is one mistake, however many scenarios name it.
    for path in files:
        try:
            documents = read_documents(path)
        except BadFile as bad:
            terminal.report(bad.problems)
            failed += 1
            continue
        for document, loaded in load_each(path, documents):
            if isinstance(loaded, BadFile):
                problems = loaded.problems
                outcome: object = {"problems": [problem.text(say) for problem in problems]}
            else:
                outcome, problems = run_scenario(loaded, say)
            if json:
                terminal.show_json(outcome)
            else:
                title = None if isinstance(loaded, BadFile) else loaded.scenario.title
                verdict = "cli.scenario.failed" if problems else "cli.scenario.passed"
                terminal.show(say(verdict, title=title or f"{path}:{document.line}"))
            terminal.report(problem for problem in problems if problem not in told)
            told.update(problems)
            passed, failed = passed + (not problems), failed + bool(problems)
    if not json:
        terminal.show(say("cli.scenario.summary", passed=passed, failed=failed))
    return FAILED if failed else FINE


def load_each(path: Path, documents: "list[Document]") -> "Iterator[tuple[Document, Loaded | BadFile]]":
    """Each document as a scenario, or what is wrong with it: a bad one doesn't stop the others."""
    from danbo_tui.formats.scenarios.scenarios import ScenarioReader

    reader = ScenarioReader(path.parent)
    for document in documents:
        try:
            yield document, reader.load(document, model_for(document))
        except BadFile as bad:
            yield document, bad


def model_for(document: "Document") -> "type[Scenario]":
    """The model that a document's keys call for. One with a `lesson` or a `puzzle` key gets its subclass here."""
    from danbo_tui.formats.scenarios.scenarios import Scenario
    from danbo_tui.teach.lessons.model import Lesson
    from danbo_tui.teach.puzzles.model import Puzzle

    models: dict[str, type[Scenario]] = {"lesson": Lesson, "puzzle": Puzzle}
    return next((model for key, model in models.items() if document.at(key) is not None), Scenario)
