"""Who is ahead between turns. The weights come from a logistic regression on games of `normal` against itself."""

from math import sqrt

from danbo_tui.bots.musume.outlook import LOW_DECK, Outlook, hp_left
from danbo_tui.bots.musume.profiles import Profiles, energy_of
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.musume.state import FIELD_SIZE, MAIN, MusumeGame, whose_turn

_STATE_COST = {"normal": 0, "light": 0.1, "medium": 0.3}


def lead(game: MusumeGame, seat: Seat, profiles: Profiles) -> float:
    mine, theirs = (_strength(Outlook(game, each, profiles)) for each in (seat, 1 - seat))
    wrecks = sum([unit.state == "wrecked" for each in SEATS for unit in game.sides[each].units])
    # The fewer units there are left to wreck, the surer a lead is.
    return (mine - theirs) / sqrt(2 * FIELD_SIZE - wrecks)


def _strength(outlook: Outlook) -> float:
    side, game, hundred = outlook.mine, outlook.game, 100 * outlook.scale
    free = FIELD_SIZE - len(side.units)
    strength = 3 * free + 0.4 * len(side.hand) - 0.7 * max(0, LOW_DECK - len(side.deck))
    if free:
        strength += 0.3 * min(free, sum([game.cards[card].kind == "unit" for card in side.hand]))
    for unit in side.units:
        if unit.state != "wrecked":
            hp, power = hp_left(unit) / hundred, outlook.profiles.of(unit).power[energy_of(unit, 1)] / hundred
            strength += 1.5 + 2 * hp + power * (3.2 * hp - 2.3) - _STATE_COST[unit.state]
            strength += 0.33 * min(len(unit.energy), 4) + 0.3 * len(unit.uniforms)
    foe = outlook.theirs.units[MAIN]
    blow = min(outlook.blow(side.units[MAIN], foe, 1), hp_left(foe))
    if whose_turn(game.turn, game.first) == outlook.seat:
        return strength + 3.8 * blow / hundred + 1.2 * (blow == hp_left(foe))
    return strength + 1.5 * blow / hundred
