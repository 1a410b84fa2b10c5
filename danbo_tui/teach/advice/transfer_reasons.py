"""Facts about choosing a card for the `move` verb of either game."""

from collections.abc import Iterable, Iterator

from danbo_tui.core.effects import Transfer
from danbo_tui.core.moves import DONE
from danbo_tui.teach.advice.plan import Plan
from danbo_tui.text.cards import effects_text


def facts(plan: Plan, consequences: Iterable[str]) -> Iterator[str]:
    """`consequences` are the game's own facts about what the choice sets off."""
    effect, say = plan.question.effect, plan.narrator.say
    assert isinstance(effect, Transfer)
    whose = "you" if plan.question.owner() == plan.seat else "opponent"
    source = say(f"card.zone.{whose}", zone=say(f"word.zone.{effect.source}"))
    if plan.move == DONE:
        yield plan.say("choice.none_fits" if len(plan.view.legal) == 1 else "choice.stop", source=source)
        yield from consequences
        return
    to = say(f"card.zone.{whose}", zone=say(f"word.zone.{effect.to}"))
    yield plan.say("choice.moves", card=plan.card.name, source=source, to=to)
    yield from consequences
    if effect.then and plan.question.number > 1:
        yield plan.say("choice.towards", count=plan.question.number - 1, text=effects_text(effect.then, say))
    held = plan.mine.hand.count(plan.card.id)
    if whose == "you" and effect.source == "hand" and held > 1:
        yield plan.say("choice.spare", count=held - 1)
    elif whose == "you" and effect.to == "hand" and not held:
        yield plan.say("choice.new")
    elif effect.to == "deck":
        yield plan.say("choice.deck_grows", deck=to, count=plan.view.sides[plan.question.owner()].deck_size + 1)
