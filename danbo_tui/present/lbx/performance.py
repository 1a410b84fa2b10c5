"""How a player did in a game of LBX."""

from collections import Counter
from collections.abc import Sequence

from danbo_tui.core.seats import Seat, other
from danbo_tui.hotseat.log import Moment
from danbo_tui.lbx.events import ActionTaken, BattleDecided, DeckDamaged, FunctionUsed, TurnEnded
from danbo_tui.lbx.view import SideView
from danbo_tui.present.performance import Figure, Performance

FAR_BEHIND = 4
"""In cards of the deck."""


def performance(moments: Sequence[Moment[SideView]], seat: Seat) -> Performance:
    """The machine is the LBX that won most battles. Between equals, it is the one that dealt more damage."""
    wins: Counter[str] = Counter()
    damage: Counter[str] = Counter()
    highest_ap = functions = deficit = 0
    actions = []
    for event, view in moments:
        side = view.sides[seat]
        match event:
            case BattleDecided() if side.battle:
                wins[side.battle] += event.seat == seat
                highest_ap = max(highest_ap, side.ap.total)
            case DeckDamaged() if event.seat != seat and side.battle:
                damage[side.battle] += event.damage.total
            case FunctionUsed() if event.seat == seat:
                functions += 1
            case ActionTaken() if event.seat == seat:
                actions.append(event.hit)
            case TurnEnded():
                deficit = max(deficit, view.sides[other(seat)].deck_size - side.deck_size)
    figures = [
        Figure("battles_won", wins.total()),
        Figure("damage", damage.total()),
        Figure("highest_ap", highest_ap),
        Figure("functions", functions),
        Figure("actions", sum(actions), len(actions)),
    ]
    machine = max(wins, key=lambda card_id: (wins[card_id], damage[card_id]), default=None)
    return Performance(figures, machine, wins[machine] if machine else 0, deficit if deficit >= FAR_BEHIND else 0)
