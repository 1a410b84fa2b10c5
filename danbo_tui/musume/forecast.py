"""What a skill would deal, worked out by playing its effects on a copy of the game."""

from collections.abc import Sequence

from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.core.sums import Sum
from danbo_tui.core.view import Forecast
from danbo_tui.musume.conditions import holds
from danbo_tui.musume.damage import skill_damage
from danbo_tui.musume.effects import Judge, MoveCards, MusumeEffect
from danbo_tui.musume.resolve import RESOLVERS
from danbo_tui.musume.state import MAIN, Table


def forecast(game: Table, seat: Seat, number: int) -> Forecast | None:
    """None for a skill that prints no damage."""
    sure = _damage(game, seat, number, lucky=False)
    lucky = _damage(game, seat, number, lucky=True)
    return None if sure is None or lucky is None else Forecast(sure, lucky)


def _damage(game: Table, seat: Seat, number: int, lucky: bool) -> Sum | None:
    if game.sides[seat].units[MAIN].skills()[number - 1].effects:
        game = game.clone()
    user, target = game.sides[seat].units[MAIN], game.sides[other(seat)].units[MAIN]
    _suppose(game, seat, user.skill_source(number), user.skills()[number - 1].effects, lucky)
    return skill_damage(game, seat, number, user, target)


def _suppose(game: Table, seat: Seat, card: str, effects: Sequence[MusumeEffect], lucky: bool) -> None:
    """Hidden cards are never read: `lucky` stands in for them. A choice of unit is left unmade."""
    for effect in effects:
        if not all(holds(game, seat, condition) for condition in effect.conditions):
            continue
        step = Step("effect", seat, "M10", card=card, effect=effect, user=seat)
        if isinstance(effect, Judge):
            can_win = all(side.deck for side in game.sides)
            _suppose(game, seat, card, effect.win if lucky and can_win else effect.lose, lucky)
        elif isinstance(effect, MoveCards):
            enough = len(game.sides[step.owner()].pile(effect.source)) >= effect.amount
            if enough and (lucky or not (effect.optional or game.is_picky(effect))):
                _suppose(game, seat, card, effect.then, lucky)
        else:
            RESOLVERS[effect.do](game, step, effect)
