"""The table model of a Soukou Musume game, and what is read from it in more than one place."""

from typing import NamedTuple

from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.view import Forecast
from danbo_tui.musume.cards import MusumeCard, Skill
from danbo_tui.musume.effects import Ability
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import SideView, abilities_at
from danbo_tui.present.styled import Styled, styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.translator import Translator

MusumeTableModel = TableModel[MusumeCard, SideView]

# Each state echoes how the real card lies: the mark points to where its top edge is.
STATE_MARKS = {"normal": "↑", "light": "→", "medium": "↓", "wrecked": "░"}
STATE_STYLES = {"normal": "$muted", "light": "bold $warning", "medium": "bold reverse $error", "wrecked": "$muted"}


def state_mark(state: str, say: Translator) -> Styled:
    word = say(f"word.state.{state}")
    return styled(f"{STATE_MARKS[state]} {word if state == 'normal' else word.upper()}", STATE_STYLES[state])


def pips(count: int, most: int) -> Styled:
    """Energy, as a pip each while there is room."""
    return styled("■" * count if count <= most else f"■x{count}", "$accent")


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


def ability_of(model: MusumeTableModel, seat: Seat, move: Move) -> Ability:
    """The ability that `activate PLACE N` names."""
    place, number = move.args
    return abilities_at(model.view, seat, PLACES.index(place), model.narrator.cards)[int(number) - 1]


def outlook(model: MusumeTableModel, seat: Seat, forecast: Forecast) -> SkillOutlook:
    sure, lucky, target = forecast.sure.total, forecast.lucky.total, model.view.sides[other(seat)].units[MAIN]
    at_best = lucky if sure < target.hp_left and lucky != sure else None
    wrecks = max(sure, lucky) >= target.hp_left
    return SkillOutlook(model.narrator.sum(forecast.sure), at_best, wrecks, model.narrator.card(target.card))
