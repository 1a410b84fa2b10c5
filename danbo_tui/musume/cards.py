"""Units, commands and uniforms, as a card set writes them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, field_serializer, field_validator, model_validator

from danbo_tui.core.cards import Card, text_for_effects
from danbo_tui.core.effects import among, within
from danbo_tui.core.fields import (
    Amount,
    AttributeWord,
    Count,
    Flag,
    Model,
    Points,
    PositivePoints,
    Several,
    Word,
    invalid,
    plain_word,
    tagged,
)
from danbo_tui.core.names import Name, spellings_of
from danbo_tui.musume.effects import Ability, AnyEffect, Costs, Filter, Standing, Trigger, Weapon, aims_in, verbs_in

ANY_UNIT = Name.model_construct(en="any", ja="any")


class Skill(Model):
    name: Name
    cost: Count
    damage: Points | None = None
    """None deals nothing, whatever the bonuses; a printed 0 takes them (M11)."""
    ex: Flag = False
    pay: Costs = ()
    effects: Several[AnyEffect] = ()
    after: Several[AnyEffect] = ()

    @model_validator(mode="after")
    def _can_copy(self) -> Self:
        _check_no_copy(self.after if self.damage is not None else self)
        return self


def _check_no_copy(part: object) -> None:
    if "copy_skill" in verbs_in(part):
        raise invalid("copy_needs_skill")


def _check_attacker(card: "UnitCard | Uniform") -> None:
    unprovoked = tuple(each for each in card.triggers if each.when not in ("damaged", "main_falls", "wrecked"))
    if "attacker" in aims_in((unprovoked, card.skills, card.abilities)):
        raise invalid("no_attacker")


def _standing_passives(standing: tuple[Standing, ...]) -> list[str]:
    words = ["reach" for effect in standing if effect.reach != "this"]
    words += ["hit" for effect in standing if effect.depends_on_hit]
    return words + ["no_retreat" for effect in standing if effect.blocks_retreat]


def _passives(card: "MusumeCard") -> frozenset[str]:
    words: list[str] = [] if isinstance(card, Command) else [trigger.when for trigger in card.triggers]
    words += _standing_passives(card.standing)
    return frozenset([*words, "ability"] if card.abilities else words)


class UnitCard(Card):
    game = "musume"

    kind: Literal["unit"]
    attribute: AttributeWord
    advantage: AttributeWord | None = None
    hp: PositivePoints
    retreat: Count
    weapon: Word[Weapon]
    equips_at_once: Flag = False
    """It may be given a uniform in the turn in which it arrives (M8)."""
    decoy: Flag = False
    """It is deployed like any unit, but counts as a tactic while it is off the field (M5)."""
    leaves_no_wreck: Flag = False
    """Once wrecked it is discarded, and its place is free again (M13)."""
    skills: Several[Skill]
    standing: Several[Standing] = ()
    triggers: Several[Trigger] = ()
    abilities: Several[Ability] = ()

    @model_validator(mode="after")
    def _can_be_set_off(self) -> Self:
        _check_attacker(self)
        _check_no_copy((self.triggers, self.abilities))
        return self

    def passives(self) -> frozenset[str]:
        return _passives(self) | {"no_wreck"} if self.leaves_no_wreck else _passives(self)

    def standing_verbs(self) -> frozenset[str]:
        return frozenset(effect.do for effect in self.standing)

    def has_advantage_over(self, target: "UnitCard") -> bool:
        return self.advantage == target.attribute


class Command(Card):
    """A strategy or a tactic (M7)."""

    game = "musume"

    kind: Literal["strategy", "tactic"]
    attribute: AttributeWord
    pay: Costs = ()
    effects: Several[AnyEffect]
    standing: Several[Standing] = ()
    """With any of these it stays in play, until either player uses another command that stays."""
    abilities: Several[Ability] = ()
    """It stays in play with these too. Either player may use them, as their main unit's last abilities."""

    @property
    def stays(self) -> bool:
        return bool(self.standing or self.abilities)

    @model_validator(mode="before")
    @classmethod
    def _may_only_stand(cls, written: object) -> object:
        if isinstance(written, dict) and (written.get("standing") or written.get("abilities")):
            return {"effects": ()} | written
        return written

    @model_validator(mode="after")
    def _has_no_unit(self) -> Self:
        if any(effect.reach == "this" or effect.where != "any" for effect in self.standing):
            raise invalid("command_needs_reach")
        aims = set(aims_in(self))
        if "this" in aims or any(ability.where != "any" for ability in self.abilities):
            raise invalid("command_has_no_unit")
        if "attacker" in aims:
            raise invalid("no_attacker")
        _check_no_copy((self.effects, self.abilities))
        return self

    def passives(self) -> frozenset[str]:
        return _passives(self)

    def standing_verbs(self) -> frozenset[str]:
        return frozenset(effect.do for effect in self.standing)

    _text_for_effects = model_validator(mode="before")(text_for_effects)


