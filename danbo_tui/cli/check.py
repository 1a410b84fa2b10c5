"""`danbo check`: validates files of every kind."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from typer import Context

from danbo_tui.cli.parameters import Files
from danbo_tui.cli.terminal import FAILED, FINE, Terminal
from danbo_tui.formats.cards.card_sets import parse_card_set
from danbo_tui.formats.cards.pool import load_pool, skipped_sets
from danbo_tui.formats.cards.table_rows import is_card_table
from danbo_tui.formats.kinds import FileKind, kind_of
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.formats.reading import read_any_size
from danbo_tui.formats.yaml.documents import parse_documents


def check(context: Context, files: Files) -> int:
    terminal: Terminal = context.obj
    status = FINE
    for path in files:
        try:
            summary = _check(path, read_any_size(path), terminal)
        except BadFile as bad:
            terminal.report(bad.problems)
            status = FAILED
        else:
            terminal.show(f"{path}: {summary}")
    return status


def _check(path: Path, text: str, terminal: Terminal) -> str:
    try:
        return CHECKS[kind_of(text, path)](path, text, terminal)
    except BadFile:
        # Only now, since a table that names a legal deck's cards one by one is that deck.
        if is_card_table(text):
            raise BadFile([Problem("card_table.not_imported", {"file": str(path)}, str(path))]) from None
        raise


def _card_set(path: Path, text: str, terminal: Terminal) -> str:
    from danbo_tui.formats.cards.card_lint import lint_card_set

    card_set = parse_card_set(text, str(path))
    pool = load_pool(card_set.game)
    if skipped := [each for each in pool.problems if each.file and Path(each.file).resolve() == path.resolve()]:
        raise BadFile(skipped)
    names_art = any(card.art for card in card_set.cards.values())
    terminal.report(lint_card_set(card_set, text, pool.values(), _pictures() if names_art else ()))
    return terminal.say("cli.check.card_set", name=card_set.name, game=card_set.game, count=len(card_set.cards))


def _pictures() -> list[str]:
    """Slow to import, since the art brings Textual with it."""
    from danbo_tui.ui.art.gallery import subjects

    return list(subjects())


def _deck(path: Path, text: str, terminal: Terminal) -> str:
    from danbo_tui.formats.decks.decks import read_deck

    deck = read_deck(text, path=path)
    if deck.problems and is_card_table(text):
        raise BadFile(deck.problems)
    terminal.report(deck.warnings)
    if deck.problems:
        terminal.report_skipped(skipped_sets(deck.game))
        raise BadFile(deck.problems)
    return terminal.say("cli.check.deck", name=deck.name, game=deck.game, count=len(deck.card_list()))


def _scenarios(path: Path, text: str, terminal: Terminal) -> str:
    from danbo_tui.cli.scenario import load_each
    from danbo_tui.formats.scenarios.scenarios import Loaded, run_scenario
    from danbo_tui.teach.lessons.lint import lint_lesson
    from danbo_tui.teach.puzzles.proof import prove_puzzle

    reviews: dict[str, Callable[[Loaded[Any]], list[Problem]]] = {"lesson": lint_lesson, "puzzle": prove_puzzle}
    documents = parse_documents(text, str(path))
    problems: list[Problem] = []
    for document, loaded in load_each(path, documents):
        if isinstance(loaded, BadFile):
            problems += loaded.problems
        else:
            # Only an outcome says which keys `expect` may have. Whether it is met is for `danbo scenario`.
            problems += [each for each in run_scenario(loaded).failures if each.key == "unknown_key"]
            problems += [each for key, review in reviews.items() if document.at(key) for each in review(loaded)]
    if problems:
        raise BadFile(problems)
    return terminal.say("cli.check.scenarios", count=len(documents))


def _save(path: Path, text: str, terminal: Terminal) -> str:
    from danbo_tui.storage.saves import parse_save

    record = parse_save(text, str(path))
    if record.replay().mended:
        terminal.warn(f"{path}: {terminal.say('replay.mended')}")
    return terminal.say("cli.check.save", game=record.game, count=len(record.moves))


def _draft(path: Path, text: str, terminal: Terminal) -> str:
    from danbo_tui.draft.saves import parse_draft

    draft = parse_draft(text, str(path))
    return terminal.say("draft.checked", game=draft.setup.game, picks=len(draft.picks), count=draft.length)


CHECKS: dict[FileKind, Callable[[Path, str, Terminal], str]] = {
    "card_set": _card_set,
    "deck": _deck,
    "scenarios": _scenarios,
    "save": _save,
    "draft": _draft,
}
