"""What a draft needs to know of Soukou Musume cards."""

from danbo_tui.deck_search.deck_building import Copies
from danbo_tui.draft.game_drafting import GameDrafting, Minimum
from danbo_tui.musume.cards import MusumeCard, counts_as_unit

USUAL_HP, USUAL_DAMAGE = 105, 45
USUAL_UNIFORM_HP, USUAL_UNIFORM_DAMAGE = 20, 10
WORTH_OF_HP = 0.0001
WORTH_OF_DAMAGE = 0.0002


def unusable(deck: Copies[MusumeCard]) -> list[str]:
    units = [card for card, _ in deck if card.kind == "unit" and not card.decoy]
    return [card.id for card, _ in deck if card.kind == "uniform" and not any(map(card.suits, units))]


def estimate(card: MusumeCard) -> float:
    if card.kind == "unit":
        per_energy = max(((skill.damage or 0) / max(1, skill.cost) for skill in card.skills), default=0)
        return (card.hp - USUAL_HP) * WORTH_OF_HP + (per_energy - USUAL_DAMAGE) * WORTH_OF_DAMAGE
    if card.kind == "uniform":
        return (card.hp - USUAL_UNIFORM_HP) * WORTH_OF_HP + (card.damage - USUAL_UNIFORM_DAMAGE) * WORTH_OF_DAMAGE
    return 0


MUSUME_DRAFTING = GameDrafting[MusumeCard](
    copies=(3, 2),
    kinds=[
        ("unit", "uniform"),
        ("unit", "uniform"),
        ("unit", "unit"),
        ("strategy", "strategy"),
        ("tactic", "tactic"),
        ("strategy", "tactic"),
    ],
    minimums=[Minimum("unit", 14, counts_as_unit)],
    needs_partner=lambda card: card.kind == "uniform" and not card.fits_any,
    unusable=unusable,
    counted_as=lambda card: [(card.kind, spelling) for spelling in card.name.spellings],
    estimate=estimate,
)
