"""The reason that goes with a hint: facts about a move, read from the position."""

import re
from collections.abc import Callable, Iterator

from rich.cells import cell_len, set_cell_size

from danbo_tui.core.effects import Transfer
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.view import View
from danbo_tui.core.words import GameName
from danbo_tui.teach.advice import lbx_reasons, musume_reasons, transfer_reasons
from danbo_tui.teach.advice.plan import Plan
from danbo_tui.text.narrator import Narrator

WIDEST = 150
MOST_SENTENCES = 2

# Each gives facts that can stand alone, the most telling first.
_REASONS: dict[GameName, Callable[[Plan], Iterator[str]]] = {"lbx": lbx_reasons.facts, "musume": musume_reasons.facts}

_SENTENCE_END = re.compile(r"\.(?= |$)|。")


def why(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> str:
    """One or two sentences of at most 150 cells, about a legal move of the seat whose view this is."""
    plan = Plan(view, move, matchup, narrator)
    if view.question is None or view.viewer != view.question.seat or not _is_legal(plan):
        raise ValueError(f"`{move}` is not a legal move of this view's seat")
    facts = list(_REASONS[view.game](plan))
    if isinstance(view.question.effect, Transfer):
        facts = list(transfer_reasons.facts(plan, facts))
    reason = ""
    for fact in facts:
        longer = reason + narrator.say("word.space") + fact if reason else fact
        if cell_len(longer) <= WIDEST and len(_SENTENCE_END.findall(longer)) <= MOST_SENTENCES:
            reason = longer
    # Only very long card names leave nothing that fits.
    return reason or set_cell_size(facts[0], WIDEST - 3).rstrip() + "..."


def _is_legal(plan: Plan) -> bool:
    """A view may not list every way to pay."""
    if plan.move.kind == "function":
        return not plan.imagine().refusal(plan.seat, plan.move)
    return plan.move in plan.view.legal
