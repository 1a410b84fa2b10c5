"""What each Soukou Musume verb is worth to the player who is deciding, as things stand."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import comb
from statistics import mean
from typing import assert_never

from danbo_tui.bots.musume.ailments import ailment_cost
from danbo_tui.bots.musume.field_worth import Pairing, worth_of_pair, worth_of_picks, worth_of_unequipping
from danbo_tui.bots.musume.in_play import worth_of_replacing
from danbo_tui.bots.musume.outlook import CARD, Outlook, hp_left
from danbo_tui.bots.musume.profiles import energy_of
from danbo_tui.bots.musume.transfers import worth_of_transfer
from danbo_tui.core.costs import Branching, paid_for
from danbo_tui.core.effects import Effect
from danbo_tui.core.fields import ALL, how_many
from danbo_tui.core.payments import why_not_pay
from danbo_tui.core.seats import Seat, other
from danbo_tui.musume import ailments, choice_verbs, energy_verbs, unit_verbs, verbs
from danbo_tui.musume.conditions import blocks_ailment, multiplied
from danbo_tui.musume.effects import Per
from danbo_tui.musume.events import Verdict
from danbo_tui.musume.judgement import verdict_of
from danbo_tui.musume.legality import why_no_retreat
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.state import MAIN, Unit
from danbo_tui.musume.transfers import MusumeTransfer


@dataclass(slots=True)
class Gain:
    """What some effects bring, if every judgement succeeds (`lucky`) or if every one fails."""

    lucky: bool = False
    is_gamble: bool = False
    bonus: int = 0
    """Added to this turn's skill."""
    damage: int = 0
    """Put straight on the opposing main unit."""
    worth: float = 0
    fails: bool = False
    """The skill is not used after all."""
    ends_turn: bool = False


def gains(outlook: Outlook, effects: Iterable[Effect]) -> list[Gain]:
    """The ways in which the deciding player's effects may turn out, each about as likely."""
    unlucky = _gain(outlook, effects, Gain())
    return [unlucky, _gain(outlook, effects, Gain(lucky=True))] if unlucky.is_gamble else [unlucky]


def _gain(outlook: Outlook, effects: Iterable[Effect], gain: Gain) -> Gain:
    for effect in effects:
        assert verbs.is_verb(effect)
        if effect.conditions and not effect.applies(outlook.game, outlook.seat):
            continue
        owner = outlook.seat if effect.target == "you" else 1 - outlook.seat
        match effect.do:
            case "draw":
                _draw(outlook, gain, owner, effect)
            case "draw_until":
                _draw(outlook, gain, owner, effect.as_draw(outlook.game, owner))
            case "damage_bonus":
                _damage_bonus(outlook, gain, owner, effect)
            case "mill":
                gain.worth -= _for(outlook, owner, outlook.deck_cost(owner, effect.amount))
            case "choose_one" | "may_pay" | "may":
                _branch(outlook, gain, owner, effect)
            case "judge":
                _judge(outlook, gain, effect)
            case "deploy":
                gain.worth += _for(outlook, owner, worth_of_picks(outlook, owner, effect, MAIN))
            case "copy_skill":
                _copy(outlook, gain, effect)
            case "discard_in_play":
                gain.worth += worth_of_replacing(outlook, None)
            case "end_turn":
                gain.ends_turn = True
            case "move" | "look":
                worth, moved = worth_of_transfer(outlook, owner, effect)
                gain.worth += worth
                _gain(outlook, effect.sequel(moved), gain)
            case _:
                _aim(outlook, gain, owner, effect)
    return gain


def _for(outlook: Outlook, owner: Seat, worth: float) -> float:
    return worth if owner == outlook.seat else -worth


def _draw(outlook: Outlook, gain: Gain, owner: Seat, effect: verbs.Draw) -> None:
    each = CARD * outlook.scale * (1 if len(outlook.game.sides[owner].hand) < 8 else 0.3)
    gain.worth += _for(outlook, owner, effect.amount * each - outlook.deck_cost(owner, effect.amount))


