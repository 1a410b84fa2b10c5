"""What a command that stays in play is worth."""

from danbo_tui.bots.musume.outlook import Outlook
from danbo_tui.musume.cards import Command
from danbo_tui.musume.conditions import reaching_effects, retreat_cost
from danbo_tui.musume.state import MAIN, MusumeGame

TURNS_IN_PLAY = 2
"""For how many exchanges a command is expected to stay in play."""


def worth_in_play(outlook: Outlook, card: Command) -> float:
    """What it gains that this command is in play, and not the one that is now."""
    if not card.stays:
        return 0
    # Both players may use its abilities, but its user does so first.
    is_new = all(side.in_play != card.id for side in outlook.game.sides)
    return worth_of_replacing(outlook, card.id) + 3 * outlook.scale * len(card.abilities) * is_new


def worth_of_replacing(outlook: Outlook, card: str | None) -> float:
    """What it gains that the command in play makes way for the deciding player's `card`, or for none."""
    after = outlook.game.clone()
    for seat, side in enumerate(after.sides):
        side.in_play = card if seat == outlook.seat else None
    return TURNS_IN_PLAY * (_lead(after, outlook) - _lead(outlook.game, outlook))


def _lead(game: MusumeGame, outlook: Outlook) -> float:
    """How much more the standing effects that reach a whole side do for the deciding player than for the other."""
    lead = 0.0
    for seat, side in enumerate(game.sides):
        main = side.units[MAIN]
        help_given = sum(
            amount * (0.5 if effect.against or effect.hit else 1)
            + 4 * outlook.scale * (effect.blocks + 4 * (effect.amount == "all"))
            for verb in ("damage_bonus", "guard")
            for _, effect, amount in reaching_effects(game, seat, main, verb)
        )
        if side.standing_reserve():
            help_given -= retreat_cost(game, seat, main) * 8 * outlook.scale * main.damage / main.hp()
        lead += help_given if seat == outlook.seat else -help_given
    return lead
