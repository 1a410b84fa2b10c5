"""The exact odds of a gamble, from what the deciding player alone could know: both deck lists, never their order."""

from collections.abc import Callable

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.view import View
from danbo_tui.core.words import GameName
from danbo_tui.teach.advice import lbx_odds, musume_odds
from danbo_tui.teach.advice.plan import Plan
from danbo_tui.text.narrator import Narrator

_ODDS: dict[GameName, Callable[[Plan], str | None]] = {"lbx": lbx_odds.sentence, "musume": musume_odds.sentence}


def odds_text(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> str | None:
    """One sentence of at most 76 cells. None unless `move` is a legal gamble and `view` is the deciding seat's."""
    if view.question is None or view.viewer != view.question.seat or move not in view.legal:
        return None
    return _ODDS[view.game](Plan(view, move, matchup, narrator))
