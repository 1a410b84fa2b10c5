"""The reason that goes with a hint: facts about a move, read from the position."""

import re

from rich.cells import cell_len, set_cell_size

from danbo_tui.core.effects import Transfer
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import CONCEDE, Move
from danbo_tui.core.view import View
from danbo_tui.teach import transfer_reasons
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.proposal import Proposal
from danbo_tui.text.narrator import Narrator

WIDEST = 150
MOST_SENTENCES = 2

_SENTENCE_END = re.compile(r"\.(?= |$)|。")


def why(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> str:
    """One or two sentences of at most 150 cells, about a legal move of the seat whose view this is."""
    teaching = TEACHING[view.game]
    proposal = Proposal(view, move, matchup, narrator, teaching.previewer)
    if view.question is None or view.viewer != view.question.seat or not _is_legal(proposal):
        raise ValueError(f"`{move}` is not a legal move of this view's seat")
    facts = list(teaching.reasons(proposal))
    if isinstance(view.question.effect, Transfer):
        facts = list(transfer_reasons.facts(proposal, facts))
    reason = ""
    for fact in facts:
        longer = reason + narrator.say("word.space") + fact if reason else fact
        if cell_len(longer) <= WIDEST and len(_SENTENCE_END.findall(longer)) <= MOST_SENTENCES:
            reason = longer
    # Only very long card names leave nothing that fits.
    return reason or set_cell_size(facts[0], WIDEST - 3).rstrip() + "..."


def _is_legal(proposal: Proposal) -> bool:
    """The engine is asked, because a view may not list every way to pay."""
    return proposal.move != CONCEDE and not proposal.imagine().refusal(proposal.seat, proposal.move)
