"""A Soukou Musume side, for the inspector. The plain mode uses it too, so it needs no Textual."""

from collections.abc import Iterator, Sequence

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import SideView, UnitView
from danbo_tui.text.musume import lasting_text, place_name
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.spots import Item, Row, Spot, cards, deck, hand, pile, working


def spots(scene: Scene[SideView], seat: Seat, deck_list: Sequence[str]) -> list[Spot]:
    side = scene.view.sides[seat]
    units = [
        Spot(place, place_name(place, scene.say), "M3", list(_unit(scene, seat, place, unit)))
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
        pile(scene, "discard", "M3", side.discard),
        hand(scene, seat, "M3"),
        deck(scene, seat, "M15", elsewhere, deck_list),
    ]


def _unit(scene: Scene[SideView], seat: Seat, place: str, unit: UnitView) -> Iterator[Item]:
    say, name = scene.say, scene.narrator.card(unit.card)
    yield Item(name, unit.card, unit.state)
    if unit.state == "wrecked":
        return
    yield _hp(scene, unit)
    yield _retreat(scene, unit)
    in_front = place == PLACES[MAIN]
    if in_front and seat == scene.decider:
        for offer in scene.offered("skill"):
            if offer.forecast:
                yield working(scene, scene.narrator.move(offer.move, scene.view), offer.forecast.sure)
    bonuses = scene.view.sides[seat].bonuses if in_front else ()
    for effect in (*unit.lasting, *bonuses):
        yield Item(lasting_text(effect, say), effect.card)
    yield from cards(scene, unit.uniforms, "uniform")
    if unit.energy is None:
        yield from [Item(say("inspect.hidden_energy"))] * unit.energy_count
    else:
        yield from cards(scene, unit.energy, "energy")


def _hp(scene: Scene[SideView], unit: UnitView) -> Item:
    rows = [Row(scene.narrator.card(unit.card), str(scene.card(unit.card).hp), "M13")]
    for worn in unit.uniforms:
        if more := scene.card(worn).hp:
            rows.append(Row(scene.narrator.card(worn), f"+{more}", "M8"))
    if unit.damage:
        rows.append(Row(scene.say("inspect.damage_taken"), f"-{unit.damage}", "M11"))
    return Item(f"HP {unit.hp_left}", rows=rows, total=unit.hp_left)


def _retreat(scene: Scene[SideView], unit: UnitView) -> Item:
    printed = scene.card(unit.card).retreat
    rows = [Row(scene.narrator.card(unit.card), str(printed), "M9")]
    if unit.retreat != printed:
        causes = [
            card
            for card in (unit.card, *unit.uniforms)
            if any(each.do == "retreat_cost" for each in scene.card(card).standing)
        ]
        rows.append(Row(scene.narrator.card_list(causes), f"{unit.retreat - printed:+}", "M9"))
    return Item(scene.say("table.musume.retreat_cost", cost=unit.retreat), rows=rows, total=unit.retreat)
