"""`danbo deck`: the installed decks, and how a list reads."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from rich.cells import cell_len, set_cell_size
from typer import Argument, Context

from danbo_tui.cli.parameters import GameOption, Json, OptionalGame
from danbo_tui.cli.terminal import FAILED, FINE, Terminal
from danbo_tui.formats.cards.pool import skipped_sets
from danbo_tui.formats.decks.decks import deck_text, find_deck, list_decks, own_decks
from danbo_tui.formats.decks.sharing import export_deck, sharing_advice
from danbo_tui.formats.problems import BadFile


def list_all(context: Context, game: OptionalGame = None, json: Json = False) -> int:
    terminal: Terminal = context.obj
    own, skipped = own_decks()
    say, decks = terminal.say, list_decks(game, own)
    names = [deck.name.in_language(say.language) for deck in decks]
    if json:
        tiers = ({"tier": deck.tier} if deck.tier else {} for deck in decks)
        rows = zip(names, decks, tiers, strict=True)
        terminal.show_json([{"name": name, "game": deck.game, **tier} for name, deck, tier in rows])
    else:
        width = max(map(cell_len, names), default=0)
        for name, deck in zip(names, decks, strict=True):
            plan = deck.plan.in_language(say.language) if deck.plan else ""
            plan = deck.warnings[0].cause(say) if deck.warnings else plan
            note = say("cli.deck_list.draft", problem=deck.problems[0].cause(say)) if deck.problems else plan
            terminal.show(f"{deck.game:<6}  {set_cell_size(name, width)}  {note}".rstrip())
    terminal.report_skipped(skipped_sets(game))
    terminal.report_skipped(skipped)
    return FINE


def show(
    context: Context,
    deck: Annotated[str, Argument(metavar="DECK")],
    game: GameOption = None,
    json: Json = False,
) -> int:
    terminal: Terminal = context.obj
    say, found = terminal.say, find_deck(deck, game)
    if json:
        name, problems = found.name.in_language(say.language), [problem.text(say) for problem in found.problems]
        terminal.show_json({"name": name, "game": found.game, "cards": found.cards, "problems": problems})
    else:
        terminal.show(deck_text(replace(found, warnings=()), say.language).replace("\t", " ").rstrip())
    terminal.report_skipped(skipped_sets(game))
    terminal.report([*found.problems, *found.warnings])
    return FAILED if found.problems else FINE


def export(
    context: Context,
    deck: Annotated[str, Argument(metavar="DECK")],
    file: Annotated[Path | None, Argument(metavar="FILE", readable=False)] = None,
    game: GameOption = None,
) -> int:
    terminal: Terminal = context.obj
    say, found = terminal.say, find_deck(deck, game)
    terminal.report(found.warnings)
    if found.problems:
        terminal.report_skipped(skipped_sets(found.game))
        raise BadFile(found.problems)
    try:
        path = export_deck(found, say.language, file)
    except FileExistsError as error:
        terminal.warn(say("cli.cards_new.exists", file=error.filename))
        return FAILED
    print(path)
    terminal.warn(sharing_advice(found, path, say))
    return FINE
