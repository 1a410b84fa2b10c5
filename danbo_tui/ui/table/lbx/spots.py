"""An LBX side, for the inspector. The plain mode uses it too, so it needs no Textual."""

from collections.abc import Sequence

from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.costs import shortfall
from danbo_tui.lbx.view import SideView
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.spots import Spot, cards, deck, hand, pile, working


def in_battle(scene: Scene[SideView], seat: Seat) -> SideView:
    """A side as it fought. The cards stay in sight through the check step, though the rules have moved them on."""
    battle = scene.latest("battle")
    side: SideView = (battle.view if battle else scene.view).sides[seat]
    return side


def function_status(scene: Scene[SideView], side: SideView, lbx: Lbx) -> str:
    """Whether an LBX's Attack Function has been used, or else whether the chance gauge can pay for it."""
    if side.used_function:
        return scene.say("table.lbx.used")
    short = shortfall(lbx, side.chance, scene.narrator.cards)
    return scene.say("table.lbx.short", count=short) if short else scene.say("table.lbx.can_pay")


def spots(scene: Scene[SideView], seat: Seat, deck_list: Sequence[str]) -> list[Spot]:
    say, side, fought = scene.say, scene.view.sides[seat], in_battle(scene, seat)
    battle = [
        *cards(scene, filter(None, [fought.battle])),
        working(scene, "AP", fought.ap),
        working(scene, say("table.lbx.damage"), fought.damage),
    ]
    areas = [
        *cards(scene, filter(None, [fought.action]), "action"),
        *cards(scene, filter(None, [fought.support]), "support"),
    ]
    elsewhere = {
        "hand": side.hand_size,
        "level": len(side.level),
        "chance": len(side.chance),
        "trash": len(side.trash),
        "areas": sum(card is not None for card in (side.battle, side.action, side.support)),
    }
    return [
        Spot("battle", say("table.zone.battle"), "L6", battle),
        Spot("action", say("table.zone.action"), "L9", areas),
        pile(scene, "level", "L6", side.level),
        pile(scene, "chance", "L8", side.chance),
        pile(scene, "trash", "L3", side.trash),
        hand(scene, seat, "L3"),
        deck(scene, seat, "L13", elsewhere, deck_list),
    ]
