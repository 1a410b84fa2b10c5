"""What the board shows of a Soukou Musume side: the main unit with what her skills would do, and the reserve."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from danbo_tui.core.seats import Seat, other
from danbo_tui.musume.cards import Skill, Uniform, UnitCard, uniform_card, unit_card
from danbo_tui.musume.events import Struck
from danbo_tui.musume.state import AILMENTS, FIELD_SIZE, MAIN, whose_turn
from danbo_tui.musume.threats import Threat, threats
from danbo_tui.musume.unit_verbs import Hurt
from danbo_tui.musume.verbs import Judge
from danbo_tui.musume.view import SideView, UnitView
from danbo_tui.present.board import PortraitModel, Rule, SeatModel, flavor, seat_model
from danbo_tui.present.card_text import by_hand_rules
from danbo_tui.present.marks import SIGNS, attribute_label, attribute_word
from danbo_tui.present.musume.table_model import MusumeTableModel, state_mark
from danbo_tui.present.styled import Styled, assemble, joined, styled
from danbo_tui.text.grammar import listed
from danbo_tui.text.musume.brief import brief_ability, brief_in_play, brief_skill, brief_standing, brief_triggers
from danbo_tui.text.musume.cards import (
    MusumeWording,
    skill_name,
    skill_text,
    standing_text,
)
from danbo_tui.text.musume.units import ailment_names, lasting_text
from danbo_tui.text.translator import Translator

_BY_AMOUNT = ("guard", "damage_bonus", "boost")


class SkillModel(NamedTuple):
    name: str
    cost: int
    short: int = 0
    """How much more energy it needs."""
    damage: Styled = Styled()
    """What it would really deal to the opposing main unit, and whether that wrecks."""
    needs: tuple[str, ...] = ()
    """What keeps it from being used, the fullest wording first."""
    working: str = ""
    effects: Rule | None = None
    mark: str = ""
    """Stands for the effects where there is no room for them."""


@dataclass(frozen=True)
class MainUnitModel:
    name: str
    names: frozenset[str]
    attribute: str
    attribute_label: Styled
    state: str
    state_mark: Styled
    notes: tuple[Styled, ...]
    """The effects that she is under, and her retreat cost: the fullest wording first."""
    hp: int
    full_hp: int
    energy: int
    energy_label: str
    traits: Styled
    skills: tuple[SkillModel, ...]
    flavor: str
    rules: tuple[Rule, ...]
    """Her standing effects, abilities and triggers, and the names of her uniforms."""


@dataclass(frozen=True)
class NoUnitModel:
    """The main field when it is empty, or holds the back of a card: one that is face down, or a wreck."""

    title: str
    words: str
    card_back: bool


class ReserveUnit(NamedTuple):
    name: str
    hp: int
    full_hp: int
    energy: int
    wrecked: str
    """The word for a wreck, if she is one."""
    state: Styled
    matchup: Styled
    """Whether she would deal double to the opposing main unit, or take double from her."""
    sign: Styled
    attribute: Styled
    """The attribute's word, which goes with `sign`."""
    advantage: Styled
    uniforms: Styled
    retreat: str


@dataclass(frozen=True)
class ReserveModel:
    units: tuple[ReserveUnit, ...]
    names: frozenset[str]
    energy_label: str
    free: str
    """How many places are free, if any is."""
    in_play: Styled
    """The command that stays in play on this side, with what it does."""


def steps(model: MusumeTableModel) -> Styled:
    say, view = model.say, model.view
    if not view.turn or view.phase == "setup":
        return styled(say("word.step.setup"), "bold")
    seat = whose_turn(view.turn, view.first)
    side = view.sides[seat]
    done = {"charge": side.charged, "strategy": side.used_strategy, "retreat": side.retreated}
    ticks = (
        styled(f"[{'✓' if used else ' '}] {say(f'table.musume.{name}')}", "$success" if used else "$muted")
        for name, used in done.items()
    )
    turn = assemble((say("table.turn", turn=view.turn), "bold"), "  ", model.narrator.players[seat])
    return joined("   ", [turn, *ticks])


def player(model: MusumeTableModel, seat: Seat) -> SeatModel:
    side = model.view.sides[seat]
    return seat_model(model, seat, {"deck": side.deck_size, "hand": side.hand_size, "discard": len(side.discard)})


def portrait(model: MusumeTableModel, seat: Seat) -> PortraitModel:
    units = model.view.sides[seat].units
    return PortraitModel(model.card(units[MAIN].card), units[MAIN].state) if units else PortraitModel()


