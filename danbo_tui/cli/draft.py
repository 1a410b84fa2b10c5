"""`danbo draft`: a draft for two, and then its match."""

import sys
from typing import Annotated

from typer import Context, Option

from danbo_tui.cli.parameters import BestOf, Bot, Coach, FirstSeat, Game, OpenHands, Plain, PlayerName, Seed
from danbo_tui.cli.starting import game_options, seat_players
from danbo_tui.cli.terminal import FAILED, Terminal, WrongUsage
from danbo_tui.core.seats import seat_named
from danbo_tui.draft.dealing import deal
from danbo_tui.draft.files import DraftFile
from danbo_tui.draft.model import DraftSetup
from danbo_tui.draft.pool import draft_pool, installed_cards, own_cards_fault
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.hotseat.record import fresh_seed

Refused = Annotated[str | None, Option(hidden=True)]
"""An option of `play`, taken only to say why a draft has no use for it."""


def draft(
    context: Context,
    game: Game,
    p1: PlayerName = None,
    p2: PlayerName = None,
    first: FirstSeat = None,
    seed: Seed = None,
    bot: Bot = None,
    coach: Coach = False,
    open_hands: OpenHands = False,
    best_of: BestOf = 1,
    own_cards: Annotated[bool, Option("--own-cards")] = False,
    plain: Plain = False,
    deck1: Refused = None,
    deck2: Refused = None,
    scenario: Annotated[str | None, Option("--from", hidden=True)] = None,
) -> int:
    terminal: Terminal = context.obj
    say = terminal.say
    for option, given in (("--deck1", deck1), ("--deck2", deck2), ("--from", scenario)):
        if given is not None:
            raise WrongUsage(say("draft.no_decks", option=option))
    players, options = seat_players(terminal, p1, p2, bot), game_options(terminal, bot, coach, open_hands, best_of)
    seed = fresh_seed() if seed is None else seed
    setup = DraftSetup(game, players, seed, options, seat_named(first) if first else None)
    if own_cards:
        terminal.report_skipped(load_pool(game).problems)
        if (fault := own_cards_fault(game, say)) and not _agrees_to_top_up(terminal, setup, fault):
            return FAILED
    dealt = deal(setup, draft_pool(setup, own_cards))
    if bot and any(card.text for card in dealt.cards.values()):
        terminal.warn(say("by_hand.bots"))
    return start_draft(terminal, DraftFile(dealt), plain)


def _agrees_to_top_up(terminal: Terminal, setup: DraftSetup, fault: str) -> bool:
    """Only someone at the keyboard is asked, so that a script never drafts other cards than it asked for."""
    from danbo_tui.plain.asking import ask
    from danbo_tui.plain.console import Console, Leaving

    say = terminal.say
    terminal.warn(fault, say("draft.pool.advice"), say("draft.pool.without"))
    if not (sys.stdin.isatty() and installed_cards(setup.game, own=True)):
        return False
    answers = [(say("draft.pool.top_up"), True), (say("app.cancel"), False)]
    try:
        return ask(Console(terminal.ascii), say, say("draft.pool.question"), answers)
    except Leaving:
        return False


def start_draft(terminal: Terminal, file: DraftFile, plain: bool) -> int:
    """Returns the exit status."""
    if plain:
        from danbo_tui.plain.draft import draft_plain

        return draft_plain(file, terminal.say, terminal.ascii)
    from danbo_tui.ui.screens.draft.screen import draft_screen

    return terminal.launch(lambda: draft_screen(file))
