"""Taking cards from pile to pile for `move` and `look`, and keeping track of who knows them."""

from collections.abc import Sequence

from danbo_tui.core.effects import LookVerb, Transfer
from danbo_tui.core.events import CardMoved, MovedFaceDown, Shuffled
from danbo_tui.core.game import Game
from danbo_tui.core.sides import Knower, Side, SideView, knower
from danbo_tui.core.steps import Progress, Step


def effect_of(step: Step) -> Transfer:
    assert isinstance(step.effect, Transfer)
    return step.effect


def deck_span(step: Step) -> slice:
    """The part of the deck that is being searched, looked at or put in order."""
    stage, _, kept, depth = step.progress
    if stage == "order":
        return slice(depth - step.number, depth)
    return slice(kept, depth if isinstance(step.effect, LookVerb) else None)


def at_hand(game: Game, step: Step) -> list[str]:
    """A copy of the cards that the effect is working on."""
    side, source = game.sides[step.owner()], effect_of(step).source
    return side.deck[deck_span(step)] if source == "deck" else side.pile(source)[:]


def looked_at(side: SideView, step: Step) -> list[str]:
    """`at_hand` for a look, from the view of a player who can see them."""
    return side.deck()[deck_span(step)] if effect_of(step).source == "deck" else list(side.shown)


def chooser(step: Step) -> Knower:
    """Who sees the cards that are being chosen among."""
    return knower(step.seat if step.private else None, step.owner())


def goes_face_down(step: Step, to: str) -> bool:
    """Whether cards that go there can stay the chooser's secret."""
    effect = effect_of(step)
    if not step.private or (effect.source == "hand" and step.seat != step.owner()):
        return False
    return to == "deck" or (to == "hand" and isinstance(effect, LookVerb) and step.seat == step.owner())


def carry(game: Game, step: Step, cards: Sequence[str], to: str, where: str, face_down: bool) -> Step:
    """Moves some of the cards `at_hand`, and returns the step with them counted."""
    source, owner = effect_of(step).source, step.owner()
    side = game.sides[owner]
    for card in cards:
        if source == "deck":
            take_from_deck(side, step, card)
        elif source == "hand":
            (side.conceal if face_down else side.reveal)(card)
        else:
            side.pile(source).remove(card)
        if to == "deck":
            put_in_deck(side, card, 0 if where == "top" else len(side.deck), chooser(step) if face_down else "both")
        elif face_down:
            side.hand.append(card)
        else:
            side.put(card, to)
        stage, moved, kept, depth = step.progress
        stays = source == to and where == "top"
        step = step._replace(progress=Progress(stage, moved + 1, kept + stays, max(0, depth - (not stays))))
    if game.frames is not None:
        game.tell(
            MovedFaceDown(step.rule, step.seat, tuple(cards), len(cards), owner, source, to, where, source=step.card)
            if face_down
            else CardMoved(step.rule, owner, tuple(cards), source, to, where, source=step.card)
        )
    return step


def take_from_deck(side: Side, step: Step, card: str) -> None:
    span, knowers = deck_span(step), side.knowers()
    if isinstance(step.effect, LookVerb):
        # The other player can't tell which of them left, so they are no longer sure of any.
        knowers[span] = [chooser(step)] * len(knowers[span])
    place = side.deck.index(card, span.start)
    del side.deck[place], knowers[place]
    side.set_knowers(knowers)


def put_in_deck(side: Side, card: str, place: int, who: Knower) -> None:
    knowers = side.knowers()
    side.deck.insert(place, card)
    knowers.insert(place, who)
    side.set_knowers(knowers)


def shuffle(game: Game, step: Step) -> None:
    """Cards that the effect has taken from the deck to its top stay there."""
    side, kept = game.sides[step.owner()], step.progress.kept
    cards, knowers = side.deck[kept:], side.knowers()[:kept]
    game.rng.shuffle(cards)
    side.deck[kept:] = cards
    side.forget_deck()
    side.known_to = tuple(knowers)
    game.tell(Shuffled(step.rule, step.owner(), source=step.card))
