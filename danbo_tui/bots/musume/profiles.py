"""What a unit and its uniforms can do at each amount of energy, worked out once."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from statistics import fmean

from danbo_tui.core.effects import Effect
from danbo_tui.core.game import Matchup
from danbo_tui.musume.cards import Command, MusumeCard, Skill
from danbo_tui.musume.state import Unit
from danbo_tui.musume.unit_verbs import Damage, Heal

MOST_ENERGY = 9
"""More energy than this is valued as this much."""

_ID = attrgetter("id")

ExpectedDamage = Callable[[Iterable[Effect], int], float]
"""What effects add to a skill's damage, at some amount of energy."""


class Profile:
    __slots__ = ("armour", "blows", "growth", "medium_blows", "on_wreck", "power", "quality", "recoil")

    def __init__(self, unit: Unit, scale: float, expected: ExpectedDamage) -> None:
        standing = [effect for card in unit.with_uniforms() for effect in card.standing if effect.reach == "this"]

        def lasting(verb: str) -> float:
            return sum(
                each.number * (0.5 if each.conditions or each.against else 1)
                for each in standing
                if each.do == verb and not each.hit
            )

        bonus = sum(uniform.damage for uniform in unit.uniforms) + lasting("damage_bonus")

        def blow(skill: Skill, energy: int) -> float:
            printed = 0 if skill.damage is None else skill.damage + bonus
            return printed + expected(skill.effects + skill.after, energy)

        def power(skill: Skill, energy: int) -> float:
            return blow(skill, energy) + (6 * scale if skill.effects or skill.after else 0)

        def best_by_energy(worth: Callable[[Skill, int], float], skills: Sequence[Skill]) -> list[float]:
            return [
                max([0, *(worth(skill, energy) for skill in skills if skill.cost <= energy)])
                for energy in range(MOST_ENERGY + 4)
            ]

        skills = unit.skills()
        self.armour = lasting("guard")
        self.blows = best_by_energy(blow, skills)
        """The damage that it can expect to deal, by its energy."""
        self.medium_blows = best_by_energy(blow, [each for each in skills if not each.ex])
        self.power = best_by_energy(power, skills)
        """The same, with something for a skill's other effects."""
        self.growth = [
            max((self.power[energy + more] - self.power[energy]) / more for more in (1, 2, 3))
            for energy in range(MOST_ENERGY + 1)
        ]
        """The power that one more energy brings, or brings nearer."""
        triggers = [trigger for card in unit.with_uniforms() for trigger in card.triggers]
        self.on_wreck = sum(6 * scale + expected(each.effects, 0) for each in triggers if each.when == "wrecked")
        """What its triggers give back when it is wrecked."""
        self.recoil = sum(
            effect.amount
            for each in triggers
            if each.when == "damaged"
            for effect in each.effects
            if isinstance(effect, Damage) and effect.target == "opponent" and effect.unit in ("attacker", "main")
        )
        """What its triggers put on a unit whose skill damages it."""
        self.quality = unit.hp() + self.on_wreck + 2.5 * self.armour + 2 * fmean(self.power[1:5])
        self.quality += 10 * scale * _talents(unit)


def _talents(unit: Unit) -> int:
    """How many abilities, triggers and standing effects it has that are not valued one by one."""
    return sum(
        len(card.abilities)
        + sum(trigger.when != "wrecked" for trigger in card.triggers)
        + sum(effect.reach != "this" or effect.blocks or effect.depends_on_hit for effect in card.standing)
        for card in unit.with_uniforms()
    )


def _spends_a_unit(card: MusumeCard) -> bool:
    costs = list(card.pay) if isinstance(card, Command) else [cost for skill in card.skills for cost in skill.pay]
    costs += [cost for ability in card.abilities for cost in ability.pay]
    return any(cost.source == "hand" and cost.card and cost.card.kind == ("unit",) for cost in costs)


class Profiles:
    """Every profile met so far in one matchup."""

    def __init__(self, matchup: Matchup[MusumeCard], expected: ExpectedDamage) -> None:
        units = {card.id: Unit(card) for card in matchup.cards.values() if card.kind == "unit"}
        self.scale = fmean(unit.hp() for unit in units.values()) / 100
        """Rules of thumb are written for units of about 100 HP."""
        self.bare = {card_id: Profile(unit, self.scale, expected) for card_id, unit in units.items()}
        self.usual_quality = [
            fmean([self.bare[card].quality for card in deck if card in units] or [0]) for deck in matchup.decks
        ]
        self.heals = {
            card.id
            for card in matchup.cards.values()
            if isinstance(card, Command)
            and any(isinstance(each, Heal) and each.target == "you" for each in card.effects)
        }
        """The commands that heal their user's units."""
        self.spenders = {card.id for card in matchup.cards.values() if _spends_a_unit(card)}
        """The cards with a cost that only a unit from the hand can pay."""
        self._expected = expected
        self._dressed: dict[tuple[str, ...], Profile] = {}

    def of(self, unit: Unit) -> Profile:
        if not unit.uniforms:
            return self.bare[unit.card.id]
        key = (unit.card.id, *sorted(map(_ID, unit.uniforms)))
        if (profile := self._dressed.get(key)) is None:
            profile = self._dressed[key] = Profile(unit, self.scale, self._expected)
        return profile


def energy_of(unit: Unit, more: int = 0) -> int:
    """An index into a profile's tables."""
    energy = len(unit.energy) + more
    return 0 if energy < 0 else MOST_ENERGY if energy > MOST_ENERGY else energy
