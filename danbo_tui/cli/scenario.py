"""`danbo scenario`: plays scenarios, and checks what they expect."""

from collections.abc import Iterator
from pathlib import Path

from typer import Context

from danbo_tui.cli.parameters import Files, Json
from danbo_tui.cli.terminal import FAILED, FINE, Terminal
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.formats.scenarios.scenarios import Loaded, Scenario, ScenarioReader, run_scenario
from danbo_tui.formats.yaml.documents import Document, read_documents
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.teach.puzzles.model import Puzzle

MODELS: dict[str, type[Scenario]] = {"lesson": Lesson, "puzzle": Puzzle}
"""The model of a document that has one of these keys."""


def scenario(context: Context, files: Files, json: Json = False) -> int:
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


def load_each(path: Path, documents: list[Document]) -> Iterator[tuple[Document, Loaded | BadFile]]:
    """Each document as a scenario, or what is wrong with it: a bad one doesn't stop the others."""
    reader = ScenarioReader(path.parent)
    for document in documents:
        model = next((model for key, model in MODELS.items() if document.at(key) is not None), Scenario)
        try:
            yield document, reader.load(document, model)
        except BadFile as bad:
            yield document, bad
