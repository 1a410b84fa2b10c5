"""A Soukou Musume side, for the inspector."""

from collections.abc import Iterator, Sequence

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat
from danbo_tui.musume.cards import MusumeCard, uniform_card, unit_card
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import UnitView
from danbo_tui.present.inspector import InspectorSection, Item, Row, cards, deck, hand, pile, working
from danbo_tui.present.musume.table_model import MusumeTableModel
from danbo_tui.text.musume.cards import place_name
from danbo_tui.text.musume.units import lasting_text


def sections(model: MusumeTableModel, seat: Seat, deck_list: Sequence[str]) -> list[InspectorSection]:
    side = model.view.sides[seat]
    units = [
        InspectorSection(place, place_name(place, model.say), "M3", list(_unit(model, seat, place, unit)))
        for place, unit in zip(PLACES, side.units, strict=False)
    ]
    if side.in_play:
        staying = Item(model.narrator.card(side.in_play), side.in_play)
        units.append(InspectorSection("in_play", model.say("ability.in_play"), "M7", [staying]))
    on_field = sum(1 + unit.energy_count + len(unit.uniforms) for unit in side.units) or int(side.face_down)
    elsewhere = {
        "hand": side.hand_size,
        "discard": len(side.discard),
        "field": on_field + bool(side.using) + bool(side.in_play) + len(side.judging),
    }
    return [
        *units,
        pile(model, "discard", "M3", side.discard),
        hand(model, seat, "M3"),
        deck(model, seat, "M15", elsewhere, deck_list),
    ]


def _unit(model: MusumeTableModel, seat: Seat, place: str, unit: UnitView) -> Iterator[Item]:
    say, name = model.say, model.narrator.card(unit.card)
    yield Item(name, unit.card, unit.state)
    if unit.state == "wrecked":
        return
    yield _hp(model, unit)
    yield _retreat(model, seat, unit)
    in_front = place == PLACES[MAIN]
    if in_front and seat == model.decider:
        for offer in model.offered("skill"):
            if offer.forecast:
                yield working(model, model.narrator.move(offer.move, model.view), offer.forecast.sure)
    bonuses = model.view.sides[seat].bonuses if in_front else ()
    for effect in (*unit.lasting, *bonuses):
        yield Item(lasting_text(effect, say), effect.card)
    yield from cards(model, unit.uniforms, "uniform")
    if unit.energy is None:
        yield from [Item(say("inspect.hidden_energy"))] * unit.energy_count
    else:
        yield from cards(model, unit.energy, "energy")


def _hp(model: MusumeTableModel, unit: UnitView) -> Item:
    rows = [Row(model.narrator.card(unit.card), str(unit_card(model.narrator.cards, unit.card).hp), "M13")]
    for worn in unit.uniforms:
        if more := uniform_card(model.narrator.cards, worn).hp:
            rows.append(Row(model.narrator.card(worn), f"+{more}", "M8"))
    if unit.damage:
        rows.append(Row(model.say("inspect.damage_taken"), f"-{unit.damage}", "M11"))
    return Item(f"HP {unit.hp_left}", rows=rows, total=unit.hp_left)


def _retreat(model: MusumeTableModel, seat: Seat, unit: UnitView) -> Item:
    card = unit_card(model.narrator.cards, unit.card)
    rows = [Row(model.narrator.card(unit.card), str(card.retreat), "M9")]
    if unit.retreat != card.retreat:
        worn = (uniform_card(model.narrator.cards, card_id) for card_id in unit.uniforms)
        own: list[MusumeCard] = [card, *worn]
        causes = [each.id for each in own if _changes_retreat(each, "this")]
        for owner, side in enumerate(model.view.sides):
            around = [
                *(each for mate in side.units if mate.hp_left for each in (mate.card, *mate.uniforms)),
                side.in_play,
            ]
            reach = "yours" if owner == seat else "opposing"
            causes += [each for each in around if each and _changes_retreat(model.card(each), reach, "all")]
        rows.append(Row(model.narrator.card_list(causes), f"{unit.retreat - card.retreat:+}", "M9"))
    return Item(model.say("table.musume.retreat_cost", cost=unit.retreat), rows=rows, total=unit.retreat)


def _changes_retreat(card: MusumeCard, *reaches: str) -> bool:
    return any(effect.do == "retreat_cost" and effect.reach in reaches for effect in card.standing)
