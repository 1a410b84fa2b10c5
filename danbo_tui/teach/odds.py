"""The exact odds of a gamble, from what the deciding player alone could know: both deck lists, never their order."""

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.view import View
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.proposal import Proposal
from danbo_tui.text.narrator import Narrator


def odds_text(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> str | None:
    """One sentence of at most 76 cells. None unless `move` is a legal gamble and `view` is the deciding seat's."""
    if view.question is None or view.viewer != view.question.seat or move not in view.legal:
        return None
    teaching = TEACHING[view.game]
    return teaching.odds(Proposal(view, move, matchup, narrator, teaching.previewer))
