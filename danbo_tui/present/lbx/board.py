"""What the board shows of an LBX side: life, the two gauges, the battle area, and the action and support areas."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.events import BattleDecided, DeckDamaged
from danbo_tui.lbx.verbs import Milled
from danbo_tui.lbx.view import SideView
from danbo_tui.present.board import PortraitModel, Rule, SeatModel, flavor, seat_model
from danbo_tui.present.card_text import by_hand_rules
from danbo_tui.present.lbx.table_model import (
    LbxTableModel,
    bound_for,
    function_status,
    in_battle,
    lbx_card,
    present_total,
)
from danbo_tui.present.marks import attribute_label
from danbo_tui.present.styled import Styled, assemble, joined, styled
from danbo_tui.text.brief import brief_effects, brief_trigger
from danbo_tui.text.cards import effects_text
from danbo_tui.text.grammar import listed
from danbo_tui.text.lbx.cards import LbxWording, cost_text, standing_text
from danbo_tui.text.translator import Translator, briefly

STEPS = ("draw", "attack", "function", "action", "support", "check")


@dataclass(frozen=True)
class LifeModel:
    label: str
    life: int
    full: int


class GaugeCard(NamedTuple):
    name: str
    attribute: str
    attribute_word: str


@dataclass(frozen=True)
class GaugeModel:
    label: str
    cards: tuple[GaugeCard, ...]
    names: frozenset[str]


class FunctionModel(NamedTuple):
    name: str
    status: Styled
    does: Rule
    """Its AP and damage, and then its effects."""
    cost: str


@dataclass(frozen=True)
class BattleModel:
    name: str
    names: frozenset[str]
    attribute: str
    attribute_label: Styled
    color: Styled
    level: str
    ap: int
    working: str
    deals: str
    state: Styled
    """How its battle went, or else what it is barred from."""
    flavor: str
    function_used: bool
    function: FunctionModel | None
    rules: tuple[Rule, ...]
    """Its ability and its triggers, or a word to say that it has nothing at all."""


@dataclass(frozen=True)
class VacantModel:
    title: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class AreasModel:
    action: Styled
    action_card: str
    support_label: str
    support_card: str
    names: frozenset[str]


def steps(model: LbxTableModel) -> Styled:
    view = model.view
    return _steps(view.turn, view.extra_turn, view.phase, model.say)


@lru_cache(maxsize=8)
def _steps(turn: int, extra: bool, phase: str, say: Translator) -> Styled:
    title = say("table.extra_turn") if extra else say("table.turn", turn=max(turn, 1))
    names = (
        styled(f"[{say(f'word.step.{step}')}]", "bold reverse $cardboard")
        if step == phase
        else styled(say(f"word.step.{step}"), "$muted")
        for step in STEPS
    )
    return assemble((title, "bold"), "  ", joined(styled(" ▸ ", "$cardboard-dark"), names))


def player(model: LbxTableModel, seat: Seat) -> SeatModel:
    side = model.view.sides[seat]
    return seat_model(model, seat, {"hand": side.hand_size, "trash": len(side.trash)}, first_changes=True)


def life(model: LbxTableModel, seat: Seat) -> LifeModel:
    loss = model.animation(DeckDamaged) or model.animation(Milled)
    draining = model.still_to_drain(len(loss.cards)) if loss and loss.seat == seat else 0
    return LifeModel(model.say("table.zone.deck"), model.view.sides[seat].deck_size + draining, LbxEngine.deck_size)


def level(model: LbxTableModel, seat: Seat) -> GaugeModel:
    return _gauge(model, "level", model.view.sides[seat].level)


def chance(model: LbxTableModel, seat: Seat) -> GaugeModel:
    return _gauge(model, "chance", model.view.sides[seat].chance)


def _gauge(model: LbxTableModel, zone: str, card_ids: tuple[str, ...]) -> GaugeModel:
    say, held = model.say, (lbx_card(model, card_id) for card_id in card_ids)
    cards = (
        GaugeCard(model.narrator.card(lbx.id), lbx.attribute, say(f"word.attribute.{lbx.attribute}")) for lbx in held
    )
    return GaugeModel(say(f"table.zone.{zone}"), tuple(cards), model.narrator.card_names)


def portrait(model: LbxTableModel, seat: Seat) -> PortraitModel:
    card_id = in_battle(model, seat).battle
    return PortraitModel(model.card(card_id) if card_id else None)


def battle(model: LbxTableModel, seat: Seat) -> BattleModel | VacantModel:
    say, side = model.say, in_battle(model, seat)
    if side.battle is None:
        return VacantModel(say("table.zone.battle"), (say("table.lbx.no_lbx"), *_waiting_bonuses(side, say)))
    lbx = lbx_card(model, side.battle)
    # In the attack step, the opponent may yet play an LBX and so change it.
    deals = "" if model.view.phase == "attack" else say("table.lbx.deals", damage=side.damage.total)
    ability_total = present_total(model, seat, lbx.ability.effects) if lbx.ability and not side.used_ability else ""
    return BattleModel(
        name=model.narrator.card(lbx.id),
        names=model.narrator.card_names,
        attribute=lbx.attribute,
        attribute_label=attribute_label(lbx.attribute, say),
        color=styled(say(f"word.color.{lbx.color}"), f"$card-{lbx.color}"),
        level=say("table.lbx.level", level=side.declared),
        ap=side.ap.total,
        working=model.narrator.sum(side.ap) if len(side.ap.terms) > 1 else "",
        deals=deals,
        state=_state(model, seat, side),
        flavor=flavor(lbx, say),
        function_used=side.used_function,
        function=_function(model, side, lbx),
        rules=_rules(lbx, side.used_ability, len(side.level), ability_total, say),
    )


def _waiting_bonuses(side: SideView, say: Translator) -> list[str]:
    """What an earlier turn has left for the LBX that is played next."""
    return [
        briefly(say)(f"lbx_card.do.{stat}_bonus.you.{'less' if term.amount < 0 else 'more'}", amount=abs(term.amount))
        for stat, term in side.changes
    ]


def _function(model: LbxTableModel, side: SideView, lbx: Lbx) -> FunctionModel | None:
    say = model.say
    if lbx.function is None:
        return None
    status = function_status(model, side, lbx)
    if "function" in side.sealed and not side.used_function:
        status = say("table.not_now")
    live = side.used_function or status == say("table.lbx.can_pay")
    return _printed_function(lbx, say)._replace(status=styled(status, "bold $success" if live else "$muted"))


@lru_cache(maxsize=64)
def _printed_function(lbx: Lbx, say: Translator) -> FunctionModel:
    function = lbx.function
    assert function is not None
    numbers = say("table.lbx.function_numbers", ap=function.ap, damage=function.damage)
    brief, full = brief_effects(function.effects, say), effects_text(function.effects, say)
    does = Rule(styled(numbers + (say("brief.between") if brief else ""), "$accent"), brief, full)
    return FunctionModel(
        function.name.in_language(say.language), Styled(), does, say("table.lbx.cost") + cost_text(lbx, say)
    )


@lru_cache(maxsize=64)
def _rules(lbx: Lbx, used_ability: bool, level: int, ability_total: str, say: Translator) -> tuple[Rule, ...]:
    def rule(heading: str, style: str, brief: str, full: str) -> Rule:
        return Rule(styled(say("card.passage", heading=heading, body=""), style), brief, full)

    rules = []
    if ability := lbx.ability:
        heading, style = say("table.lbx.ability"), "bold $secondary"
        if used_ability:
            heading, style = say("table.lbx.ability_used"), "$muted"
        elif ability.level > level:
            heading, style = say("table.lbx.ability_from", level=ability.level), "$muted"
        elif ability_total:
            heading = say("table.lbx.ability_now", total=ability_total)
        brief, full = brief_effects(ability.effects, say, ability.pay), effects_text(ability.effects, say, ability.pay)
        rules.append(rule(heading, style, brief, full))
    for bonus in lbx.standing:
        brief = LbxWording(briefly(say)).standing(bonus)
        rules.append(rule(say("lbx_card.heading.standing"), "bold $primary", brief, standing_text(bonus, say)))
    for trigger in lbx.triggers:
        when, brief = brief_trigger(trigger, say)
        rules.append(rule(f"» {when}", "bold $primary", brief, effects_text(trigger.effects, say)))
    rules += by_hand_rules(lbx, say)
    if not (rules or lbx.function):
        rules.append(Rule(styled(say("table.lbx.no_function"), "$muted"), "", ""))
    return tuple(rules)


def _state(model: LbxTableModel, seat: Seat, side: SideView) -> Styled:
    say, decided = model.say, model.latest(BattleDecided)
    if decided and decided.event.seat == seat:
        return styled(say("table.lbx.won"), "bold $success")
    if decided:
        return styled(say("table.lbx.lost"), "bold $warning")
    sealed = listed((say(f"word.step.{step}") for step in dict.fromkeys(side.sealed)), say)
    states = sealed and say("table.lbx.sealed", what=sealed), bound_for(model, side)
    return styled(listed(filter(None, states), say), "$warning")


def areas(model: LbxTableModel, seat: Seat) -> AreasModel:
    say, side = model.say, in_battle(model, seat)
    result = styled("-", "$muted")
    if side.action and side.action_hit:
        result = styled(f"✓ +{model.card(side.action).action.ap}", "bold $success")
    elif side.action:
        result = styled(f"× {say('table.lbx.missed')}", "$warning")
    action_card, support_card = (model.narrator.card(card) if card else "" for card in (side.action, side.support))
    action = assemble((f"{say('word.step.action')} ", "$muted"), result)
    return AreasModel(action, action_card, say("word.step.support"), support_card, model.narrator.card_names)
