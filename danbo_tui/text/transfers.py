"""The words for `move` and `look`: on a card, and in the question that they ask."""

from collections.abc import Callable

from danbo_tui.core.effects import LookVerb, MoveVerb, Transfer
from danbo_tui.core.fields import ALL
from danbo_tui.core.steps import Step
from danbo_tui.core.transfers import HIDDEN
from danbo_tui.text.translator import Translator

Noun = Callable[[int], str]
"""The kind of card that an effect takes, for so many of them."""

SEVERAL = 2


def opponent_picks(effect: Transfer) -> bool:
    return isinstance(effect, MoveVerb) and effect.target == "opponent" and effect.source in HIDDEN


def transfer_clause(effect: Transfer, noun: Noun, say: Translator) -> str:
    if isinstance(effect, LookVerb):
        return _look(effect, noun, say)
    source = say(f"card.zone.{'their' if opponent_picks(effect) else effect.target}", zone=_zone(effect.source, say))
    # Nobody can check what a hand holds, so a pick of certain cards from it may be declined.
    return _moving(effect, noun, source, effect.source == "hand" and effect.is_picky(), say)


def _look(effect: LookVerb, noun: Noun, say: Translator) -> str:
    whose = say(f"card.zone.{effect.target}", zone=_zone(effect.source, say))
    steps = [say(f"look.{'reveal' if effect.reveal else 'at'}.{effect.source}", source=whose, count=effect.top)]
    is_one = effect.source == "deck" and effect.top == 1
    if effect.amount:
        among = say("look.among_one" if is_one else f"look.among.{effect.source}")
        steps.append(_moving(effect, noun, among, effect.is_picky() and not effect.reveal, say))
    if effect.rest != "stay":
        cards = say("look.the_rest" if effect.amount else "look.them", count=effect.top)
        steps.append(say(f"look.rest.{effect.rest}", cards=cards))
    return say("look.then").join(steps)


def _moving(effect: Transfer, noun: Noun, source: str, unchecked: bool, say: Translator) -> str:
    optional = effect.optional or (unchecked and not effect.is_automatic())
    count = SEVERAL if effect.amount == ALL else effect.amount
    if effect.amount == ALL:
        how_many = "any_number" if optional else "all"
    elif effect.is_automatic():
        how_many = "at_random"
    else:
        how_many = "up_to" if optional and count > 1 and not effect.then else "exactly"
    theirs = opponent_picks(effect)
    subject = "may" if optional and how_many == "exactly" else "they" if theirs else "you"
    cards = noun(count)
    if isinstance(effect, MoveVerb) and effect.source == "deck" and effect.to != "hand" and not effect.is_automatic():
        # Without this it would read as if the top cards were meant.
        cards = say("card.of_choice", noun=cards)
    route = _route(effect)
    key = say.first_known(f"card.move.{route}.{subject}", f"card.move.elsewhere.{subject}")
    if how_many == "all" and isinstance(effect, MoveVerb) and effect.source != "deck" and not effect.is_picky():
        key = say.first_known(f"card.move_pile.{route}.{subject}", key)
    clause = say(key, cards=say(f"card.{how_many}", count=count, noun=cards), source=source, to=_to(effect, say))
    return clause if subject == "you" else say(f"card.subject.{'opponent' if theirs else 'you'}", clause=clause)


def _route(effect: Transfer) -> str:
    """Where the cards go. `deck` is its bottom."""
    return effect.to if effect.where == "bottom" else effect.where


def _to(effect: Transfer, say: Translator) -> str:
    if effect.to == "energy":
        return say(f"look.unit.{effect.target}.{dict(effect)['unit']}")
    return say(f"card.zone.{'same' if effect.target == 'you' else 'their'}", zone=_zone(effect.to, say))


def _zone(zone: str, say: Translator) -> str:
    return say(f"word.zone.{zone}")


def card_choice(step: Step, effect: Transfer, say: Translator) -> str:
    """What the question asks to be chosen."""
    source = say(f"card.zone.{'you' if step.owner() == step.seat else 'opponent'}", zone=_zone(effect.source, say))
    if isinstance(effect, LookVerb) and effect.source == "deck":
        source = say("look.these")
    if say.knows(key := f"question.card.{_route(effect)}"):
        return say(key, source=source)
    return say("question.card.elsewhere", source=source, to=_zone(effect.to, say))


def cards_left(step: Step, effect: Transfer, say: Translator) -> str:
    """For the end of the question, where more than one card is to be chosen."""
    is_counted = step.progress.stage == "choose" and effect.amount not in (1, ALL)
    return say("question.left", count=step.number) if is_counted else ""
