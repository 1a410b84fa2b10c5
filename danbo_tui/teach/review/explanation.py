"""Why the better move is better, and the rule that a decision turns on."""

from danbo_tui.core.game import Matchup
from danbo_tui.core.view import View
from danbo_tui.teach.hints import why
from danbo_tui.teach.review.games import REVIEWS
from danbo_tui.teach.review.judge import Judgement
from danbo_tui.text.narrator import Narrator


def explain(view: View, judgement: Judgement, matchup: Matchup, narrator: Narrator) -> str:
    """Facts from the position that speak for the best move, in at most 150 cells. `view` is the one that was judged."""
    return why(view, judgement.best, matchup, narrator)


def rule_of(view: View, judgement: Judgement) -> str:
    """The number of the rule that the decision turns on, such as `L9`."""
    assert view.question is not None
    review, best, played = REVIEWS[view.game], judgement.best.kind, judgement.played.kind
    if best == played and best in review.rules_within:
        return review.rules_within[best]
    return review.rules.get(best) or review.rules.get(played) or view.question.rule
