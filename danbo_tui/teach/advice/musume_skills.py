"""How hard each main unit can strike, by the engine's own forecasts."""

from danbo_tui.core.game import Game
from danbo_tui.core.seats import other
from danbo_tui.musume.forecast import forecast
from danbo_tui.musume.legality import why_not_skill
from danbo_tui.musume.state import MAIN
from danbo_tui.teach.advice.plan import Plan


def best_blow(game: Game) -> int:
    """The most damage that the player being asked is sure to deal with a skill now."""
    return max((blow.sure.total for move in game.legal_moves() if (blow := game.forecast(move))), default=0)


def blow_after(plan: Plan) -> int:
    """`best_blow` after the move, or 0 if it isn't sure to leave the player in their main phase."""
    game = plan.imagine()
    game.apply(plan.move)
    in_main_phase = game.turn == plan.view.turn and game.question and game.question.seat == plan.seat
    return best_blow(game) if plan.preview.whole and in_main_phase else 0


def threat(plan: Plan) -> int:
    """The most that the opposing main unit could deal in its next turn, given its draw and a charge."""
    game, opponent = plan.imagine(), other(plan.seat)
    for side in game.sides:
        side.end_turn(game.turn)
    game.turn += 1
    game.sides[opponent].draw(1)
    unit = game.sides[opponent].units[MAIN]
    # Energy is only ever counted, so any card stands in for the charge.
    unit.energy += (unit.card.id,)
    blows = (
        forecast(game, opponent, number)
        for number, skill in enumerate(unit.skills(), 1)
        if not why_not_skill(game, unit, skill)
    )
    return max((blow.lucky.total for blow in blows if blow), default=0)
