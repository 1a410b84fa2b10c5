"""What a skill would deal, worked out by running the real rules on a clone whose luck is fixed."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from danbo_tui.core.costs import Branching
from danbo_tui.core.moves import DONE
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.sums import Sum, Term
from danbo_tui.core.view import Forecast
from danbo_tui.musume.ailments import confusion
from danbo_tui.musume.damage import skill_damage
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.state import MAIN, MusumeGame
from danbo_tui.musume.steps import declare_skill

# Choices of unit multiply. No sensible card comes near this many ways to go.
MOST_WAYS = 125

_TOTAL = attrgetter("total")


def forecast(game: MusumeGame, seat: Seat, number: int) -> Forecast | None:
    """None for a skill that prints no damage."""
    user, target = game.sides[seat].units[MAIN], game.sides[other(seat)].units[MAIN]
    plain = skill_damage(game, seat, number, user, target)
    if plain is None:
        return None
    least = most = plain
    skill = user.skills()[number - 1]
    if skill.effects or skill.pay:
        sure, lucky = (islice(_damages(game, seat, number, lucky, plain), MOST_WAYS) for lucky in (False, True))
        least, most = min(sure, key=_TOTAL), max(lucky, key=_TOTAL)
    if least.total and (ailment := confusion(user)):
        least = least.then(Term("confusion", 0, "M12", ailment.card, times=True))
    return Forecast(least, most)


def total_damage(game: MusumeGame, seat: Seat, number: int, lucky: bool) -> int:
    """All that a skill would put on the opposing main unit, its effects' damage too, with units chosen for the most."""
    user, target = game.sides[seat].units[MAIN], game.sides[other(seat)].units[MAIN]
    skill = user.skills()[number - 1]
    if not lucky and confusion(user):
        return 0
    if not (skill.effects or skill.after or skill.pay):
        damage = skill_damage(game, seat, number, user, target)
        return damage.total if damage else 0
    ways = islice(_run_to("check_wrecks", _declared(game, seat, number, lucky)), MOST_WAYS)
    targets = filter(None, (after.sides[other(seat)].fighter() for after in ways))
    return max([0, *(struck.damage - target.damage for _, struck in targets)])


def _declared(game: MusumeGame, seat: Seat, number: int, lucky: bool) -> MusumeGame:
    game = game.clone()
    game.question, game.luck = None, lucky
    declare_skill(game, seat, (str(number),))
    return game


def _damages(game: MusumeGame, seat: Seat, number: int, lucky: bool, plain: Sum) -> Iterator[Sum]:
    no_strike = plain.then(Term("no_strike", 0, "M11", times=True))
    for after in _run_to("strike", _declared(game, seat, number, lucky)):
        user, target = after.sides[seat].fighter(), after.sides[other(seat)].fighter()
        yield (user and target and skill_damage(after, seat, number, user[1], target[1])) or no_strike


def _run_to(name: str, game: MusumeGame) -> Iterator[MusumeGame]:
    """The game just before the step of this name, once for each choice of units and options."""
    while game.question or (game.agenda and game.agenda[-1].name != name):
        if game.question is None:
            step = game.agenda.pop()
            game.steps[step.name](game, step)
            continue
        question, choices, game.question = game.question, game.legal_moves(), None
        if isinstance(question.effect, UnitEffect | Branching):
            for choice in choices:
                chosen = game.clone()
                game.questions[question.name].answer(chosen, question, choice)
                yield from _run_to(name, chosen)
            return
        # Conditions only count cards, so it doesn't matter which one moves.
        game.questions[question.name].answer(game, question, DONE if DONE in choices and not game.luck else choices[0])
    yield game
