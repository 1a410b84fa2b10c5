"""An LBX side, for the inspector."""

from collections.abc import Sequence

from danbo_tui.core.seats import Seat
from danbo_tui.present.inspector import InspectorSection, Item, cards, deck, hand, pile, working
from danbo_tui.present.lbx.table_model import LbxTableModel, assisting, bound_for, in_battle


def sections(model: LbxTableModel, seat: Seat, deck_list: Sequence[str]) -> list[InspectorSection]:
    say, side, fought = model.say, model.view.sides[seat], in_battle(model, seat)
    battle = [
        *cards(model, filter(None, [fought.battle])),
        *([Item(bound_for(model, fought), fought.battle)] if fought.bound_for else []),
        *cards(model, (lbx.id for lbx in assisting(model, fought)), "assisting"),
        working(model, "AP", fought.ap),
        working(model, say("table.lbx.damage"), fought.damage),
    ]
    areas = [
        *cards(model, filter(None, [fought.action]), "action"),
        *cards(model, filter(None, [fought.support]), "support"),
    ]
    elsewhere = {
        "hand": side.hand_size,
        "level": len(side.level),
        "chance": len(side.chance),
        "trash": len(side.trash),
        "areas": sum(card is not None for card in (side.battle, side.action, side.support)),
    }
    return [
        InspectorSection("battle", say("table.zone.battle"), "L6", battle),
        InspectorSection("action", say("table.zone.action"), "L9", areas),
        pile(model, "level", "L6", side.level),
        pile(model, "chance", "L8", side.chance),
        pile(model, "trash", "L3", side.trash),
        hand(model, seat, "L3"),
        deck(model, seat, "L13", elsewhere, deck_list),
    ]