def _damage_bonus(outlook: Outlook, gain: Gain, owner: Seat, effect: verbs.DamageBonus) -> None:
    amount = multiplied(outlook.game, outlook.seat, effect.amount, effect.per)
    if effect.is_immediate:
        gain.bonus += amount
    elif owner == outlook.seat:
        # The unit may not be there to use it.
        gain.worth += 0.5 * amount
    else:
        gain.worth += _spared(outlook, outlook.mine.units[MAIN], -amount)


def _branch(outlook: Outlook, gain: Gain, chooser: Seat, effect: Branching) -> None:
    """Takes the way that the chooser likes best."""
    ways = [
        paid_for(costs, effects)
        for costs, effects in effect.branches()
        if not why_not_pay(outlook.game, chooser, costs, "", None)
    ]

    def total(way: tuple[Effect, ...]) -> float:
        outcomes = gains(outlook, way)
        return sum(each.worth + each.bonus + each.damage for each in outcomes) / len(outcomes)

    _gain(outlook, (max if chooser == outlook.seat else min)(ways, key=total), gain)


def _copy(outlook: Outlook, gain: Gain, effect: choice_verbs.CopySkill) -> None:
    """Until one is chosen, the skill that hits hardest."""
    skills = [each.chosen for each in ([effect] if effect.chosen else effect.among(outlook.theirs.units[MAIN]))]
    if skill := max(filter(None, skills), key=lambda skill: skill.damage or 0, default=None):
        gain.bonus += skill.damage or 0
        _gain(outlook, skill.effects + skill.after, gain)


def _judge(outlook: Outlook, gain: Gain, effect: verbs.Judge) -> None:
    if effect.times == 1 and (verdict := _foreseen(outlook)) != "tie":
        _gain(outlook, effect.win if verdict == "win" else effect.lose, gain)
        return
    gain.is_gamble = bool(outlook.mine.deck and outlook.theirs.deck)
    _gain(outlook, effect.outcome(effect.times if gain.lucky else 0), gain)


def _foreseen(outlook: Outlook) -> Verdict:
    """How a judgement's first round will go, if the player has seen both top cards. Otherwise a tie."""
    mine, theirs = outlook.mine, outlook.theirs
    if not (mine.known_to and mine.known_to[0] in ("owner", "both") and theirs.known_on_top(1)):
        return "tie"
    return verdict_of(*(outlook.game.cards[side.deck[0]].attribute for side in (mine, theirs)))


def _aim(outlook: Outlook, gain: Gain, owner: Seat, effect: UnitEffect) -> None:
    places = effect.places(outlook.game.sides[owner])
    if owner != outlook.seat and isinstance(effect, unit_verbs.Damage) and places and effect.unit == "main":
        gain.damage += multiplied(outlook.game, outlook.seat, effect.amount, effect.per)
        return
    if owner != outlook.seat and isinstance(effect, ailments.Afflict) and places:
        gain.damage += _damage_this_turn(outlook, effect)
    if worths := [worth_on_unit(outlook, outlook.seat, owner, effect, place) for place in places]:
        if effect.unit in ("each", "each_reserve"):
            gain.worth += sum(worths)
        else:
            gain.worth += (min if isinstance(effect, unit_verbs.Switch) and effect.chooser == "opponent" else max)(
                worths
            )


def _damage_this_turn(outlook: Outlook, effect: ailments.Afflict) -> int:
    """What a new ailment does to a last unit as this turn ends, which can win the game."""
    if effect.ailment not in ailments.HURT_EACH_TURN or outlook.theirs.has_reserve():
        return 0
    blocked = blocks_ailment(outlook.game, other(outlook.seat), outlook.theirs.units[MAIN], effect.ailment)
    return 0 if blocked else effect.as_lasting().amount


def worth_on_unit(outlook: Outlook, user: Seat, owner: Seat, effect: UnitEffect, place: int) -> float:
    if outlook.foe_falls and owner != outlook.seat and place == MAIN:
        return 0
    return _for(outlook, owner, _worth_to_owner(outlook, user, owner, effect, place))


