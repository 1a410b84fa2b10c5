"""How a player did in a game of Soukou Musume."""

from collections import Counter
from collections.abc import Sequence

from danbo_tui.core.seats import Seat, other
from danbo_tui.hotseat.log import Moment
from danbo_tui.musume.events import JudgementEnded, LeadRevealed, Struck, Wrecked
from danbo_tui.musume.unit_verbs import Healed
from danbo_tui.musume.view import SideView
from danbo_tui.present.performance import Figure, Performance

FAR_BEHIND = 2
"""In wrecked units."""


def performance(moments: Sequence[Moment[SideView]], seat: Seat) -> Performance:
    """The machine is the unit whose skills dealt most damage, or else the opening unit."""
    damage: Counter[str] = Counter()
    wrecks: Counter[Seat] = Counter()
    biggest_hit = healed = deficit = 0
    judgements = []
    for event, view in moments:
        match event:
            case LeadRevealed() if event.seat == seat:
                damage[event.cards[0]] = 0
            case Struck() if event.seat != seat:
                striker = next(unit for unit in view.sides[seat].units if unit.fighting)
                damage[striker.card] += event.damage.total
                biggest_hit = max(biggest_hit, event.damage.total)
            case Wrecked():
                wrecks[event.seat] += 1
                deficit = max(deficit, wrecks[seat] - wrecks[other(seat)])
            case JudgementEnded() if event.seat == seat:
                judgements.append(event.result == "win")
            case Healed() if event.seat == seat:
                healed += event.amount
    figures = [
        Figure("wrecks", wrecks[other(seat)]),
        Figure("skill_damage", damage.total()),
        Figure("biggest_hit", biggest_hit),
        Figure("healed", healed),
        Figure("judgements", sum(judgements), len(judgements)),
    ]
    machine = max(damage, key=damage.__getitem__, default=None)
    return Performance(figures, machine, damage[machine] if machine else 0, deficit if deficit >= FAR_BEHIND else 0)
