"""What an ailment costs the unit that has it."""

from danbo_tui.bots.musume.outlook import Outlook
from danbo_tui.core.seats import Seat, other
from danbo_tui.musume.ailments import HURT_EACH_TURN, STOP_RETREAT, STOP_SKILLS
from danbo_tui.musume.state import MAIN, Ending, Lasting

OWN_TURNS: dict[Ending, float] = {"turn": 1, "judgement": 0.7, "leaving": 1.5}
"""About how many of its owner's turns an ailment lasts."""


def ailment_cost(outlook: Outlook, owner: Seat, ailment: Lasting) -> float:
    unit, foe = (outlook.game.sides[seat].units[MAIN] for seat in (owner, other(owner)))
    turns, blow = OWN_TURNS[ailment.ends], outlook.blow(unit, foe, 1)
    cost = 3 * outlook.scale if ailment.do in STOP_RETREAT else 0
    if ailment.do in STOP_SKILLS:
        cost += 0.8 * blow
    elif ailment.do in HURT_EACH_TURN:
        cost += 2 * ailment.amount
    elif ailment.do == "confusion":
        cost += 0.4 * (blow + ailment.amount)
    return cost * turns
