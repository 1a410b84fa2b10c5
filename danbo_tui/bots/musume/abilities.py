"""What an ability, a trigger that may be declined and a command that stays in play are worth."""

from danbo_tui.bots.musume.attack import Attack
from danbo_tui.bots.musume.outlook import Outlook
from danbo_tui.bots.policy import Rated
from danbo_tui.core.costs import paid_for
from danbo_tui.core.moves import Move
from danbo_tui.musume import abilities, triggers
from danbo_tui.musume.cards import Command
from danbo_tui.musume.conditions import reaching_effects, retreat_cost
from danbo_tui.musume.state import MAIN, MusumeGame

MOST_USES = 8
"""More than this by one unit in a turn means that its uses are undoing each other."""
LEAST_GAIN = 1
TURNS_IN_PLAY = 2
"""For how many exchanges a command is expected to stay in play."""


def rated_abilities(outlook: Outlook, attack: Attack, moves: list[Move]) -> list[Rated]:
    """Those that make the turn better, by how much."""
    rated = []
    for move in moves:
        unit, _, ability = abilities.named_by(outlook.mine, move.args)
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


def worth_in_play(outlook: Outlook, card: Command) -> float:
    """What it gains that this command is in play, and not the one that is now."""
    if not card.standing:
        return 0
    after = outlook.game.clone()
    for seat, side in enumerate(after.sides):
        side.in_play = card.id if seat == outlook.seat else None
    return TURNS_IN_PLAY * (_lead(after, outlook) - _lead(outlook.game, outlook))


def _lead(game: MusumeGame, outlook: Outlook) -> float:
    """How much more the standing effects that reach a whole side do for the deciding player than for the other."""
    lead = 0.0
    for seat, side in enumerate(game.sides):
        main = side.units[MAIN]
        help_given = sum(
            amount * (0.5 if effect.against else 1) + 4 * outlook.scale * effect.blocks
            for verb in ("damage_bonus", "guard")
            for _, effect, amount in reaching_effects(game, seat, main, verb)
        )
        if side.standing_reserve():
            help_given -= retreat_cost(game, seat, main) * 8 * outlook.scale * main.damage / main.hp()
        lead += help_given if seat == outlook.seat else -help_given
    return lead
