"""A Soukou Musume side, for the inspector."""

from collections.abc import Iterator, Sequence

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat
from danbo_tui.musume.cards import Uniform, UnitCard, uniform_card, unit_card
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import UnitView
from danbo_tui.present.inspector import InspectorSection, Item, Row, cards, deck, hand, pile, working
from danbo_tui.present.musume.table_model import MusumeTableModel
from danbo_tui.text.musume.cards import lasting_text, place_name


def sections(model: MusumeTableModel, seat: Seat, deck_list: Sequence[str]) -> list[InspectorSection]:
    side = model.view.sides[seat]
    units = [
        InspectorSection(place, place_name(place, model.say), "M3", list(_unit(model, seat, place, unit)))
        for place, unit in zip(PLACES, side.units, strict=False)
    ]
    on_field = sum(1 + unit.energy_count + len(unit.uniforms) for unit in side.units) or int(side.face_down)
    elsewhere = {
        "hand": side.hand_size,
        "discard": len(side.discard),
        "field": on_field + bool(side.using) + len(side.judging),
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
    yield _retreat(model, unit)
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


def _retreat(model: MusumeTableModel, unit: UnitView) -> Item:
    card = unit_card(model.narrator.cards, unit.card)
    rows = [Row(model.narrator.card(unit.card), str(card.retreat), "M9")]
    if unit.retreat != card.retreat:
        worn = (uniform_card(model.narrator.cards, card_id) for card_id in unit.uniforms)
        sources: list[UnitCard | Uniform] = [card, *worn]
        causes = [each.id for each in sources if any(effect.do == "retreat_cost" for effect in each.standing)]
        rows.append(Row(model.narrator.card_list(causes), f"{unit.retreat - card.retreat:+}", "M9"))
    return Item(model.say("table.musume.retreat_cost", cost=unit.retreat), rows=rows, total=unit.retreat)
