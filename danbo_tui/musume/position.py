"""A Soukou Musume position, as a scenario writes it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Self

from pydantic import model_validator

from danbo_tui.core import positions
from danbo_tui.core.cards import Card
from danbo_tui.core.effects import Range
from danbo_tui.core.fields import CardId, Model, Pile, Reached, Total, Word, invalid
from danbo_tui.core.positions import Fault, Path
from danbo_tui.musume.cards import Command, MusumeCard, uniform_card, unit_card
from danbo_tui.musume.effects import State, Weapon
from danbo_tui.musume.state import AILMENTS, FIELD_SIZE, Ending, Lasting, LastingVerb, Side, Unit


class Carried(Model):
    """An effect from the turn before, which holds until the end of turn `until`, or as `ends` says."""

    do: Word[LastingVerb]
    until: Reached | None = None
    card: CardId | None = None
    amount: Total = 0
    against: Word[Weapon] | None = None
    ends: Word[Ending] = "turn"
    hit: Range | None = None

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if self.until is None if self.ends == "turn" else self.do not in AILMENTS:
            raise invalid("needs_until")
        return self

    @classmethod
    def of(cls, effects: tuple[Lasting, ...]) -> "tuple[Carried, ...]":
        return tuple(cls(**each._asdict() | ({} if each.ends == "turn" else {"until": None})) for each in effects)

    def as_lasting(self) -> Lasting:
        return Lasting(self.do, self.until or 0, self.card, self.amount, self.against, self.ends, self.hit)


class UnitPosition(Model):
    unit: CardId
    damage: Reached = 0
    state: Word[State] = "normal"
    energy: Pile = ()
    uniforms: Pile = ()
    lasting: tuple[Carried, ...] = ()

    @classmethod
    def of(cls, unit: Unit) -> "UnitPosition":
        return cls.model_construct(
            unit=unit.card.id, damage=unit.damage, state=unit.state, energy=unit.energy,
            uniforms=tuple(uniform.id for uniform in unit.uniforms), lasting=Carried.of(unit.lasting),
        )  # fmt: skip

    def as_unit(self, cards: Mapping[str, MusumeCard]) -> Unit:
        return Unit(
            unit_card(cards, self.unit), self.damage, self.state, self.energy,
            tuple(uniform_card(cards, card) for card in self.uniforms), tuple(map(Carried.as_lasting, self.lasting)),
        )  # fmt: skip

    def faults(self, cards: Mapping[str, MusumeCard]) -> Iterator[Fault]:
        strays = [card for card in dict.fromkeys(self.uniforms) if cards[card].kind != "uniform"]
        for card in strays:
            yield Fault("not_a_uniform", {"card": card}, ("uniforms",))
        if cards[self.unit].kind != "unit":
            yield Fault("not_a_unit", {"card": self.unit}, ("unit",))
        elif self.state == "wrecked":
            if self.damage or self.energy or self.uniforms:
                yield Fault("wreck_not_stripped", {"card": self.unit})
        elif not strays and self.damage >= (hp := self.as_unit(cards).hp()):
            yield Fault("damage_reaches_hp", {"card": self.unit, "hp": hp}, ("damage",))
        if any(effect.do == "damage_bonus" for effect in self.lasting):
            yield Fault("misplaced_effect", {}, ("lasting",))


class SidePosition(positions.SidePosition):
    discard: Pile = ()
    main: UnitPosition
    reserve: tuple[UnitPosition, ...] = ()
    glimpsed: Pile = ()
    """Cards that the opponent knows to be in the hand or among the energy."""
    bonuses: tuple[Carried, ...] = ()
    in_play: CardId | None = None
    """A command that stays in play."""

    @classmethod
    def of(cls, side: Side) -> "SidePosition":
        main, *reserve = map(UnitPosition.of, side.units)
        return cls.model_construct(
            deck=tuple(side.deck), hand=tuple(side.hand), bottom=side.bottom, shown=side.shown, known_to=side.known_to,
            discard=tuple(side.discard), main=main, reserve=tuple(reserve), glimpsed=side.glimpsed,
            bonuses=Carried.of(side.bonuses), in_play=side.in_play,
        )  # fmt: skip

    def as_side(self, cards: Mapping[str, MusumeCard]) -> Side:
        return Side(
            list(self.deck), list(self.hand), self.bottom, self.shown, list(self.discard),
            [unit.as_unit(cards) for _, unit in self._units()], self.glimpsed,
            tuple(map(Carried.as_lasting, self.bonuses)), in_play=self.in_play,
            known_to=self.known_to,
        )  # fmt: skip

    def _units(self) -> list[tuple[Path, UnitPosition]]:
        return [(("main",), self.main), *((("reserve", index), unit) for index, unit in enumerate(self.reserve))]

    def piles(self) -> Iterator[tuple[Path, tuple[str, ...]]]:
        yield from super().piles()
        yield ("discard",), self.discard
        if self.in_play:
            yield ("in_play",), (self.in_play,)
        for path, unit in self._units():
            yield (*path, "unit"), (unit.unit,)
            yield (*path, "energy"), unit.energy
            yield (*path, "uniforms"), unit.uniforms

    def mentions(self) -> Iterator[tuple[Path, tuple[str, ...]]]:
        yield from self.piles()
        yield ("bonuses",), tuple(effect.card for effect in self.bonuses if effect.card)
        for path, unit in self._units():
            yield (*path, "lasting"), tuple(effect.card for effect in unit.lasting if effect.card)

    def faults(self, cards: Mapping[str, MusumeCard]) -> Iterator[Fault]:
        yield from super().faults(cards)
        if self.main.state == "wrecked":
            yield Fault("wrecked_main", {}, ("main", "state"))
        if len(self.reserve) >= FIELD_SIZE:
            yield Fault("reserve_too_large", {"count": len(self.reserve), "limit": FIELD_SIZE - 1}, ("reserve",))
        if any(effect.do != "damage_bonus" for effect in self.bonuses):
            yield Fault("misplaced_effect", {}, ("bonuses",))
        for path, unit in self._units()[1:]:
            if any(effect.do in AILMENTS for effect in unit.lasting):
                yield Fault("ailing_reserve", {}, (*path, "lasting"))
        if self.in_play and not (isinstance(staying := cards[self.in_play], Command) and staying.stays):
            yield Fault("does_not_stay", {"card": self.in_play}, ("in_play",))
        held = Counter(self.hand) - Counter(self.shown)
        for path, unit in self._units():
            held.update(unit.energy)
            yield from (fault._replace(path=path + fault.path) for fault in unit.faults(cards))
        for card in Counter(self.glimpsed) - held:
            yield Fault("not_held", {"card": card}, ("glimpsed",))


class Position(positions.Position):
    p1: SidePosition
    p2: SidePosition

    def faults(self, cards: Mapping[str, Card]) -> list[Fault]:
        both = [Fault("two_in_play", {}, ("p2", "in_play"))] if self.p1.in_play and self.p2.in_play else []
        return super().faults(cards) + both
