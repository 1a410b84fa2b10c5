"""One player's side of a Soukou Musume game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from danbo_tui.core import costs, sides
from danbo_tui.core.effects import Range
from danbo_tui.core.game import Game
from danbo_tui.core.seats import Seat
from danbo_tui.musume.cards import MusumeCard, Skill, Uniform, UnitCard
from danbo_tui.musume.effects import Ability, Ailment, Cost, Moment, State, Weapon, Where

MAIN = 0
FIELD_SIZE = 5

LastingVerb = Literal["damage_bonus", "boost", "guard", "block", "ward", "pin", Ailment]
"""A `block` is a guard against all damage, and a `ward` one against the effects of skills.

A `boost` is a damage bonus of one unit, which counts only in turn `until`.
"""
Ending = Literal["turn", "judgement", "leaving"]
AILMENTS: tuple[Ailment, ...] = get_args(Ailment)


class Lasting(NamedTuple):
    """An effect that holds until the end of turn `until`, unless it is an ailment that `ends` in another way."""

    do: LastingVerb
    until: int
    card: str | None
    amount: int = 0
    against: Weapon | None = None
    ends: Ending = "turn"
    hit: Range | None = None


class Printed(NamedTuple):
    """A trigger or an ability of a unit: its card, which copy of that card the unit has, and which of the card's."""

    card: str
    copy: int
    number: int


class Activity(NamedTuple):
    """A unit's part in what is resolving. It is kept on the unit, so that it follows the unit through swaps."""

    acting: bool = False
    """Its effects are resolving, so it is their `this`."""
    attacking: bool = False
    due: tuple[Printed, ...] = ()
    """The triggers that have been set off, and have yet to happen."""
    tag: int = 0
    """By which the agenda's steps find it, while triggers are due."""
    fired: tuple[Printed, ...] = ()
    """The triggers that the last move has set off already."""
    used: tuple[Printed, ...] = ()
    """Each use of an ability in this turn."""
    chosen: bool = False
    """An effect has picked it out, and a later one may mean it too."""


IDLE = Activity()


def _stands(place: int, where: Where) -> bool:
    return where == "any" or (place == MAIN) == (where == "main")