class Uniform(Card):
    game = "musume"

    kind: Literal["uniform"]
    attribute: AttributeWord
    fits: Several[Name] = ()
    """The units that can wear it, or `any`; by default those of its own name."""
    hp: Points = 0
    damage: Amount = 0
    skills: Several[Skill] = ()
    standing: Several[Standing] = ()
    triggers: Several[Trigger] = ()
    abilities: Several[Ability] = ()

    @model_validator(mode="after")
    def _can_be_set_off(self) -> Self:
        if any(trigger.when == "deployed" for trigger in self.triggers):
            raise invalid("uniform_not_deployed")
        _check_attacker(self)
        _check_no_copy((self.triggers, self.abilities))
        return self

    def passives(self) -> frozenset[str]:
        return _passives(self)

    def standing_verbs(self) -> frozenset[str]:
        return frozenset(effect.do for effect in self.standing)

    @field_validator("fits", mode="before")
    @classmethod
    def _read_any(cls, written: object) -> object:
        return (ANY_UNIT,) if plain_word(written) == "any" else written

    @field_serializer("fits")
    def _write_any(self, names: tuple[Name, ...]) -> object:
        return "any" if self.fits_any else [name.model_dump() for name in names]

    @cached_property
    def fits_any(self) -> bool:
        return "any" in self.wearers and bool(self.fits)

    @cached_property
    def wearers(self) -> frozenset[str]:
        return spellings_of(self.fits or (self.name,))

    def suits(self, unit: UnitCard) -> bool:
        return self.fits_any or not self.wearers.isdisjoint(unit.name.spellings)


MusumeCard = UnitCard | Command | Uniform
WrittenCard = Annotated[MusumeCard, Field(discriminator="kind"), tagged("kind")]


def counts_as_unit(card: MusumeCard) -> bool:
    """Whether a card that is off the field is a unit, as a decoy is not."""
    return card.kind == "unit" and not card.decoy


def fits(card: MusumeCard, wanted: Filter | None, fielded: bool = False) -> bool:
    if wanted is None:
        return True
    as_tactic = card.kind == "unit" and card.decoy and not fielded
    if not (among(wanted.kind, "tactic" if as_tactic else card.kind) and among(wanted.attribute, card.attribute)):
        return False
    if wanted.weapon or wanted.hp or wanted.retreat:
        if card.kind != "unit" or as_tactic or not among(wanted.weapon, card.weapon):
            return False
        if not (within(wanted.hp, card.hp) and within(wanted.retreat, card.retreat)):
            return False
    return not wanted.asks_for_names or wanted.allows_names(card.name.spellings)


def unit_card(cards: Mapping[str, MusumeCard], card_id: str) -> UnitCard:
    card = cards[card_id]
    assert isinstance(card, UnitCard)
    return card


def uniform_card(cards: Mapping[str, MusumeCard], card_id: str) -> Uniform:
    card = cards[card_id]
    assert isinstance(card, Uniform)
    return card


def carrier_card(cards: Mapping[str, MusumeCard], card_id: str) -> UnitCard | Uniform:
    card = cards[card_id]
    assert not isinstance(card, Command)
    return card
