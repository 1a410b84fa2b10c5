"""Asking for odds and hints as the app does: with the deciding seat's view."""

from danbo_tui.core.moves import read_move
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.proposal import Proposal
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator


def asking(game, move, language="en"):
    """The arguments of `odds_text` and `why`."""
    narrator = Narrator(Translator(language), game.cards, ("One", "Two"))
    return game.view(game.question.seat), read_move(str(move)), game.matchup, narrator


def proposing(game, move):
    return Proposal(*asking(game, move), TEACHING[game.name].previewer)