def _worth_to_owner(outlook: Outlook, user: Seat, owner: Seat, effect: UnitEffect, place: int) -> float:
    assert verbs.is_verb(effect) and isinstance(effect, UnitEffect)
    unit = _unit(outlook, owner, place)
    match effect.do:
        case "heal":
            return _heal(outlook, owner, effect, place)
        case "repair":
            return _state_cost(outlook, unit, unit.state)
        case "inflict":
            change = _state_cost(outlook, unit, unit.state) - _state_cost(outlook, unit, effect.state_after(unit))
            return change * (1 if place == MAIN else 0.8)
        case "damage":
            harm = outlook.harm(owner, unit, multiplied(outlook.game, user, effect.amount, effect.per))
            return -harm * (1 if place == MAIN else 0.8)
        case "guard":
            return _guard(outlook, owner, effect, place)
        case "afflict" if blocks_ailment(outlook.game, owner, unit, effect.ailment):
            return 0
        case "afflict":
            replaced = sum(ailment_cost(outlook, owner, each) for each in effect.replaces(unit))
            return replaced - ailment_cost(outlook, owner, effect.as_lasting())
        case "cure":
            return sum(ailment_cost(outlook, owner, each) for each in effect.ailments_of(unit))
        case "pin":
            return _pin(outlook, owner, place)
        case "energize" | "discard_energy" | "return_energy":
            return _energy(outlook, owner, effect, place)
        case "move_energy" | "move_damage" | "recall":
            return _pair(outlook, user, owner, effect, place)
        case "equip":
            return worth_of_picks(outlook, owner, effect, place)
        case "unequip":
            return worth_of_unequipping(outlook, owner, effect, unit)
        case "switch":
            return _switch(outlook, owner, place)
    assert_never(effect)


def _energy(
    outlook: Outlook,
    owner: Seat,
    effect: energy_verbs.Energize | energy_verbs.DiscardEnergy | energy_verbs.ReturnEnergy,
    place: int,
) -> float:
    match effect.do:
        case "energize":
            if effect.source != "deck":
                return worth_of_picks(outlook, owner, effect, place)
            count = how_many(effect.amount, len(outlook.game.sides[owner].deck))
            return outlook.energy_worth(owner, place, count) - outlook.deck_cost(owner, count)
        case "discard_energy":
            return _discard_energy(outlook, owner, effect, place)
        case "return_energy":
            count = how_many(effect.amount, len(_unit(outlook, owner, place).energy))
            return 0.6 * outlook.energy_worth(owner, place, -count) + 0.2 * CARD * count * outlook.scale
    assert_never(effect)


def _pair(outlook: Outlook, user: Seat, owner: Seat, effect: Pairing, place: int) -> float:
    """`place` is the second unit if the open question asks for that, and otherwise the first."""
    asked = outlook.game.question
    if asked and asked.effect is effect and (first := effect.first_of(asked)) is not None:
        return worth_of_pair(outlook, owner, effect, first, place)
    partners = effect.partners(outlook.game.sides[owner], place)
    return (max if user == owner else min)(worth_of_pair(outlook, owner, effect, place, each) for each in partners)


def _unit(outlook: Outlook, owner: Seat, place: int) -> Unit:
    return outlook.game.sides[owner].units[place]


def _spared(outlook: Outlook, unit: Unit, amount: int) -> float:
    """What it is worth that the opponent's next blow at `unit` deals `amount` less."""
    if outlook.foe_falls:
        return amount / 4
    threat = outlook.threat(unit)
    return outlook.harm(outlook.seat, unit, threat) - outlook.harm(outlook.seat, unit, max(0, threat - amount))


def _heal(outlook: Outlook, owner: Seat, effect: unit_verbs.Heal, place: int) -> float:
    unit = _unit(outlook, owner, place)
    healed = how_many(effect.amount, unit.damage)
    if healed and owner == outlook.seat and place == MAIN and outlook.threat(unit) >= hp_left(unit):
        return _spared(outlook, unit, healed) + 0.1 * healed
    # Healing that would partly go to waste can wait.
    return healed * (0.8 if place == MAIN else 0.5) * (1 if effect.amount in (healed, ALL) else 0.4)


