"""`danbo scenario`: plays scenarios, and checks what they expect."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import JsonValue
from typer import Context, Option

from danbo_tui.cli.parameters import Files, Json
from danbo_tui.cli.terminal import FAILED, FINE, Terminal
from danbo_tui.core.moves import notate
from danbo_tui.core.seats import SEATS
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.formats.scenarios.scenarios import Loaded, Scenario, ScenarioReader, run_scenario
from danbo_tui.formats.yaml.documents import Document, read_documents
from danbo_tui.hotseat.from_scenario import play_moves
from danbo_tui.hotseat.log import Log
from danbo_tui.hotseat.record import Player, scenario_record
from danbo_tui.teach.lessons.model import Lesson
from danbo_tui.teach.puzzles.model import Puzzle
from danbo_tui.text.players import default_name
from danbo_tui.text.translator import Translator

MODELS: dict[str, type[Scenario]] = {"lesson": Lesson, "puzzle": Puzzle}
"""The model of a document that has one of these keys."""


def scenario(context: Context, files: Files, json: Json = False, log: Annotated[bool, Option("--log")] = False) -> int:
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
                outcome: dict[str, JsonValue] = {"problems": [problem.text(say) for problem in problems]}
            else:
                outcome, problems = run_scenario(loaded, say)
            story = list(_story(loaded, say)) if log and not isinstance(loaded, BadFile) else []
            if json:
                terminal.show_json({**outcome, "log": [line.strip() for line in story]} if log else outcome)
            else:
                title = None if isinstance(loaded, BadFile) else loaded.scenario.title
                verdict = "cli.scenario.failed" if problems else "cli.scenario.passed"
                terminal.show(say(verdict, title=title or f"{path}:{document.line}"))
                for line in story:
                    terminal.show(f"      {line}")
            terminal.report(problem for problem in problems if problem not in told)
            told.update(problems)
            passed, failed = passed + (not problems), failed + bool(problems)
    if not json:
        terminal.show(say("cli.scenario.summary", passed=passed, failed=failed))
    return FAILED if failed else FINE


def _story(loaded: Loaded, say: Translator) -> Iterator[str]:
    """What happens with both hands open, then the move that is refused, or else what is asked next."""
    one, two = (Player(default_name(seat, say)) for seat in SEATS)
    record = scenario_record(loaded, (one, two))
    history, narrator = play_moves(loaded, record), record.narrator(say)
    for line in Log(history, open_hands=True).lines(narrator):
        yield line.text if line.kind == "turn" else f"  {line.text}"
    game = history[-1].game
    for seat, move in loaded.moves[len(record.moves) :][:1]:
        refusal = game.refusal(seat, move)
        assert refusal is not None
        yield say("cli.scenario.refused", move=notate(seat, move), reason=narrator.refusal(refusal))
    if game.question:
        yield say("cli.scenario.next", player=record.names[game.question.seat])


def load_each(path: Path, documents: list[Document]) -> Iterator[tuple[Document, Loaded | BadFile]]:
    """Each document as a scenario, or what is wrong with it: a bad one doesn't stop the others."""
    reader = ScenarioReader(path.parent)
    for document in documents:
        model = next((model for key, model in MODELS.items() if document.at(key) is not None), Scenario)
        try:
            yield document, reader.load(document, model)
        except BadFile as bad:
            yield document, bad
