"""Carries out Soukou Musume card effects: one resolver for each verb in `effects.py`."""

from collections.abc import Callable
from typing import Any

from danbo_tui.core import transfers
from danbo_tui.core.events import Event
from danbo_tui.core.moves import PLACES, Move, Refusal, move_of
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.musume.conditions import applies, times
from danbo_tui.musume.effects import DamageBonus, Draw, Judge, MoveCards, MusumeEffect, Switch, UnitEffect
from danbo_tui.musume.judgement import judge
from danbo_tui.musume.state import Lasting, MusumeGame
from danbo_tui.musume.unit_effects import UNIT_RESOLVERS, places_in_reach


def resolve(game: MusumeGame, step: Step) -> None:
    effect = step.effect
    assert isinstance(effect, MusumeEffect)
    if applies(game, step.user, effect):
        RESOLVERS[effect.do](game, step, effect)
    elif step.rule == "M7" and game.frames is not None:
        # Said only of commands: a skill goes on to its damage anyway.
        game.tell(Event("unmet", step.rule, step.user, source=step.card))


def draw(game: MusumeGame, seat: Seat, count: int, rule: str, source: str | None = None) -> None:
    """A player who can't draw every card takes what is there, and loses (M15)."""
    drawn = game.sides[seat].draw(count)
    if drawn and game.frames is not None:
        game.tell(Event("drew", rule, seat, secret=drawn, amount=len(drawn), source=source, origin="deck"))
    if len(drawn) < count:
        game.finish(other(seat), "deck")


def _draw(game: MusumeGame, step: Step, effect: Draw) -> None:
    draw(game, step.owner(), effect.amount, step.rule, step.card)


def _damage_bonus(game: MusumeGame, step: Step, effect: DamageBonus) -> None:
    amount = effect.amount * times(game, step.user, effect.per)
    until, turn = (game.turn, "this") if effect.target == "you" else (game.turn + 1, "next")
    game.sides[step.owner()].bonuses += (Lasting("damage_bonus", until, step.card, amount),)
    if game.frames is not None:
        game.tell(Event("damage_bonus", step.rule, step.owner(), amount=amount, word=turn, source=step.card))


def _judge(game: MusumeGame, step: Step, effect: Judge) -> None:
    game.queue(effect.win if judge(game, step.user, step.card) else effect.lose, step.user, step.card, step.rule)


def _aim(game: MusumeGame, step: Step, effect: UnitEffect) -> None:
    places = _places(game, step)
    if len(places) > 1 and effect.unit in ("reserve", "any"):
        opponent_chooses = isinstance(effect, Switch) and effect.chooser == "opponent"
        game.question = step._replace(name="choose", seat=other(step.user) if opponent_chooses else step.user)
        return
    if not places:
        game.tell(Event("no_target", step.rule, step.user, source=step.card))
    for place in places:
        UNIT_RESOLVERS[effect.do](game, step, effect, place)


def _places(game: MusumeGame, step: Step) -> list[int]:
    assert isinstance(step.effect, UnitEffect)
    return places_in_reach(game.sides[step.owner()], step.effect)


def legal_choices(game: MusumeGame, step: Step) -> list[Move]:
    if isinstance(step.effect, MoveCards):
        return transfers.legal(game, step)
    return [move_of("choose", PLACES[place]) for place in _places(game, step)]


def choice_candidates(game: MusumeGame, step: Step) -> list[Move]:
    return transfers.candidates(game, step) if isinstance(step.effect, MoveCards) else legal_choices(game, step)


def why_not_choose(game: MusumeGame, step: Step, move: Move) -> Refusal | None:
    if isinstance(step.effect, MoveCards):
        return transfers.why_not(game, step, move)
    if move in legal_choices(game, step):
        return None
    return Refusal(step.rule, "must_choose" if move.kind == "done" else "not_a_choice", step.card)


def answer_choice(game: MusumeGame, step: Step, move: Move) -> None:
    if isinstance(step.effect, UnitEffect):
        UNIT_RESOLVERS[step.effect.do](game, step, step.effect, PLACES.index(move.args[0]))
    else:
        transfers.answer(game, step, move)


RESOLVERS: dict[str, Callable[[MusumeGame, Step, Any], None]] = {
    "draw": _draw,
    "damage_bonus": _damage_bonus,
    "judge": _judge,
    "move": transfers.start,
    **dict.fromkeys(UNIT_RESOLVERS, _aim),
}
