"""What an ability and a trigger that may be declined are worth."""

from danbo_tui.bots.musume.attack import Attack
from danbo_tui.bots.musume.outlook import Outlook
from danbo_tui.bots.policy import Rated
from danbo_tui.core.costs import paid_for
from danbo_tui.core.moves import Move
from danbo_tui.musume import abilities, triggers

MOST_USES = 8
"""More than this by one unit in a turn means that its uses are undoing each other."""
LEAST_GAIN = 1


def rated_abilities(outlook: Outlook, attack: Attack, moves: list[Move]) -> list[Rated]:
    """Those that make the turn better, by how much."""
    rated = []
    for move in moves:
        unit, _, ability = abilities.named_by(outlook.game, outlook.seat, move.args)
        if len(unit.activity.used) < MOST_USES:
            with outlook.mine.imagining_actor(unit):
                gain = attack.gain_from(paid_for(ability.pay, ability.effects))
            if gain > LEAST_GAIN * outlook.scale:
                rated.append((gain, move))
    return rated


def rated_answers(outlook: Outlook, legal: list[Move]) -> list[Rated]:
    assert outlook.game.question is not None
    trigger = triggers.trigger_of(outlook.game, outlook.game.question)
    gain = Attack(outlook, ()).gain_from(trigger.effects)
    return [(0, triggers.ACCEPT if gain >= 0 else triggers.DECLINE)]
