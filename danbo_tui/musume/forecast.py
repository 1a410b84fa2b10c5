"""What a skill would deal, worked out by playing its effects on a copy of the game."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.core.sums import Sum
from danbo_tui.core.view import Forecast
from danbo_tui.musume.conditions import applies
from danbo_tui.musume.damage import skill_damage
from danbo_tui.musume.effects import Judge, MoveCards, MusumeEffect
from danbo_tui.musume.resolve import RESOLVERS, answer_choice
from danbo_tui.musume.state import MAIN, MusumeGame

# Choices of unit multiply. No sensible card comes near this many ways to go.
MOST_WAYS = 125

_TOTAL = attrgetter("total")


def forecast(game: MusumeGame, seat: Seat, number: int) -> Forecast | None:
    """None for a skill that prints no damage."""
    user, target = game.sides[seat].units[MAIN], game.sides[other(seat)].units[MAIN]
    plain = skill_damage(game, seat, number, user, target)
    if plain is None:
        return None
    if not user.skills()[number - 1].effects:
        return Forecast(plain, plain)
    sure, lucky = (islice(_damages(game, seat, number, lucky), MOST_WAYS) for lucky in (False, True))
    return Forecast(min(sure, key=_TOTAL), max(lucky, key=_TOTAL))


def _damages(game: MusumeGame, seat: Seat, number: int, lucky: bool) -> Iterator[Sum]:
    game = game.clone()
    user = game.sides[seat].units[MAIN]
    user.fighting = game.sides[other(seat)].units[MAIN].fighting = True
    for after in _suppose(game, seat, user.skill_source(number), user.skills()[number - 1].effects, lucky):
        (_, user), (_, target) = after.sides[seat].fighter(), after.sides[other(seat)].fighter()
        if damage := skill_damage(after, seat, number, user, target):
            yield damage


def _suppose(
    game: MusumeGame, seat: Seat, card: str, effects: tuple[MusumeEffect, ...], lucky: bool
) -> Iterator[MusumeGame]:
    """The game after `effects`, once for each choice of units. Hidden cards are never read: `lucky` stands in."""
    while effects:
        effect, effects = effects[0], effects[1:]
        if not applies(game, seat, effect):
            continue
        step = Step("effect", seat, "M10", card=card, effect=effect, user=seat)
        if isinstance(effect, Judge):
            can_win = all(side.deck for side in game.sides)
            effects = (effect.win if lucky and can_win else effect.lose) + effects
        elif isinstance(effect, MoveCards):
            if lucky or not (effect.optional or game.is_picky(effect)):
                effects = _move_any(game, step, effect) + effects
        else:
            game.question = None
            RESOLVERS[effect.do](game, step, effect)
            if choices := game.legal_moves():
                for choice in choices:
                    chosen = game.clone()
                    answer_choice(chosen, step, choice)
                    yield from _suppose(chosen, seat, card, effects, lucky)
                return
    yield game


def _move_any(game: MusumeGame, step: Step, effect: MoveCards) -> tuple[MusumeEffect, ...]:
    """Moves whichever cards come first, since conditions only count them. Returns the effects that follow."""
    side = game.sides[step.owner()]
    moved = side.pile(effect.source)[: effect.amount]
    del side.pile(effect.source)[: effect.amount]
    side.pile(effect.to).extend(moved)
    return effect.then if len(moved) == effect.amount else ()
