"""Soukou Musume's entry in the table of presenters."""

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat
from danbo_tui.musume import adjustments
from danbo_tui.musume.events import JudgementRound, SkillUsed, Struck, Wrecked
from danbo_tui.musume.unit_verbs import Hurt
from danbo_tui.musume.view import UnitView
from danbo_tui.present.game_presenter import GamePresenter
from danbo_tui.present.marks import attribute_word
from danbo_tui.present.musume import faces, inspector, pictures, prompts
from danbo_tui.present.musume.performance import performance
from danbo_tui.present.musume.table_model import MusumeTableModel


def _in_play(model: MusumeTableModel, seat: Seat) -> list[str]:
    standing = (unit for unit in model.view.sides[seat].units if unit.state != "wrecked")
    return [card_id for unit in standing for card_id in (unit.card, *unit.uniforms)]


def _strength(model: MusumeTableModel, seat: Seat, card_id: str) -> int:
    """The HP that a card brings."""
    card = model.card(card_id)
    return card.hp if card.kind == "unit" or card.kind == "uniform" else 0


def _unit(model: MusumeTableModel, seat: Seat, place: str) -> UnitView | None:
    return dict(zip(PLACES, model.view.sides[seat].units, strict=False)).get(place)


def _cards_at(model: MusumeTableModel, seat: Seat, zone: str) -> tuple[str, ...]:
    side, (place, _, part) = model.view.sides[seat], zone.partition(".")
    if unit := _unit(model, seat, place):
        return {"energy": unit.energy or (), "uniforms": unit.uniforms}.get(part, (unit.card,))
    command = {"using": side.using, "in_play": side.in_play}.get(zone)
    return side.discard if zone == "discard" else tuple(filter(None, [command]))


def _unit_at(model: MusumeTableModel, seat: Seat, place: str) -> str:
    if (unit := _unit(model, seat, place)) is None:
        return ""
    name, state = model.narrator.card(unit.card), model.say(f"word.state.{unit.state}")
    return model.say("by_hand.unit", name=name, left=unit.hp_left, hp=unit.hp, state=state)


MUSUME = GamePresenter[MusumeTableModel](
    prompt=prompts.prompt,
    face=faces.face,
    fighter=faces.fighter,
    card_kinds=("unit", "uniform", "strategy", "tactic"),
    strength=_strength,
    picture=pictures.latest_moment,
    sections=inspector.sections,
    in_play=_in_play,
    when_turned=lambda model, card_id: attribute_word(model.card(card_id).attribute, model.say),
    adjustments=adjustments.RULES,
    card_mover=adjustments.MusumeCardMover,
    cards_at=_cards_at,
    damage_changes=(10, 20, 30, 40, 50, 100, 5),
    unit_at=_unit_at,
    performance=performance,
    animation_seconds={SkillUsed: 0.9, Struck: 0.9, Hurt: 0.5, JudgementRound: 1.3, Wrecked: 1.1},
    suspense={JudgementRound: 0.5},
)
