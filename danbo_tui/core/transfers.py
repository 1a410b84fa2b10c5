"""The questions of `move` and `look` in both games: cards are chosen one at a time, unless there is no choice.

Whether a player is asked depends on public facts alone: of a hidden pile, only its size.
"""

from danbo_tui.core import looks, piles
from danbo_tui.core.effects import LookVerb, MoveVerb
from danbo_tui.core.events import ChoiceEnded, PickedAtRandom
from danbo_tui.core.fields import ALL
from danbo_tui.core.game import Game
from danbo_tui.core.moves import DONE, Move, Refusal, move_of
from danbo_tui.core.piles import at_hand, effect_of
from danbo_tui.core.steps import Step

HIDDEN = ("deck", "hand")


def start(game: Game, step: Step, effect: MoveVerb) -> None:
    hidden = effect.source in HIDDEN
    if effect.source == "deck":
        game.sides[step.owner()].forget_deck()
    _begin(game, step._replace(name="choose", seat=step.owner() if hidden else step.user, private=hidden))


def start_looking(game: Game, step: Step, effect: LookVerb) -> None:
    step = looks.show(game, step, effect)
    seen = len(at_hand(game, step))
    asks = not effect.is_automatic() if effect.amount else effect.rest == "top" and seen > 1
    if step.private and seen and not asks:
        # With nothing to choose, the cards still stay in sight until the player goes on.
        game.question = step._replace(progress=step.progress._replace(stage="look"))
    else:
        _begin(game, step)


def resume(game: Game, step: Step) -> None:
    """A look goes on, after a card that was taken has been attached."""
    _ask(game, looks.still_in_sight(game, step))


def legal(game: Game, step: Step) -> list[Move]:
    moves = [move_of("choose", card) for card in _options(game, step)]
    return [*moves, DONE] if _may_stop(game, step) else moves


def candidates(game: Game, step: Step) -> list[Move]:
    cards = () if step.progress.stage == "look" else sorted(set(at_hand(game, step)))
    return [*(move_of("choose", card) for card in cards), DONE]


def why_not(game: Game, step: Step, move: Move) -> Refusal | None:
    if move == DONE:
        return None if _may_stop(game, step) else Refusal(step.rule, "must_choose", step.card)
    return None if move.args[0] in _options(game, step) else Refusal(step.rule, "not_a_choice", step.card)


def answer(game: Game, step: Step, move: Move) -> None:
    stage = step.progress.stage
    if move != DONE:
        if stage == "order":
            looks.put_back(game, step, move.args[0])
        else:
            _take(game, step._replace(number=step.number - 1), [move.args[0]])
        return
    game.tell(ChoiceEnded(step.rule, step.seat, stage, source=step.card))
    if stage == "look":
        _begin(game, step._replace(progress=step.progress._replace(stage="choose")))
    elif stage == "choose":
        _finish(game, step)


def _begin(game: Game, step: Step) -> None:
    effect = effect_of(step)
    if not effect.is_automatic():
        _ask(game, step._replace(number=len(at_hand(game, step)) if effect.amount == ALL else effect.amount))
        return
    options = _options(game, step)
    cards = sorted(card for card in at_hand(game, step) if card in options)
    if effect.amount != ALL and cards:
        game.rng.shuffle(cards)
        del cards[effect.amount :]
        game.tell(PickedAtRandom(step.rule, step.owner(), len(cards), source=step.card))
    _take(game, step._replace(number=0), cards)


def _take(game: Game, step: Step, cards: list[str]) -> None:
    """Cards that a filter has picked are shown, since the other player may check that they fit."""
    effect = effect_of(step)
    if not (isinstance(effect, LookVerb) and effect.attaching(1)):
        face_down = not effect.is_picky() and piles.goes_face_down(step, effect.to)
        _ask(game, piles.carry(game, step, cards, effect.to, effect.where, face_down))
    elif cards:
        looks.attach(game, step, effect, cards)
    else:
        _finish(game, step)


def _ask(game: Game, step: Step) -> None:
    if step.number == 0 or not (at_hand(game, step) if step.private else _options(game, step)):
        _finish(game, step)
    elif not step.private and len(moves := legal(game, step)) == 1:
        answer(game, step, moves[0])
    else:
        game.question = step


def _finish(game: Game, step: Step) -> None:
    effect, moved = effect_of(step), step.progress.moved
    if effect.then or effect.each:
        game.queue(effect.sequel(moved), step.user, step.card, step.rule)
    searched = effect.source == "deck" and not isinstance(effect, LookVerb)
    if isinstance(effect, LookVerb):
        looks.put_away_rest(game, step, effect)
    if searched or (effect.where == "shuffled" and (moved or effect.is_automatic())):
        piles.shuffle(game, step)


def _options(game: Game, step: Step) -> list[str]:
    effect, cards = effect_of(step), sorted(set(at_hand(game, step)))
    if step.progress.stage != "choose":
        return cards if step.progress.stage == "order" else []
    if game.luck is not None and effect.is_picky():
        return cards if game.luck else []
    return [card for card in cards if effect.takes(game.cards[card])]


def _may_stop(game: Game, step: Step) -> bool:
    if step.paying:
        # Only a hand that has been made up, for a search or a forecast, can fall short.
        return not _options(game, step)
    effect = effect_of(step)
    return effect.optional or step.progress.stage != "choose" or (step.private and effect.is_picky())
