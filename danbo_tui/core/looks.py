"""What only `look` does: showing cards, handing them on to the table, and putting back the rest."""

from danbo_tui.core import piles
from danbo_tui.core.effects import LookVerb
from danbo_tui.core.events import HandRevealed, LookedAtDeck, LookedAtHand, PickedToAttach, PutBack, TopRevealed
from danbo_tui.core.game import Game
from danbo_tui.core.steps import Progress, Step


def show(game: Game, step: Step, effect: LookVerb) -> Step:
    """Lets the user or both players see the cards, and returns the step in which the user deals with them."""
    owner, rule = step.owner(), step.rule
    side = game.sides[owner]
    step = step._replace(name="choose", seat=step.user, private=not effect.reveal)
    if effect.source == "hand":
        side.show_hand()
        game.tell(
            HandRevealed(rule, owner, side.shown, source=step.card)
            if effect.reveal
            else LookedAtHand(rule, step.user, side.shown, len(side.shown), source=step.card)
        )
        return step
    cards, knowers, who = tuple(side.deck[: effect.top]), side.knowers(), piles.chooser(step)
    for place in range(len(cards)):
        knowers[place] = who if knowers[place] in ("nobody", who) else "both"
    side.set_knowers(knowers)
    game.tell(
        TopRevealed(rule, owner, cards, source=step.card)
        if effect.reveal
        else LookedAtDeck(rule, step.user, cards, len(cards), owner, source=step.card)
    )
    return step._replace(progress=Progress(depth=len(cards)))


def attach(game: Game, step: Step, effect: LookVerb, cards: list[str]) -> None:
    """Lays cards on top of the deck for the effect that attaches them. The look goes on after that effect."""
    side, attaching = game.sides[step.owner()], effect.attaching(len(cards))
    assert attaching is not None
    for card in cards:
        piles.take_from_deck(side, step, card)
        piles.put_in_deck(side, card, 0, "both" if effect.is_picky() else piles.chooser(step))
    game.tell(PickedToAttach(step.rule, step.seat, tuple(cards), len(cards), source=step.card))
    if effect.is_picky() and not effect.reveal:
        game.tell(TopRevealed(step.rule, step.owner(), tuple(cards), source=step.card))
    progress = Progress(moved=step.progress.moved + len(cards), depth=step.progress.depth - len(cards))
    game.agenda.append(step._replace(progress=progress))
    game.queue([attaching], step.user, step.card, step.rule)


def still_in_sight(game: Game, step: Step) -> Step:
    """Whatever happened in between may have drawn or shuffled away cards that were being looked at."""
    side = game.sides[step.owner()]
    depth = min(step.progress.depth, len(side.deck), *side.unknown_places(piles.chooser(step)))
    return step._replace(progress=step.progress._replace(depth=depth))


def put_away_rest(game: Game, step: Step, effect: LookVerb) -> None:
    rest = piles.at_hand(game, step)
    if effect.rest == "shuffled":
        piles.shuffle(game, step)
    elif effect.rest == "top":
        ordering = step.progress._replace(stage="order")
        ask_for_order(game, step._replace(private=True, number=len(rest), progress=ordering))
    elif effect.rest != "stay" and rest:
        to = "deck" if effect.rest == "bottom" else effect.rest
        piles.carry(game, step, rest, to, "bottom", piles.goes_face_down(step, to))


def ask_for_order(game: Game, step: Step) -> None:
    """The order is chosen in private, even for cards that were revealed."""
    if step.number > 1:
        game.question = step


def put_back(game: Game, step: Step, card: str) -> None:
    """The chosen card goes above the others that have yet to be put in order."""
    side, place = game.sides[step.owner()], piles.deck_span(step).start
    piles.take_from_deck(side, step, card)
    piles.put_in_deck(side, card, place, piles.chooser(step))
    game.tell(PutBack(step.rule, step.seat, (card,), 1, place + 1, source=step.card))
    ask_for_order(game, step._replace(number=step.number - 1))
