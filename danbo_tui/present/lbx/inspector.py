"""An LBX side, for the inspector. The plain mode uses it too, so it needs no Textual."""

from collections.abc import Sequence

from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.costs import shortfall
from danbo_tui.lbx.events import BattleDecided
from danbo_tui.lbx.view import SideView
from danbo_tui.present.inspector import InspectorSection, cards, deck, hand, pile, working
from danbo_tui.present.table_model import TableModel


def in_battle(model: TableModel[SideView], seat: Seat) -> SideView:
    """A side as it fought. The cards stay in sight through the check step, though the rules have moved them on."""
    battle = model.latest(BattleDecided)
    side: SideView = (battle.view if battle else model.view).sides[seat]
    return side


def function_status(model: TableModel[SideView], side: SideView, lbx: Lbx) -> str:
    """Whether an LBX's Attack Function has been used, or else whether the chance gauge can pay for it."""
    if side.used_function:
        return model.say("table.lbx.used")
    short = shortfall(lbx, side.chance, model.narrator.cards)
    return model.say("table.lbx.short", count=short) if short else model.say("table.lbx.can_pay")


def sections(model: TableModel[SideView], seat: Seat, deck_list: Sequence[str]) -> list[InspectorSection]:
    say, side, fought = model.say, model.view.sides[seat], in_battle(model, seat)
    battle = [
        *cards(model, filter(None, [fought.battle])),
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
