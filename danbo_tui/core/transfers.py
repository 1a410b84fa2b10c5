"""The `move` verb of both games: choosing cards, one at a time, to go from one zone to another."""

from danbo_tui.core.effects import Transfer
from danbo_tui.core.events import CardMoved, ChoiceEnded, Shuffled
from danbo_tui.core.game import Game
from danbo_tui.core.moves import DONE, Move, Refusal, move_of
from danbo_tui.core.steps import Step

HIDDEN = ("deck", "hand")


def start(game: Game, step: Step, effect: Transfer) -> None:
    hidden = effect.source in HIDDEN
    if effect.source == "deck":
        game.sides[step.owner()].bottom = 0
    _ask(
        game,
        step._replace(name="choose", seat=step.owner() if hidden else step.user, private=hidden, number=effect.amount),
    )


def legal(game: Game, step: Step) -> list[Move]:
    moves = [move_of("choose", card) for card in _options(game, step)]
    return [*moves, DONE] if _may_stop(game, step) else moves


def candidates(game: Game, step: Step) -> list[Move]:
    return [*(move_of("choose", card) for card in sorted(set(_pile(game, step)))), DONE]


def why_not(game: Game, step: Step, move: Move) -> Refusal | None:
    if move == DONE:
        return None if _may_stop(game, step) else Refusal(step.rule, "must_choose", step.card)
    return None if move.args[0] in _options(game, step) else Refusal(step.rule, "not_a_choice", step.card)


def answer(game: Game, step: Step, move: Move) -> None:
    if move == DONE:
        game.tell(ChoiceEnded(step.rule, step.seat, source=step.card))
        _finish(game, step)
        return
    effect, owner, card = _effect(step), step.owner(), move.args[0]
    side = game.sides[owner]
    if effect.source == "hand":
        side.reveal(card)
    else:
        side.pile(effect.source).remove(card)
    side.put(card, effect.to)
    if game.frames is not None:
        game.tell(CardMoved(step.rule, owner, (card,), effect.source, effect.to, source=step.card))
    _ask(game, step._replace(number=step.number - 1))


def _ask(game: Game, step: Step) -> None:
    """Whether the player is asked depends on public facts alone: of a hidden pile, only its size."""
    if step.number == 0 or not (_pile(game, step) if step.private else _options(game, step)):
        _finish(game, step)
    elif not step.private and len(moves := legal(game, step)) == 1:
        answer(game, step, moves[0])
    else:
        game.question = step


def _finish(game: Game, step: Step) -> None:
    effect = _effect(step)
    if effect.source == "deck":
        game.rng.shuffle(_pile(game, step))
        game.tell(Shuffled(step.rule, step.owner(), source=step.card))
    if step.number == 0:
        game.queue(effect.then, step.user, step.card, step.rule)


def _effect(step: Step) -> Transfer:
    assert isinstance(step.effect, Transfer)
    return step.effect


def _pile(game: Game, step: Step) -> list[str]:
    return game.sides[step.owner()].pile(_effect(step).source)


def _options(game: Game, step: Step) -> list[str]:
    effect, cards = _effect(step), sorted(set(_pile(game, step)))
    if game.luck is not None and effect.is_picky():
        return cards if game.luck else []
    return [card for card in cards if effect.takes(game.cards[card])]


def _may_stop(game: Game, step: Step) -> bool:
    if step.paying:
        # Only a hand that has been made up, for a search or a forecast, can fall short.
        return not _options(game, step)
    return _effect(step).optional or (step.private and _effect(step).is_picky())
