"""How hard each main unit can strike, by the engine's own forecasts."""

from danbo_tui.core.game import Game
from danbo_tui.core.seats import other
from danbo_tui.musume.engine import MusumeEngine
from danbo_tui.musume.forecast import forecast
from danbo_tui.musume.legality import why_not_skill
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.steps import end_turn
from danbo_tui.teach.musume.odds import MusumeProposal


def best_damage(game: Game) -> int:
    """The most damage that the player being asked is sure to deal with a skill now."""
    return max((each.sure.total for move in game.legal_moves() if (each := game.forecast(move))), default=0)


def best_damage_after(proposal: MusumeProposal) -> int:
    """`best_damage` after the move, or 0 if it isn't sure to leave the player in their main phase."""
    game = proposal.imagine()
    game.apply(proposal.move)
    in_main_phase = game.turn == proposal.view.turn and game.question and game.question.seat == proposal.seat
    return best_damage(game) if proposal.preview.whole and in_main_phase else 0


def threat(proposal: MusumeProposal) -> int:
    """The most that the opposing main unit could deal in its next turn, given its draw and a charge."""
    game, opponent = proposal.imagine(), other(proposal.seat)
    assert isinstance(game, MusumeEngine)
    end_turn(game, proposal.question)
    game.sides[opponent].draw(1)
    unit = game.sides[opponent].units[MAIN]
    # Energy is only ever counted, so any card stands in for the charge.
    unit.energy += (unit.card.id,)
    forecasts = (
        forecast(game, opponent, number)
        for number, skill in enumerate(unit.skills(), 1)
        if not why_not_skill(game, unit, skill)
    )
    return max((each.lucky.total for each in forecasts if each), default=0)
