"""What a unit and its uniforms can do at each amount of energy, worked out once."""

from collections.abc import Iterable
from statistics import fmean

from danbo_tui.core.game import Matchup
from danbo_tui.musume.cards import MusumeCard, Skill
from danbo_tui.musume.effects import Damage, DamageBonus, Judge, MoveCards, MusumeEffect, Per
from danbo_tui.musume.state import Unit

MOST_ENERGY = 9
"""More energy than this is valued as this much."""


class Profile:
    __slots__ = ("armour", "blows", "growth", "medium_blows", "power", "quality")

    def __init__(self, unit: Unit, scale: float) -> None:
        standing = [effect for card in unit.with_uniforms() for effect in card.standing]

        def lasting(verb: str) -> float:
            return sum(
                each.amount * (0.5 if each.conditions or each.against else 1) for each in standing if each.do == verb
            )

        bonus = sum(uniform.damage for uniform in unit.uniforms) + lasting("damage_bonus")
        energies, skills = range(MOST_ENERGY + 4), unit.skills()
        self.armour = lasting("guard")
        self.blows = [_best_blow(skills, energy, bonus) for energy in energies]
        """The damage that it can expect to deal, by its energy."""
        self.medium_blows = [_best_blow([each for each in skills if not each.ex], energy, bonus) for energy in energies]
        self.power = [
            max([0, *(_blow(each, energy, bonus) + _extras(each, scale) for each in skills if each.cost <= energy)])
            for energy in energies
        ]
        """The same, with something for a skill's other effects."""
        self.growth = [
            max((self.power[energy + more] - self.power[energy]) / more for more in (1, 2, 3))
            for energy in range(MOST_ENERGY + 1)
        ]
        """The power that one more energy brings, or brings nearer."""
        self.quality = unit.hp() + 2.5 * self.armour + 2 * fmean(self.power[1:5])


class Profiles:
    """Every profile met so far in one matchup."""

    def __init__(self, matchup: Matchup[MusumeCard]) -> None:
        units = {card.id: Unit(card) for card in matchup.cards.values() if card.kind == "unit"}
        self.scale = fmean(unit.hp() for unit in units.values()) / 100
        """Rules of thumb are written for units of about 100 HP."""
        self.bare = {number: Profile(unit, self.scale) for number, unit in units.items()}
        self.usual_quality = [
            fmean([self.bare[card].quality for card in deck if card in units] or [0]) for deck in matchup.decks
        ]
        self._dressed: dict[tuple[str, ...], Profile] = {}

    def of(self, unit: Unit) -> Profile:
        if not unit.uniforms:
            return self.bare[unit.card.id]
        key = (unit.card.id, *sorted([uniform.id for uniform in unit.uniforms]))
        if key not in self._dressed:
            self._dressed[key] = Profile(unit, self.scale)
        return self._dressed[key]


def energy_of(unit: Unit, more: int = 0) -> int:
    """An index into a profile's tables."""
    return max(0, min(len(unit.energy) + more, MOST_ENERGY))


def _best_blow(skills: Iterable[Skill], energy: int, bonus: float) -> float:
    return max([0, *(_blow(skill, energy, bonus) for skill in skills if skill.cost <= energy)])


def _blow(skill: Skill, energy: int, bonus: float) -> float:
    printed = 0 if skill.damage is None else skill.damage + bonus
    return printed + _added_damage(skill.effects + skill.after, energy)


def _added_damage(effects: Iterable[MusumeEffect], energy: int) -> float:
    total = 0.0
    for effect in effects:
        added = 0.0
        if isinstance(effect, Judge):
            added = (_added_damage(effect.win, energy) + _added_damage(effect.lose, energy)) / 2
        elif isinstance(effect, MoveCards):
            added = _added_damage(effect.then, energy) / 2
        elif isinstance(effect, Damage | DamageBonus) and (effect.target == "you") == (effect.do == "damage_bonus"):
            added = effect.amount * _expected_count(effect.per, energy)
        total += added / 2 if effect.conditions else added
    return total


def _expected_count(per: Per | None, energy: int) -> float:
    if per is None:
        return 1
    count = energy if (per.count, per.who) == ("energy", "you") else 1.5
    return count if per.max is None else min(count, per.max)


def _extras(skill: Skill, scale: float) -> float:
    return 6 * scale if skill.effects or skill.after else 0
