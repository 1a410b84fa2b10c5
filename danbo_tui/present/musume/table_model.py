"""The table model of a Soukou Musume game, and the marks for a unit's state and energy."""

from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.view import SideView
from danbo_tui.present.styled import Styled, styled
from danbo_tui.present.table_model import TableModel

MusumeTableModel = TableModel[MusumeCard, SideView]

# Each state echoes how the real card lies: the mark points to where its top edge is.
STATE_MARKS = {"normal": "↑", "light": "→", "medium": "↓", "wrecked": "░"}
STATE_STYLES = {"normal": "$muted", "light": "bold $warning", "medium": "bold reverse $error", "wrecked": "$muted"}


def state_mark(model: MusumeTableModel, state: str) -> Styled:
    word = model.say(f"word.state.{state}")
    return styled(f"{STATE_MARKS[state]} {word if state == 'normal' else word.upper()}", STATE_STYLES[state])


def pips(count: int, most: int) -> Styled:
    """Energy, as a pip each while there is room."""
    return styled("■" * count if count <= most else f"■x{count}", "$accent")