def main_unit(model: MusumeTableModel, seat: Seat) -> MainUnitModel | NoUnitModel:
    say, side = model.say, model.view.sides[seat]
    if not side.units:
        words = say("table.musume.face_down" if side.face_down else "table.musume.no_unit")
        return NoUnitModel(say("table.zone.main"), words, card_back=side.face_down)
    unit = side.units[MAIN]
    card, name = unit_card(model.narrator.cards, unit.card), model.narrator.card(unit.card)
    if unit.state == "wrecked":
        return NoUnitModel(name, say("word.state.wrecked").upper(), card_back=True)
    traits = _uniforms(unit, say) or styled(say(f"word.weapon.{card.weapon}"), "$muted")
    return MainUnitModel(
        name=name,
        names=model.narrator.card_names,
        attribute=card.attribute,
        attribute_label=attribute_label(card.attribute, say),
        state=unit.state,
        state_mark=styled(say("table.musume.face_down"), "") if side.face_down else state_mark(unit.state, say),
        notes=_notes(side, unit, say),
        hp=_hp_shown(model, seat, MAIN),
        full_hp=unit.hp,
        energy=unit.energy_count,
        energy_label=say("table.musume.energy"),
        traits=joined(styled(say("word.comma"), "$muted"), filter(None, (traits, _advantage(card, say)))),
        skills=tuple(dict.fromkeys(_skills(model, seat, unit))),
        flavor=flavor(card, say),
        rules=_rules(model, card, unit),
    )


def _hp_shown(model: MusumeTableModel, seat: Seat, place: int) -> int:
    unit, hit = model.view.sides[seat].units[place], model.animation(Struck) or model.animation(Hurt)
    if hit and (hit.seat, hit.place) == (seat, place):
        damage = hit.damage.total if isinstance(hit, Struck) else hit.amount
        return max(0, unit.hp - unit.damage + model.still_to_drain(damage))
    return unit.hp_left


def _uniforms(unit: UnitView, say: Translator) -> Styled:
    return styled(say("table.musume.uniforms", count=len(unit.uniforms)) if unit.uniforms else "", "$secondary")


def _advantage(card: UnitCard, say: Translator) -> Styled:
    if card.advantage is None:
        return Styled()
    return assemble((say("table.musume.advantage"), "$muted"), attribute_label(card.advantage, say))


def _notes(side: SideView, unit: UnitView, say: Translator) -> tuple[Styled, ...]:
    felt = [each for each in (*unit.lasting, *side.bonuses) if each.amount or each.do not in _BY_AMOUNT]
    # Ailments come first, and by name alone: the inspector says what they do.
    names = [each.do for each in felt if each.do in AILMENTS]
    ailing = styled(ailment_names(names, say) if names else "", "bold $warning")
    others = styled(listed((lasting_text(each, say) for each in felt if each.do not in AILMENTS), say), "$secondary")
    lasting = joined(say("word.comma"), filter(None, (ailing, others)))
    meaning = styled("" if unit.state == "normal" else say(f"table.musume.{unit.state}_means"), "$secondary")
    retreat = styled(say("table.musume.retreat_cost", cost=unit.retreat), "$muted")
    if unit.state == "medium":
        meaning, retreat = Styled(), meaning
    return joined("  ", filter(None, (lasting or meaning, retreat))), lasting or retreat


def _skills(model: MusumeTableModel, seat: Seat, unit: UnitView) -> list[SkillModel]:
    if found := threats(model.view, seat, model.narrator.cards):
        target_hp = model.view.sides[other(seat)].units[MAIN].hp_left
        return [_against(model, threat, target_hp) for threat in found]
    skills = (_as_printed(skill, model.say) for skill in unit.skills(model.narrator.cards))
    return [skill._replace(short=max(0, skill.cost - unit.energy_count)) for skill in skills]


@lru_cache(maxsize=256)
def _as_printed(skill: Skill, say: Translator) -> SkillModel:
    damage = styled("" if skill.damage is None else str(skill.damage), "bold")
    printed = SkillModel(skill_name(skill, say), skill.cost, damage=damage)
    if not (skill.effects or skill.after or skill.pay):
        return printed
    gamble = any(isinstance(effect, Judge) for effect in skill.effects + skill.after)
    effects = Rule(Styled(), brief_skill(skill, say), skill_text(skill, say))
    return printed._replace(effects=effects, mark=say("table.musume.gamble" if gamble else "table.musume.effect"))


