"""What a draft needs to know of LBX cards."""

from danbo_tui.core.words import ATTRIBUTES
from danbo_tui.deck_search.deck_building import Copies
from danbo_tui.deck_search.lbx import goes_with
from danbo_tui.draft.game_drafting import GameDrafting, Minimum
from danbo_tui.lbx.cards import LONGEST_COST, Lbx, LbxCard
from danbo_tui.lbx.costs import shortfall

USUAL_LEVELS = range(5)
USUAL_AP, USUAL_ACTION_AP = 3800, 1000
AP_WHILE_UNPLAYABLE = 2000
"""A card that has to wait for its level is no worse than a weak one, since another can be played meanwhile."""
WORTH_OF_AP = 0.000006
WORTH_OF_DAMAGE = 0.002


def needs_partner(card: LbxCard) -> bool:
    return bool(card.only if card.kind == "support" else card.function and card.function.name_cost)


def unusable(deck: Copies[LbxCard]) -> list[str]:
    machines = {card.id: card for card, _ in deck if card.kind == "lbx"}
    counts = {card.id: copies for card, copies in deck}
    # A whole pool may be thousands of cards, and no cost needs more than a few of each attribute.
    by_attribute = ([lbx.id for lbx in machines.values() if lbx.attribute == each] for each in ATTRIBUTES)
    enough = {card_id for card_ids in by_attribute for card_id in card_ids[: LONGEST_COST + 1]}

    def is_usable(card: LbxCard) -> bool:
        if card.kind == "support":
            return not card.only or any(goes_with(card, lbx) for lbx in machines.values())
        if not card.function:
            return True
        named = [lbx.id for lbx in machines.values() if lbx.pays_name_cost_of(card)] if card.function.name_cost else []
        others = [each for each in sorted(enough.union(named)) for _ in range(counts[each] - (each == card.id))]
        return not shortfall(card, others, machines)

    return [card.id for card, _ in deck if not is_usable(card)]


def estimate(card: LbxCard) -> float:
    action = (card.action.ap - USUAL_ACTION_AP) * WORTH_OF_AP / 3
    if card.kind == "support":
        return action
    mean_ap = sum(_ap_at(card, level) for level in USUAL_LEVELS) / len(USUAL_LEVELS)
    finish = card.function.damage / (1 + card.function.price) if card.function else 0
    return action + (mean_ap - USUAL_AP) * WORTH_OF_AP + finish * WORTH_OF_DAMAGE


def _ap_at(lbx: Lbx, level: int) -> int:
    return lbx.ap[lbx.level_at(level)] if level >= lbx.lowest_level else AP_WHILE_UNPLAYABLE


LBX_DRAFTING = GameDrafting[LbxCard](
    copies=(2, 1),
    kinds=[*[("lbx", "lbx")] * 3, *[("lbx", "support")] * 2, ("support", "support")],
    minimums=[
        Minimum("lbx", 18, lambda card: card.kind == "lbx"),
        Minimum("opener", 12, lambda card: card.kind == "lbx" and card.lowest_level == 0),
    ],
    needs_partner=needs_partner,
    unusable=unusable,
    counted_as=lambda card: [card.id],
    estimate=estimate,
)
