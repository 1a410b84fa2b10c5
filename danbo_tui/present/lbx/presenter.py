"""LBX's entry in the table of presenters."""

from danbo_tui.core.seats import Seat
from danbo_tui.lbx import adjustments
from danbo_tui.lbx.events import ActionTaken, BattleDecided, Cleared, DeckDamaged, FunctionUsed, GaugeFilled, TurnEnded
from danbo_tui.lbx.verbs import Milled
from danbo_tui.present.game_presenter import GamePresenter
from danbo_tui.present.lbx import faces, inspector, pictures, prompts
from danbo_tui.present.lbx.performance import performance
from danbo_tui.present.lbx.table_model import LbxTableModel
from danbo_tui.present.marks import attribute_word
from danbo_tui.present.styled import Styled, assemble, joined


def _action(model: LbxTableModel, card_id: str) -> Styled:
    action = model.card(card_id).action
    return assemble(joined("/", (attribute_word(each, model.say) for each in action.attributes)), f"+{action.ap}")


def _strength(model: LbxTableModel, seat: Seat, card_id: str) -> int:
    """An LBX's AP if it were played now."""
    card = model.card(card_id)
    return card.ap[card.level_at(len(model.view.sides[seat].level))] if card.kind == "lbx" else 0


def _cards_at(model: LbxTableModel, seat: Seat, zone: str) -> list[str]:
    side = model.view.sides[seat]
    piles = {"level": side.level, "chance": side.chance, "trash": side.trash}
    areas = {"battle": side.battle, "action": side.action, "support": side.support}
    return list(filter(None, piles.get(zone, [areas.get(zone)])))


LBX = GamePresenter[LbxTableModel](
    prompt=prompts.prompt,
    face=faces.face,
    fighter=faces.fighter,
    card_kinds=("lbx", "support"),
    strength=_strength,
    picture=pictures.latest_moment,
    sections=inspector.sections,
    in_play=lambda model, seat: list(filter(None, [model.view.sides[seat].battle])),
    when_turned=_action,
    adjustments=adjustments.RULES,
    card_mover=adjustments.LbxCardMover,
    cards_at=_cards_at,
    damage_changes=(1, 2, 3, 4),
    performance=performance,
    animation_seconds={FunctionUsed: 1.3, ActionTaken: 1.2, BattleDecided: 1.0, DeckDamaged: 0.6, Milled: 0.5},
    suspense={ActionTaken: 0.5, BattleDecided: 0.8},
    routine=(GaugeFilled, Cleared, TurnEnded),
    outcome=lambda model: model.latest(BattleDecided),
)
