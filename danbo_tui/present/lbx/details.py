"""What an LBX move would do, in the words that the app and the plain mode share."""

from danbo_tui.core.moves import Move
from danbo_tui.lbx.view import SideView
from danbo_tui.present.lbx.table_model import LbxTableModel, lbx_card
from danbo_tui.text.cards import effects_text
from danbo_tui.text.lbx.cards import function_passage


def move_detail(model: LbxTableModel, side: SideView, move: Move) -> str:
    """Empty where the move's label says it all."""
    say = model.say
    if move.kind == "support":
        card = model.card(move.args[0])
        return effects_text(card.effects, say) if card.kind == "support" else ""
    if side.battle is None:
        return ""
    lbx = lbx_card(model, side.battle)
    if move.kind == "function":
        return function_passage(lbx, say).body
    if move.kind == "ability" and lbx.ability:
        return effects_text(lbx.ability.effects, say)
    if move.kind == "action":
        key = "table.lbx.about_sure_action" if side.every_attribute else "table.lbx.about_action"
        return say(key, attribute=say(f"word.attribute.{lbx.attribute}"))
    return ""
