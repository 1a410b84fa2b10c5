"""Carries out LBX card effects: one resolver for each verb in `effects.py`."""

from collections.abc import Callable
from typing import Any

from danbo_tui.core import transfers
from danbo_tui.core.cards import within
from danbo_tui.core.events import Event
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.core.sums import Term
from danbo_tui.lbx.cards import fits
from danbo_tui.lbx.effects import Bonus, Condition, Draw, LbxEffect, Mill, Per, Seal, SureAction
from danbo_tui.lbx.state import Change, LbxGame, Stat


def resolve(game: LbxGame, step: Step) -> None:
    effect = step.effect
    assert isinstance(effect, LbxEffect)
    if applies(game, step.user, effect):
        RESOLVERS[effect.do](game, step, effect)
    elif step.rule == "L10" and game.frames is not None:
        # Said only of what a player chose to use: a trigger that doesn't apply is no news.
        game.tell(Event("unmet", step.rule, step.user, source=step.card))


def applies(game: LbxGame, user: Seat, effect: LbxEffect) -> bool:
    return not effect.conditions or all(holds(game, user, condition) for condition in effect.conditions)


def holds(game: LbxGame, user: Seat, condition: Condition) -> bool:
    seat = user if condition.who == "you" else other(user)
    side, opponent = game.sides[seat], game.sides[other(seat)]
    return (
        (condition.lbx is None or (side.battle is not None and fits(side.battle, condition.lbx)))
        and condition.first in (None, seat == game.first)
        and (condition.behind is None or condition.behind == (side.ap() < opponent.ap()))
        and condition.function in (None, side.used_function)
        and (condition.action is None or condition.action == side.action_result())
        and within(condition.deck, len(side.deck))
        and within(condition.hand, len(side.hand))
        and within(condition.level, len(side.level))
        and within(condition.chance, len(side.chance))
        and within(condition.trash, len(side.trash))
    )


def times(game: LbxGame, user: Seat, per: Per | None) -> int:
    if per is None:
        return 1
    pile = game.sides[user if per.who == "you" else other(user)].pile(per.count)
    count = sum(fits(game.cards[card], per.card) for card in pile)
    return count if per.max is None else min(count, per.max)


def draw(game: LbxGame, seat: Seat, count: int, rule: str, source: str | None = None) -> None:
    drawn = game.sides[seat].draw(count)
    if game.frames is not None:
        kind = "drew" if drawn or not count else "no_draw"
        game.tell(Event(kind, rule, seat, secret=drawn, amount=len(drawn), source=source, origin="deck"))


def _draw(game: LbxGame, step: Step, effect: Draw) -> None:
    draw(game, step.owner(), effect.amount, step.rule, step.card)


def _bonus(game: LbxGame, step: Step, effect: Bonus) -> None:
    stat: Stat = "ap" if effect.do == "ap_bonus" else "damage"
    amount = effect.amount * times(game, step.user, effect.per)
    side = game.sides[step.owner()]
    if effect.turn == "next":
        side.next_turn += (Change(stat, Term("effect", amount, "L12", step.card)),)
    else:
        side.changes += (Change(stat, Term("effect", amount, step.rule, step.card)),)
    if game.frames is not None:
        game.tell(Event(effect.do, step.rule, step.owner(), amount=amount, word=effect.turn, source=step.card))


def _mill(game: LbxGame, step: Step, effect: Mill) -> None:
    side = game.sides[step.owner()]
    trashed = side.take_top(effect.amount)
    side.trash += trashed
    game.tell(Event("milled", step.rule, step.owner(), trashed, amount=len(trashed), source=step.card, origin="deck"))


def _sure_action(game: LbxGame, step: Step, effect: SureAction) -> None:
    game.sides[step.owner()].every_attribute = True
    game.tell(Event("sure_action", step.rule, step.owner(), source=step.card))


def _seal(game: LbxGame, step: Step, effect: Seal) -> None:
    game.sides[step.owner()].sealed += (effect.what,)
    game.tell(Event("sealed", step.rule, step.owner(), word=effect.what, source=step.card))


RESOLVERS: dict[str, Callable[[LbxGame, Step, Any], None]] = {
    "draw": _draw,
    "ap_bonus": _bonus,
    "damage_bonus": _bonus,
    "mill": _mill,
    "sure_action": _sure_action,
    "seal": _seal,
    "move": transfers.start,
}
