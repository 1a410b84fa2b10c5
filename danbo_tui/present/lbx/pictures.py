"""The LBX moments that both watch: an Attack Function, an action card turning over, and the check step."""

from dataclasses import dataclass

from danbo_tui.lbx.events import ActionTaken, BattleDecided, FunctionUsed
from danbo_tui.present.lbx.table_model import LbxTableModel, lbx_card
from danbo_tui.present.marks import frame_color
from danbo_tui.present.prompt import Banner, GamePicture


class Standings(GamePicture):
    """Both sides' AP as it stands."""


class CheckStep(GamePicture):
    """Both sides' sums, the damage, and where each card went."""


@dataclass(frozen=True)
class ActionCard(GamePicture):
    """The top card of a deck turns over, and hits or misses."""

    event: ActionTaken


LbxPicture = Standings | CheckStep | ActionCard


def latest_moment(model: LbxTableModel) -> LbxPicture | Banner | None:
    if model.latest(BattleDecided):
        return CheckStep()
    event = model.moments[-1].event if model.moments else None
    if isinstance(event, FunctionUsed):
        lbx = lbx_card(model, event.lbx)
        assert lbx.function is not None
        numbers = model.say("table.lbx.function_numbers", ap=lbx.function.ap, damage=lbx.function.damage)
        return Banner(
            lbx.function.name.in_language(model.say.language), frame_color(lbx), numbers, lbx.id, seat=event.seat
        )
    return ActionCard(event) if isinstance(event, ActionTaken) else None