def _discard_energy(outlook: Outlook, owner: Seat, effect: energy_verbs.DiscardEnergy, place: int) -> float:
    # Its owner can charge again before the next blow, so only part of the loss is felt.
    lost = how_many(effect.amount, len(_unit(outlook, owner, place).energy))
    worth = 0.6 * outlook.energy_worth(owner, place, -lost)
    # What a winning skill discards must not count as the loss of that same win.
    return max(worth, -100 * outlook.scale) if owner == outlook.seat else worth


def _state_cost(outlook: Outlook, unit: Unit, state: str) -> float:
    if state != "medium":
        return 0 if state == "normal" else 9 * outlook.scale
    profile, energy = outlook.profiles.of(unit), energy_of(unit, 1)
    return 20 * outlook.scale + profile.blows[energy] - profile.medium_blows[energy]


def _guard(outlook: Outlook, owner: Seat, effect: unit_verbs.Guard, place: int) -> float:
    if place != MAIN or effect.against not in (None, _unit(outlook, 1 - owner, MAIN).card.weapon):
        return 0
    unit = _unit(outlook, owner, MAIN)
    hit = round(outlook.blow(_unit(outlook, 1 - owner, MAIN), unit, 1)) if effect.amount == "all" or effect.hit else 0
    amount = (hit if effect.amount == "all" else effect.amount) if effect.hit is None or hit in effect.hit else 0
    ward = 4 * outlook.scale if effect.blocks_effects else 0
    return ward + (0.8 * _spared(outlook, unit, amount) if owner == outlook.seat else amount)


def _pin(outlook: Outlook, owner: Seat, place: int) -> float:
    if place != MAIN or not outlook.game.sides[owner].has_reserve() or why_no_retreat(outlook.game, owner):
        return 0
    return -(10 if _unit(outlook, owner, MAIN).damage else 3) * outlook.scale


def _switch(outlook: Outlook, owner: Seat, place: int) -> float:
    main, unit = _unit(outlook, owner, MAIN), _unit(outlook, owner, place)
    if owner == outlook.seat:
        return outlook.stance(unit) - outlook.stance(main)
    attacker = outlook.mine.units[MAIN]

    def exchange(foe: Unit) -> float:
        return 0.6 * outlook.blow(foe, attacker, 1) - outlook.harm(owner, foe, outlook.blow(attacker, foe))

    return exchange(unit) - exchange(main)


def expected_damage(effects: Iterable[Effect], energy: int) -> float:
    """What a skill's effects add to its damage, on average and whatever the position."""
    total = 0.0
    for effect in effects:
        added = 0.0
        if isinstance(effect, verbs.Judge):
            added = sum(odds * expected_damage(effect.outcome(wins), energy) for wins, odds in _wins(effect))
        elif isinstance(effect, Branching):
            added = mean(expected_damage(outcome, energy) for outcome in effect.outcomes())
        elif isinstance(effect, MusumeTransfer):
            added = expected_damage(effect.then, energy) / 2 + expected_damage(effect.each, energy)
        elif isinstance(effect, verbs.DamageBonus if effect.target == "you" else unit_verbs.Damage):
            added = effect.amount * _expected_count(effect.per, energy)
            if isinstance(effect, verbs.DamageBonus) and not effect.is_immediate:
                added /= 2
        total += added / 2 if effect.conditions else added
    return total


def _wins(effect: verbs.Judge) -> list[tuple[int, float]]:
    """Each number of successes with its chance, taking a judgement as a coin."""
    times = effect.times
    if effect.until_failure:
        return [(wins, 0.5 ** min(wins + 1, times)) for wins in range(times + 1)]
    return [(wins, comb(times, wins) / 2**times) for wins in range(times + 1)]


def _expected_count(per: Per | None, energy: int) -> float:
    if per is None:
        return 1
    count = max(0, (energy if (per.count, per.who) == ("energy", "you") else 1.5) - per.beyond)
    return count if per.max is None else min(count, per.max)
