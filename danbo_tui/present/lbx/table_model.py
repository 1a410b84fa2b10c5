"""The table model of an LBX game, and what is read from it in more than one place."""

from danbo_tui.core.effects import Effect
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import Lbx, LbxCard, fits
from danbo_tui.lbx.costs import shortfall
from danbo_tui.lbx.effects import Per
from danbo_tui.lbx.events import BattleDecided
from danbo_tui.lbx.verbs import ApBonus, Bonus
from danbo_tui.lbx.view import SideView
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.cards import effects_text
from danbo_tui.text.lbx.cards import function_passage
from danbo_tui.text.translator import briefly

LbxTableModel = TableModel[LbxCard, SideView]


def lbx_card(model: LbxTableModel, card_id: str | None) -> Lbx:
    """For a card that can only be an LBX: one in battle, or in a gauge."""
    assert card_id is not None
    card = model.card(card_id)
    assert card.kind == "lbx"
    return card


def in_battle(model: LbxTableModel, seat: Seat) -> SideView:
    """A side as it fought. The cards stay in sight through the check step, though the rules have moved them on."""
    return model.as_of(BattleDecided).sides[seat]


def function_status(model: LbxTableModel, side: SideView, lbx: Lbx) -> str:
    """Whether an LBX's Attack Function has been used, or else whether the chance gauge can pay for it."""
    if side.used_function:
        return model.say("table.lbx.used")
    short = shortfall(lbx, side.chance, model.narrator.cards)
    return model.say("table.lbx.short", count=short) if short else model.say("table.lbx.can_pay")


def pays_name_cost(model: LbxTableModel, card_id: str, lbx: Lbx) -> bool:
    """Whether an LBX's Attack Function has a name cost that this card of the chance gauge can pay."""
    return bool(lbx.function and lbx.function.name_cost) and lbx_card(model, card_id).pays_name_cost_of(lbx)


def present_total(model: LbxTableModel, seat: Seat, effects: tuple[Effect, ...]) -> str:
    """What the effects that count cards come to as things stand, such as `+1500 AP`. Empty if none does."""
    totals = []
    for effect in effects:
        if isinstance(effect, Bonus) and (per := effect.per):
            amount = per.multiply(effect.amount, _count(model, in_battle(model, per.seat(seat)), per))
            stat = "ap" if isinstance(effect, ApBonus) else "damage"
            sign = "less" if effect.amount < 0 else "more"
            totals.append(briefly(model.say)(f"lbx_card.do.{stat}_bonus.{effect.target}.{sign}", amount=abs(amount)))
    return model.say("word.comma").join(totals)


def _count(model: LbxTableModel, side: SideView, per: Per) -> int:
    if per.count in ("hand", "lbx_level"):
        return side.hand_size if per.count == "hand" else side.declared
    pile = {"level": side.level, "chance": side.chance, "trash": side.trash}[per.count]
    return sum(fits(model.card(card_id), per.card) for card_id in pile)


def bound_for(model: LbxTableModel, side: SideView) -> str:
    """Where an effect sends the LBX after the battle. Empty if none does."""
    say = model.say
    return say("table.lbx.bound_for", zone=briefly(say)(f"word.zone.{side.bound_for}")) if side.bound_for else ""


def assisting(model: LbxTableModel, side: SideView) -> list[Lbx]:
    """The cards that are at work in a side's gauges."""
    held = [("level", card) for card in side.level] + [("chance", card) for card in side.chance]
    return [lbx for gauge, card in held if (lbx := lbx_card(model, card)).assist and gauge in lbx.assist.gauges]


def move_detail(model: LbxTableModel, side: SideView, move: Move) -> str:
    """Empty where the move's label says it all."""
    say = model.say
    if move.kind == "support":
        card = model.card(move.args[0])
        return effects_text(card.effects, say, card.pay) if card.kind == "support" else ""
    if move.kind == "assist" and (assist := lbx_card(model, move.args[0]).assist) and assist.ability:
        return effects_text(assist.ability.effects, say, assist.ability.pay)
    if side.battle is None:
        return ""
    lbx = lbx_card(model, side.battle)
    if move.kind == "function":
        return function_passage(lbx, say).body
    if move.kind == "ability" and lbx.ability:
        return effects_text(lbx.ability.effects, say, lbx.ability.pay)
    if move.kind == "action":
        key = "table.lbx.about_sure_action" if side.every_attribute else "table.lbx.about_action"
        return say(key, attribute=say(f"word.attribute.{lbx.attribute}"))
    return ""
