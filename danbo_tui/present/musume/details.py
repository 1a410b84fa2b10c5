"""What a skill would do, as both the app and the plain mode tell it."""

from typing import NamedTuple

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.view import Forecast
from danbo_tui.musume.cards import Skill
from danbo_tui.musume.state import MAIN
from danbo_tui.present.musume.table_model import MusumeTableModel


class SkillOutlook(NamedTuple):
    working: str
    """The sure damage, as a sum."""
    at_best: int | None
    """The damage with luck, unless luck makes no difference."""
    wrecks: bool
    """Whether the target is wrecked: by `at_best` if there is one, and otherwise for sure."""
    target: str
    """The name of the opposing main unit."""


def skill_of(model: MusumeTableModel, seat: Seat, move: Move) -> Skill:
    """The skill that `skill N` names."""
    return model.view.sides[seat].units[MAIN].skills(model.narrator.cards)[int(move.args[0]) - 1]


def outlook(model: MusumeTableModel, seat: Seat, forecast: Forecast) -> SkillOutlook:
    sure, lucky, target = forecast.sure.total, forecast.lucky.total, model.view.sides[other(seat)].units[MAIN]
    at_best = lucky if sure < target.hp_left and lucky != sure else None
    wrecks = max(sure, lucky) >= target.hp_left
    return SkillOutlook(model.narrator.sum(forecast.sure), at_best, wrecks, model.narrator.card(target.card))
