"""What the narrator needs to tell of a Soukou Musume game."""

from typing import assert_never

from danbo_tui.core.events import Event
from danbo_tui.core.fields import ALL
from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.musume import ailments, energy_verbs, events, field_verbs, unit_verbs
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.picks import Pick
from danbo_tui.musume.resolve import PairEffect, UnitEffect
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import MusumeView, SideView, abilities_at
from danbo_tui.text.game_text import Facts, GameText
from danbo_tui.text.musume import cards
from danbo_tui.text.musume.units import ailment_names, lasting_text, skills_text
from danbo_tui.text.names import Names
from danbo_tui.text.translator import Translator


def unit_name(names: Names, view: MusumeView, seat: Seat, place: int) -> str:
    """`Joker` in the main field, `Joker (reserve 1)` behind it; or the empty place."""
    units, where = view.sides[seat].units, cards.place_name(place, names.say)
    if place >= len(units):
        return where
    name = names.card(units[place].card)
    return name if place == MAIN else names.say("card.aside", clause=name, aside=where)


class MusumeText(GameText[MusumeCard, SideView]):
    wording = cards.MusumeWording
    rulings = frozenset({
        ("M2", "decoy"), ("M6", "wrecked"), ("M7", "too_many_tactics"), ("M8", "wrecked"), ("M9", "wrecked"),
        ("M12", "ailment_retreat"), ("M12", "ailment_skill"),
        ("M4", "wrecked"), ("M4", "once_a_turn"), ("M4", "too_many_uses"),
    })  # fmt: skip
    traits = staticmethod(cards.traits)
    passages = staticmethod(cards.passages)

    def card_facts(self, card: MusumeCard, say: Translator) -> Facts:
        return {"demand": cards.wearers_text(card, say)} if card.kind == "uniform" else {}

    def event_facts(self, names: Names[MusumeCard], event: Event, view: MusumeView) -> Facts:
        assert isinstance(event, events.TurnEvent)
        match event:
            case events.UnitEvent():
                units = view.sides[event.seat].units
                return {
                    "unit": unit_name(names, view, event.seat, event.place),
                    "name": names.card(units[event.place].card),
                    "main": names.card(units[MAIN].card),
                    "place": cards.place_name(event.place, names.say),
                    "hp": units[event.place].hp_left,
                    "energy": units[event.place].energy_count,
                } | _more_unit_facts(names, event, view)
            case events.SkillUsed():
                return {"main": unit_name(names, view, event.seat, MAIN), "skill": event.skill.name, "unsigned": True}
            case events.JudgementRound():
                own, opposing = (_with_attribute(names, card) for card in event.cards)
                return {"variant": event.verdict, "own": own, "opposing": opposing, "unsigned": True}
            case events.JudgementEnded():
                return {"variant": event.result, "unsigned": True}
            case events.Recalled():
                lost = names.say("log.discarded", cards=names.card_list(event.discarded)) if event.discarded else ""
                zone = names.say(f"word.zone.{event.to_zone}")
                variant = "discard" if event.to_zone == "discard" else event.energy and "energy"
                return {"zone": zone, "lost": lost, "variant": variant}
            case events.NothingToPick() | events.TurnCutShort():
                return {}
            case events.NoTarget():
                return {"unsigned": True}
            case events.Redrew() | events.LeadPlaced() | events.LeadRevealed():
                return {}
            case (
                events.TopDiscarded()
                | events.CommandUsed()
                | events.JudgementStarted()
                | events.TriggerDeclined()
                | events.CommandReplaced()
                | events.InPlayDiscarded()
            ):
                return {}
        assert_never(event)

    def question_facts(self, names: Names[MusumeCard], step: Step, view: MusumeView) -> Facts:
        if isinstance(step.effect, Pick):
            unit = unit_name(names, view, step.owner(), step.effect.place)
            what = names.say(f"question.picked.{step.effect.do}", unit=unit)
            return {"what": what + (names.say("question.left", count=step.number) if step.number > 1 else "")}
        if not isinstance(step.effect, UnitEffect):
            return {}
        say, key = names.say, f"question.unit.{step.effect.do}"
        if isinstance(step.effect, PairEffect) and step.effect.first_of(step) is not None:
            key = f"question.second_unit.{step.effect.do}"
        direction = step.effect.to if isinstance(step.effect, energy_verbs.MoveEnergy) else ""
        unit = say(f"question.whose_unit.{'you' if step.owner() == step.seat else 'opponent'}")
        return {"what": say(say.first_known(f"{key}.{direction}", key, "question.unit.other"), unit=unit)}

    def move_facts(self, names: Names[MusumeCard], move: Move, step: Step, view: MusumeView) -> Facts:
        last, units = move.args[-1] if move.args else "", view.sides[step.seat].units
        if move.kind == "skill":
            skills = units[MAIN].skills(names.cards) if units else ()
            if 1 <= int(last) <= len(skills):
                return {"variant": "named", "skill": cards.skill_name(skills[int(last) - 1], names.say)}
        elif move.kind == "activate":
            place = PLACES.index(move.args[0])
            abilities = abilities_at(view, step.seat, place, names.cards) if place < len(units) else ()
            facts: Facts = {"unit": unit_name(names, view, step.seat, place)}
            if 1 <= int(last) <= len(abilities):
                return facts | {"variant": "named", "ability": abilities[int(last) - 1].name}
            return facts
        elif move.kind == "choose" and isinstance(step.effect, UnitEffect) and last in PLACES:
            return {"card": unit_name(names, view, step.owner(), PLACES.index(last))}
        elif last in PLACES:
            return {"unit": unit_name(names, view, step.seat, PLACES.index(last))}
        return {"variant": "none"} if move == Move("extra", ("0",)) else {}


def _more_unit_facts(names: Names, event: events.UnitEvent, view: MusumeView) -> Facts:
    """For the few events with a field that a message can't print as it is."""
    match event:
        case events.Struck():
            return {"damage": names.sum(event.damage)}
        case events.Activated():
            return {"unsigned": True}
        case events.Wrecked():
            lost = event.uniforms + event.cards
            return {"lost": names.say("log.discarded", cards=names.card_list(lost)) if lost else ""}
        case unit_verbs.Inflicted():
            return {"variant": event.state}
        case unit_verbs.Guarded():
            skills = skills_text(event.against, names.say, event.hit)
            return {"skills": skills, "variant": event.amount == ALL and ALL}
        case ailments.Afflicted():
            return {"ailment": lasting_text(event.ailment, names.say)}
        case ailments.Cured():
            return {"ailments": ailment_names(event.ailments, names.say)}
        case ailments.Ailing():
            return {"ailment": ailment_names([event.ailment], names.say), "variant": event.moment}
        case energy_verbs.EnergyDiscarded():
            return {"count": len(event.cards)}
        case field_verbs.Unequipped():
            return {"zone": names.say(f"word.zone.{event.to_zone}")}
        case energy_verbs.EnergyMoved() | unit_verbs.DamageMoved():
            return {"giver": unit_name(names, view, event.seat, event.giver)}
    return {}


def _with_attribute(names: Names[MusumeCard], card_id: str) -> str:
    attribute = names.say(f"word.attribute.{names.cards[card_id].attribute}")
    return names.say("card.aside", clause=names.card(card_id), aside=attribute)
