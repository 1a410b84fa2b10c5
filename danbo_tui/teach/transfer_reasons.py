"""Facts about choosing a card for the `move` verb of either game."""

from collections.abc import Iterable, Iterator

from danbo_tui.core.effects import Transfer
from danbo_tui.core.moves import DONE
from danbo_tui.teach.proposal import Proposal
from danbo_tui.text.cards import effects_text


def facts(proposal: Proposal, consequences: Iterable[str]) -> Iterator[str]:
    """`consequences` are the game's own facts about what the choice sets off."""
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