def _against(model: MusumeTableModel, threat: Threat, target_hp: int) -> SkillModel:
    say, least, most = model.say, threat.least, threat.most
    number = str(least) if least == most else say("table.musume.damage_range", least=least, most=most)
    damage = styled(number if most or threat.working else "", "bold")
    if 0 < target_hp <= most and not threat.barred:
        verdict = say("table.musume.wrecks" if target_hp <= least else "table.musume.may_wreck")
        # One charge a turn can make up for one energy.
        damage = styled(f"{number} {verdict}", "bold $error" if threat.short < 2 else "bold")
    needs: tuple[str, ...] = ()
    if threat.barred:
        needs = (say("table.musume.barred"),)
    elif threat.short:
        needs = tuple(say(f"table.musume.short.{length}", count=threat.short) for length in ("long", "middle", "brief"))
    working = _working(model, threat)
    return _as_printed(threat.skill, say)._replace(short=threat.short, damage=damage, needs=needs, working=working)


def _working(model: MusumeTableModel, threat: Threat) -> str:
    """The sum behind the least damage, if it takes one to explain that number."""
    if threat.working is None or threat.working.total != threat.least:
        return ""
    printed, *changes = threat.working.terms
    terms = (printed, *(term for term in changes if term.amount))
    return model.narrator.sum(threat.working._replace(terms=terms)) if len(terms) > 1 else ""


def _rules(model: MusumeTableModel, card: UnitCard, unit: UnitView) -> tuple[Rule, ...]:
    def heading(words: str) -> Styled:
        return styled(say("card.passage", heading=words, body=""), "$secondary")

    say, worn = model.say, [uniform_card(model.narrator.cards, each) for each in unit.uniforms]
    standing = dict.fromkeys((*card.standing, *(effect for uniform in worn for effect in uniform.standing)))
    rules = [
        Rule(heading(say("musume_card.heading.standing")), brief_standing(effect, say), standing_text(effect, say))
        for effect in standing
    ]
    sources: tuple[UnitCard | Uniform, ...] = (card, *dict.fromkeys(worn))
    for source in sources:
        for ability in source.abilities:
            name, body = MusumeWording(say).ability(ability)
            rules.append(Rule(heading(name), brief_ability(ability, say), body))
        for trigger, (when, brief) in zip(source.triggers, brief_triggers(source, say), strict=True):
            rules.append(Rule(heading(f"» {when}"), brief, MusumeWording(say).trigger(trigger).body))
        rules += by_hand_rules(source, say)
    if worn:
        uniforms = model.narrator.card_list(unit.uniforms)
        rules.append(Rule(heading(say("word.kind.uniform")), uniforms, uniforms))
    return tuple(rules)


def reserve(model: MusumeTableModel, seat: Seat) -> ReserveModel:
    say, cards, opposing = model.say, model.narrator.cards, model.view.sides[other(seat)].units
    foe = unit_card(cards, opposing[MAIN].card) if opposing and opposing[MAIN].state != "wrecked" else None
    units = tuple(
        _reserve_unit(unit_card(cards, unit.card), unit, _hp_shown(model, seat, place), foe, say)
        for place, unit in enumerate(model.view.sides[seat].units[1:], 1)
    )
    free = FIELD_SIZE - 1 - len(units)
    words = say("table.musume.free_places" if units else "table.musume.no_reserve", count=free) if free else ""
    return ReserveModel(
        units, model.narrator.card_names, say("table.musume.energy_short"), words, _in_play(model, seat)
    )


def _in_play(model: MusumeTableModel, seat: Seat) -> Styled:
    card = model.view.sides[seat].in_play
    if card is None:
        return Styled()
    return assemble(
        (f"» {model.say('card.passage', heading=model.narrator.card(card), body='')}", "bold $secondary"),
        brief_in_play(model.card(card), model.say),
    )


@lru_cache(maxsize=32)
def _reserve_unit(card: UnitCard, unit: UnitView, hp: int, foe: UnitCard | None, say: Translator) -> ReserveUnit:
    return ReserveUnit(
        name=card.name.in_language(say.language),
        hp=hp,
        full_hp=unit.hp,
        energy=unit.energy_count,
        wrecked=say("word.state.wrecked").upper() if unit.state == "wrecked" else "",
        state=Styled() if unit.state == "normal" else state_mark(unit.state, say),
        matchup=_matchup(card, foe, say) if foe else Styled(),
        sign=styled(SIGNS[card.attribute], f"bold ${card.attribute}"),
        attribute=attribute_word(card.attribute, say),
        advantage=_advantage(card, say),
        uniforms=_uniforms(unit, say),
        retreat=say("table.musume.retreat_cost", cost=unit.retreat),
    )


def _matchup(card: UnitCard, foe: UnitCard, say: Translator) -> Styled:
    deals, takes = card.has_advantage_over(foe), foe.has_advantage_over(card)
    if deals:
        return styled(say(f"table.musume.double.{'both' if takes else 'deals'}"), "bold $success")
    return styled(say("table.musume.double.takes") if takes else "", "$warning")
