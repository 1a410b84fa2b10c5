"""Advice about a move: the reason that goes with a hint, and the exact odds of a gamble.

Both come from what the deciding player alone could know: both deck lists, never their order.
"""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len, set_cell_size

from danbo_tui.core.by_hand import is_stop
from danbo_tui.core.effects import Transfer
from danbo_tui.core.fields import ALL
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import CONCEDE, DONE, Move
from danbo_tui.core.view import View
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.proposal import Fact, Proposal
from danbo_tui.text.cards import effects_text
from danbo_tui.text.narrator import Narrator

WIDEST = 150
MOST_SENTENCES = 2

_SENTENCE_END = re.compile(r"\.(?= |$)|。")


def why(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> str:
    """One or two sentences of at most 150 cells, in favour of a legal move of the seat whose view this is."""
    return narrator.say("word.space").join(fact.text for fact in reasons(view, move, matchup, narrator))


def reasons(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> list[Fact]:
    """The facts that `why` is made of."""
    favourable = [fact for fact in facts_about(view, move, matchup, narrator) if not fact.against]
    favourable = favourable or [Fact("no_better", narrator.say("hint.no_better"))]
    chosen: list[Fact] = []
    for fact in favourable:
        longer = narrator.say("word.space").join(each.text for each in (*chosen, fact))
        if cell_len(longer) <= WIDEST and len(_SENTENCE_END.findall(longer)) <= MOST_SENTENCES:
            chosen.append(fact)
    return chosen or [favourable[0]._replace(text=_shortened(favourable[0].text))]


def _shortened(text: str) -> str:
    """The first sentences that fit. Only very long card names leave none."""
    starts = [text[: end.end()] for end in _SENTENCE_END.finditer(text)][:MOST_SENTENCES]
    fitting = [start for start in starts if cell_len(start) <= WIDEST]
    return fitting[-1] if fitting else set_cell_size(text, WIDEST - 3).rstrip() + "..."


def facts_about(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> list[Fact]:
    """All that can be said for and against a legal move of the seat whose view this is, the most telling first."""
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
    if is_stop(view.question):
        return [Fact("by_hand", narrator.say("by_hand.hint"))]
    facts = teaching.reasons(proposal)
    if move.kind == "option":
        return [*facts, proposal.fact("choice.option", text=narrator.move(move, view))]
    return list(_transfer_facts(proposal, facts) if isinstance(view.question.effect, Transfer) else facts)


def odds_text(view: View, move: Move, matchup: Matchup, narrator: Narrator) -> str | None:
    """One sentence of at most 76 cells. None unless `move` is a legal gamble and `view` is the deciding seat's."""
    if view.question is None or view.viewer != view.question.seat or move not in view.legal:
        return None
    teaching = TEACHING[view.game]
    return teaching.odds(Proposal(view, move, matchup, narrator, teaching.previewer))


def _transfer_facts(proposal: Proposal, consequences: Iterable[Fact]) -> Iterator[Fact]:
    """About a choice for either game's `move` verb. `consequences` are the game's own facts about what it sets off."""
    effect, owner, say = proposal.question.effect, proposal.question.owner(), proposal.narrator.say
    assert isinstance(effect, Transfer)
    whose = "you" if owner == proposal.seat else "opponent"
    source = say(f"card.zone.{whose}", zone=say(f"word.zone.{effect.source}"))
    if (stage := proposal.question.progress.stage) != "choose":
        yield (
            proposal.fact(f"choice.{stage}")
            if proposal.move == DONE
            else proposal.fact("choice.next", card=proposal.card.name)
        )
        return
    if proposal.move == DONE:
        yield proposal.fact("choice.none_fits" if len(proposal.view.legal) == 1 else "choice.stop", source=source)
        yield from consequences
        return
    to = say(f"card.zone.{whose}", zone=say("look.energy" if effect.to == "energy" else f"word.zone.{effect.to}"))
    yield proposal.fact("choice.moves", card=proposal.card.name, source=source, to=to)
    yield from consequences
    if effect.then and effect.amount != ALL and proposal.question.number > 1:
        yield proposal.fact("choice.towards", count=proposal.question.number - 1, text=effects_text(effect.then, say))
    held = (proposal.mine.hand or ()).count(proposal.card.id)
    if whose == "you" and effect.source == "hand" and held > 1:
        yield proposal.fact("choice.spare", count=held - 1)
    elif whose == "you" and effect.to == "hand" and not held:
        yield proposal.fact("choice.new")
    elif effect.to == "deck" != effect.source:
        yield proposal.fact(
            "choice.deck_grows", against=whose != "you", deck=to, count=proposal.view.sides[owner].deck_size + 1
        )
