"""`danbo deck improve`: the deck search, from the command line."""

from contextlib import closing, suppress
from dataclasses import replace
from typing import Annotated

from typer import Argument, Context, Option

from danbo_tui.bots.parallel import cores
from danbo_tui.cli.improve_report import as_data, show_report
from danbo_tui.cli.parameters import GameOption, Jobs, Json, Seed
from danbo_tui.cli.progress import ProgressBar
from danbo_tui.cli.terminal import FINE, INTERRUPTED, Terminal
from danbo_tui.deck_search.budget import Budget
from danbo_tui.deck_search.report import Report
from danbo_tui.deck_search.search import Request, first_report, improve
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, find_deck, save_deck, shipped_decks
from danbo_tui.formats.decks.names import copy_name
from danbo_tui.formats.problems import BadFile
from danbo_tui.games import GAMES

USUAL_SECONDS = 30
LONGEST_SECONDS = 86_400


def improve_deck(
    context: Context,
    deck: Annotated[str, Argument(metavar="DECK")],
    against: Annotated[list[str] | None, Option(metavar="DECK...")] = None,
    seconds: Annotated[int | None, Option(metavar="N", min=1, max=LONGEST_SECONDS)] = None,
    games: Annotated[int | None, Option(metavar="N", min=1, max=10**9)] = None,
    swaps: Annotated[int | None, Option(metavar="N", min=1, max=99)] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    save: Annotated[bool, Option("--save")] = False,
    game: GameOption = None,
    json: Json = False,
) -> int:
    terminal: Terminal = context.obj
    say, given = terminal.say, find_deck(deck, game)
    opponents = [find_deck(each, given.game) for each in against] if against else shipped_decks(given.game)
    _check(terminal, [given, *opponents])
    most_swaps = swaps or GAMES[given.game].deck_size // 3
    request = Request(given, opponents, 1 if seed is None else seed, most_swaps=most_swaps)
    budget = Budget(seconds=seconds or (None if games else USUAL_SECONDS), games=games)
    report = _search(terminal, request, budget, jobs or cores())
    is_done = report.stage == "done"
    saved = _save(given, report) if save and is_done and report.swaps else None
    if json:
        terminal.show_json(as_data(request, report, saved, say.language))
    elif report.games:
        show_report(terminal, request, report)
    if not is_done:
        terminal.warn(say("improve.stopped", count=report.games))
    elif saved:
        terminal.warn(say("improve.saved", name=saved.name, file=saved.path))
    elif report.swaps and not json:
        terminal.warn(say("improve.not_saved"))
    return FINE if is_done else INTERRUPTED


def _check(terminal: Terminal, decks: list[DeckList]) -> None:
    """Warns of what the search can't take into account. Raises BadFile for a draft."""
    pool = load_pool(decks[0].game)
    terminal.report_skipped(pool.problems)
    if problems := [problem for deck in decks for problem in deck.problems]:
        raise BadFile(list(dict.fromkeys(problems)))
    terminal.report(dict.fromkeys(warning for deck in decks for warning in deck.warnings))
    if any(card.text for deck in decks for card in deck.held(pool)):
        terminal.warn(terminal.say("by_hand.bots"))


def _search(terminal: Terminal, request: Request, budget: Budget, jobs: int) -> Report:
    """The last report: as far as the search had come, if Ctrl+C is pressed."""
    say, bar, report = terminal.say, ProgressBar(terminal), first_report(request)
    with suppress(KeyboardInterrupt), closing(bar), closing(improve(request, budget, jobs)) as reports:
        for report in reports:
            stage = say(f"improve.stage.{report.stage}")
            bar.show(report.progress, say("improve.progress", stage=stage, count=report.games))
    return report


def _save(deck: DeckList, report: Report) -> DeckList:
    return save_deck(replace(deck, name=copy_name(deck.name), cards=report.cards, path=None, tier=None))
