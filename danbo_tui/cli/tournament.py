"""`danbo tournament`: one player's way up the ladder of rivals."""

from functools import partial

from typer import Context

from danbo_tui.cli.parameters import DeckName, Game, Plain, PlayerName
from danbo_tui.cli.starting import player_name
from danbo_tui.cli.terminal import Terminal
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import playable_decks


def tournament(
    context: Context, game: Game, p1: PlayerName = None, deck1: DeckName = None, plain: Plain = False
) -> int:
    terminal: Terminal = context.obj
    player, deck = player_name(terminal, 1, p1), None
    terminal.report_skipped(load_pool(game).problems)
    if deck1:
        deck, _ = playable_decks(game, deck1, None)
        terminal.report(deck.warnings)
    if plain:
        from danbo_tui.plain.tournament import tournament_plain

        return tournament_plain(game, player, deck, terminal.say, terminal.ascii)
    from danbo_tui.ui.screens.tournament.screen import TournamentScreen

    return terminal.launch(partial(TournamentScreen, game, player if p1 else None, deck))
