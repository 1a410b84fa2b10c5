"""Advice about a move: the reason that goes with a hint, and the exact odds of a gamble.

Both come from what the deciding player alone could know: both deck lists, never their order.
"""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len, set_cell_size

from danbo_tui.core.effects import Transfer
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import CONCEDE, DONE, Move
from danbo_tui.core.view import View
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.proposal import Proposal
from danbo_tui.text.cards import effects_text
from danbo_tui.text.narrator import Narrator

WIDEST = 150
MOST_SENTENCES = 2

_SENTENCE_END = re.compile(r"\.(?= |$)|。")


def why(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> str:
    """One or two sentences of at most 150 cells, about a legal move of the seat whose view this is."""
    teaching = TEACHING[view.game]
    proposal = Proposal(view, move, matchup, narrator, teaching.previewer)
    # The engine is asked, because a view may not list every way to pay.
    if (
        not view.question
        or view.viewer != proposal.seat
        or move == CONCEDE
        or proposal.imagine().refusal(proposal.seat, move)
    ):
        raise ValueError(f"`{move}` is not a legal move of this view's seat")
    facts = list(teaching.reasons(proposal))
    if isinstance(view.question.effect, Transfer):
        facts = list(_transfer_facts(proposal, facts))
    reason = ""
    for fact in facts:
        longer = reason + narrator.say("word.space") + fact if reason else fact
        if cell_len(longer) <= WIDEST and len(_SENTENCE_END.findall(longer)) <= MOST_SENTENCES:
            reason = longer
    # Only very long card names leave nothing that fits.
    return reason or set_cell_size(facts[0], WIDEST - 3).rstrip() + "..."


def odds_text(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> str | None:
    """One sentence of at most 76 cells. None unless `move` is a legal gamble and `view` is the deciding seat's."""
    if view.question is None or view.viewer != view.question.seat or move not in view.legal:
        return None
    teaching = TEACHING[view.game]
    return teaching.odds(Proposal(view, move, matchup, narrator, teaching.previewer))


def _transfer_facts(proposal: Proposal, consequences: Iterable[str]) -> Iterator[str]:
    """About a choice for either game's `move` verb. `consequences` are the game's own facts about what it sets off."""
    effect, owner, say = proposal.question.effect, proposal.question.owner(), proposal.narrator.say
    assert isinstance(effect, Transfer)
    whose = "you" if owner == proposal.seat else "opponent"
    source = say(f"card.zone.{whose}", zone=say(f"word.zone.{effect.source}"))
    if proposal.move == DONE:
        yield proposal.say("choice.none_fits" if len(proposal.view.legal) == 1 else "choice.stop", source=source)
        yield from consequences
        return
    to = say(f"card.zone.{whose}", zone=say(f"word.zone.{effect.to}"))
    yield proposal.say("choice.moves", card=proposal.card.name, source=source, to=to)
    yield from consequences
    if effect.then and proposal.question.number > 1:
        yield proposal.say("choice.towards", count=proposal.question.number - 1, text=effects_text(effect.then, say))
    held = (proposal.mine.hand or ()).count(proposal.card.id)
    if whose == "you" and effect.source == "hand" and held > 1:
        yield proposal.say("choice.spare", count=held - 1)
    elif whose == "you" and effect.to == "hand" and not held:
        yield proposal.say("choice.new")
    elif effect.to == "deck":
        yield proposal.say("choice.deck_grows", deck=to, count=proposal.view.sides[owner].deck_size + 1)