@dataclass(slots=True)
class Unit:
    """Everything in it is immutable, so that a copy is cheap. Energy and uniforms are in the order attached."""

    card: UnitCard
    damage: int = 0
    state: State = "normal"
    energy: tuple[str, ...] = ()
    uniforms: tuple[Uniform, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    just_deployed: bool = False
    just_equipped: bool = False
    fighting: bool = False
    """Whether the unit is the user or the target of the skill that is resolving (M10)."""
    activity: Activity = IDLE

    def clone(self) -> "Unit":
        return Unit(
            self.card, self.damage, self.state, self.energy, self.uniforms, self.lasting,
            self.just_deployed, self.just_equipped, self.fighting, self.activity,
        )  # fmt: skip

    def hp(self) -> int:
        """Its HP with its uniforms, before damage."""
        hp = self.card.hp
        for uniform in self.uniforms:
            hp += uniform.hp
        return hp

    def with_uniforms(self) -> tuple[UnitCard | Uniform, ...]:
        return (self.card, *self.uniforms)

    def has_standing(self) -> bool:
        """Whether it or a uniform prints a standing effect. Most don't, and need not be searched."""
        for uniform in self.uniforms:
            if uniform.standing:
                return True
        return bool(self.card.standing)

    def skills(self) -> tuple[Skill, ...]:
        skills = self.card.skills
        for uniform in self.uniforms:
            skills += uniform.skills
        return skills

    def skill_source(self, number: int) -> str:
        """The card that prints skill `number`, counted from 1."""
        if number <= len(self.card.skills):
            return self.card.id
        printed_on = [card.id for card in self.with_uniforms() for _ in card.skills]
        return printed_on[number - 1]

    def ailments(self, among: Sequence[str] = ("any",)) -> list[Lasting]:
        wanted = AILMENTS if "any" in among else among
        return [effect for effect in self.lasting if effect.do in wanted]

    def is_warded(self) -> bool:
        return any(effect.do == "ward" for effect in self.lasting)

    def cure(self, ailments: Sequence[Lasting]) -> None:
        self.lasting = tuple(effect for effect in self.lasting if effect not in ailments)

    def _copies(self) -> Iterator[tuple[UnitCard | Uniform, int]]:
        """Its card and its uniforms, each with the number of the same that come before it."""
        cards = self.with_uniforms()
        return ((card, sum(each.id == card.id for each in cards[:at])) for at, card in enumerate(cards))

    def abilities(self) -> list[tuple[Printed, Ability]]:
        """Its own and then its uniforms', in the order that `activate PLACE N` counts."""
        return [
            (Printed(card.id, copy, number), ability)
            for card, copy in self._copies()
            for number, ability in enumerate(card.abilities)
        ]

    def set_off(self, moment: Moment, place: int) -> None:
        """Marks the triggers that wait for this moment as due, unless the same move has set them off before."""
        if not (self.card.triggers or (self.uniforms and any(uniform.triggers for uniform in self.uniforms))):
            return
        copies = list(self._copies())
        if moment == "equipped":
            # Of the uniforms, only the new one is equipped.
            del copies[1:-1]
        due = tuple(
            printed
            for card, copy in copies
            for number, trigger in enumerate(card.triggers)
            if trigger.when == moment
            and _stands(place, trigger.where)
            and (printed := Printed(card.id, copy, number)) not in self.activity.fired
        )
        if due:
            self.activity = self.activity._replace(due=self.activity.due + due, fired=self.activity.fired + due)

    def take_energy(self, count: int) -> tuple[str, ...]:
        """Takes off the newest `count` energy cards, or as many as there are."""
        kept = max(0, len(self.energy) - count)
        self.energy, taken = self.energy[:kept], self.energy[kept:]
        return taken


@dataclass(slots=True)
class Side(sides.Side):
    discard: list[str] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    """The main unit, then the reserve."""
    glimpsed: tuple[str, ...] = ()
    """Cards that the opponent knows to be in the hand or among the energy."""
    bonuses: tuple[Lasting, ...] = ()
    redraws: int = 0
    using: str | None = None
    """The command that is resolving."""
    judging: tuple[str, ...] = ()
    """The cards revealed so far in a judgement."""
    charged: bool = False
    used_strategy: bool = False
    retreated: bool = False
    tactics: int = 0
    in_play: str | None = None
    """The command that stays in play, for its standing effects or abilities. At most one side has one."""

    def clone(self) -> "Side":
        return Side(
            self.deck[:], self.hand[:], self.bottom, self.shown, self.discard[:], [unit.clone() for unit in self.units],
            self.glimpsed, self.bonuses, self.redraws, self.using, self.judging,
            self.charged, self.used_strategy, self.retreated, self.tactics, self.in_play,
            known_to=self.known_to,
        )  # fmt: skip

    def reveal(self, card: str) -> None:
        if card not in self.shown:
            self._account_for(card)
        sides.Side.reveal(self, card)

    def conceal(self, card: str) -> None:
        self.glimpsed = sides.one_fewer_of_each(self.glimpsed)
        sides.Side.conceal(self, card)

    def charge(self, card: str, unit: Unit) -> None:
        self.hand.remove(card)
        unit.energy += (card,)
        # The opponent can't tell which card went face down, so they are no longer sure of any.
        self.glimpsed += self.shown
        self.shown = ()

    def discard_energy(self, unit: Unit, count: int) -> tuple[str, ...]:
        """Discards a unit's energy, the newest first (M9)."""
        discarded = unit.take_energy(count)[::-1]
        self.discard += discarded
        for card in discarded:
            self._account_for(card)
        return discarded

    def _account_for(self, card: str) -> None:
        if card in self.glimpsed:
            self.glimpsed = sides.without(self.glimpsed, card)

    def stock(self, cost: costs.Cost, place: int | None) -> Sequence[str]:
        assert isinstance(cost, Cost)
        if cost.source != "energy":
            return self.pile(cost.source)
        if cost.unit == "any":
            return max((unit.energy for unit in self.units), key=len)
        if cost.unit == "main":
            return self.units[MAIN].energy
        places = self.places_of("this") if place is None else [place]
        return self.units[places[0]].energy if places else ()

    def swap(self, place: int) -> None:
        """Ailments end when a unit leaves the main field (M12)."""
        if (main := self.units[MAIN]).lasting:
            main.cure(main.ailments())
        self.units[MAIN], self.units[place] = self.units[place], self.units[MAIN]
        self.units[MAIN].set_off("advances", MAIN)

    def fighter(self) -> tuple[int, Unit] | None:
        """The user or the target of the skill that is resolving, and where it stands now, unless it has left."""
        for place, unit in enumerate(self.units):
            if unit.fighting:
                return place, unit
        return None

    def this_place(self) -> int:
        """Where the unit stands whose effects are resolving. Before a skill is declared, that is the main field."""
        for place, unit in enumerate(self.units):
            if unit.activity.acting:
                return place
        return MAIN

    def places_of(self, aim: str) -> list[int]:
        """The place of `this` unit, the `attacker` or the `chosen` one, unless there is none or it is a wreck."""
        if aim == "chosen":
            return [place for place, unit in enumerate(self.units) if unit.activity.chosen and unit.state != "wrecked"]
        if aim == "attacker":
            return [place for place, unit in enumerate(self.units) if unit.activity.attacking]
        place = self.this_place()
        return [] if self.units[place].state == "wrecked" else [place]

    def mark_chosen(self, chosen: int | None) -> None:
        for place, unit in enumerate(self.units):
            if unit.activity.chosen != (place == chosen):
                unit.activity = unit.activity._replace(chosen=place == chosen)

    def others_than(self, first: int, aim: str) -> list[int]:
        """The places, but for `first`, that `main`, `reserve`, `any` or `this` can mean."""
        reserve = self.standing_reserve()
        meant = {"main": [MAIN], "reserve": reserve, "any": [MAIN, *reserve]}
        return [place for place in (self.places_of(aim) if aim == "this" else meant[aim]) if place != first]

    @contextmanager
    def imagining_actor(self, actor: Unit) -> Iterator[None]:
        """For looking at an ability before it is used."""
        was = next((unit for unit in self.units if unit.activity.acting), None)
        self.act_with(actor)
        try:
            yield
        finally:
            self.act_with(was)

    def act_with(self, actor: Unit | None) -> None:
        """Makes a unit the `this` of the effects that follow."""
        for unit in self.units:
            if unit.activity.acting != (unit is actor):
                unit.activity = unit.activity._replace(acting=unit is actor)

    def standing_reserve(self) -> list[int]:
        """The reserve places whose units are not wrecked."""
        return [place for place, unit in enumerate(self.units) if place and unit.state != "wrecked"]

    def has_reserve(self) -> bool:
        """Whether any of them is left."""
        for unit in self.units[1:]:  # noqa: SIM110 - `any` takes twice as long
            if unit.state != "wrecked":
                return True
        return False

    def end_turn(self, turn: int) -> None:
        self.charged = self.used_strategy = self.retreated = False
        self.tactics = 0
        if self.bonuses:
            self.bonuses = tuple(effect for effect in self.bonuses if effect.until > turn)
        for unit in self.units:
            unit.just_deployed = unit.just_equipped = unit.fighting = False
            unit.activity = IDLE
            if unit.lasting:
                unit.lasting = tuple(effect for effect in unit.lasting if effect.until > turn or effect.ends != "turn")


MusumeGame = Game[MusumeCard, Side]
"""A Soukou Musume game, as the rules see it. `engine.py` makes one."""


def whose_turn(turn: int, first: Seat) -> Seat:
    return first if turn % 2 else 1 - first
