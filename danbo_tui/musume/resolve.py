"""How a Soukou Musume effect comes to happen: its conditions, the units that it reaches, and choosing among them."""

from abc import abstractmethod

from pydantic import Field, model_validator

from danbo_tui.core import transfers
from danbo_tui.core.effects import Effect
from danbo_tui.core.events import ConditionUnmet
from danbo_tui.core.fields import Several, Word, invalid, plain_word
from danbo_tui.core.moves import PLACES, Move, Refusal, move_of
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.musume.conditions import blocks_effects, holds, unit_fits
from danbo_tui.musume.effects import Aim, Condition, UnitFilter
from danbo_tui.musume.events import EffectBlocked, NoTarget, UnitChosen
from danbo_tui.musume.state import MAIN, MusumeGame, Side, whose_turn

_OWNERS = {"this": "you", "attacker": "opponent"}


def opponents_next_turn(game: MusumeGame, user: Seat) -> int:
    """A trigger can happen in the opponent's turn, and then their next is two away."""
    return game.turn + (1 if user == whose_turn(game.turn, game.first) else 2)


class MusumeEffect(Effect):
    game = "musume"

    conditions: Several[Condition] = Field((), alias="if")

    def applies(self, game: MusumeGame, user: Seat) -> bool:
        return not self.conditions or all(holds(game, user, condition) for condition in self.conditions)

    def keeps_its_conditions(self) -> bool:
        # Almost anything can tip a comparison, a retreat cost or the discard pile.
        fragile = any(each.comparisons() or each.retreat or each.discard for each in self.conditions)
        return super().keeps_its_conditions() and not (fragile and self.changes)

    def skip(self, game: MusumeGame, step: Step) -> None:
        """Called instead when the effect doesn't happen."""

    @abstractmethod
    def resolve(self, game: MusumeGame, step: Step) -> None:
        """Carries the effect out, and tells the game what happened."""


class UnitEffect(MusumeEffect):
    """An effect on units: `target` says whose, and `unit` which."""

    unit: Word[Aim] = "main"
    only: UnitFilter | None = None
    """It reaches only units that fit."""

    @model_validator(mode="before")
    @classmethod
    def _aims_at_its_owner(cls, written: object) -> object:
        """`this` and `attacker` say whose unit is meant, so `target` may be left out."""
        if not isinstance(written, dict) or (aim := str(plain_word(written.get("unit")))) not in _OWNERS:
            return written
        if plain_word(written.get("target", _OWNERS[aim])) != _OWNERS[aim]:
            raise invalid("unit_has_other_owner", unit=aim, key="target")
        return written | {"target": _OWNERS[aim]}

    @abstractmethod
    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        """Carries the effect out on the unit at one place of the target's side."""

    def places(self, side: Side) -> list[int]:
        """Those that the effect can reach."""
        aimed_at = self._aimed_at(side)
        return [place for place in aimed_at if unit_fits(side.units[place], self.only)] if self.only else aimed_at

    def _aimed_at(self, side: Side) -> list[int]:
        if self.unit == "main":
            return [MAIN]
        if self.unit in _OWNERS or self.unit == "chosen":
            return side.places_of(self.unit)
        reserve = side.standing_reserve()
        return [MAIN, *reserve] if self.unit in ("any", "each") else reserve

    def is_chosen(self) -> bool:
        """Whether its unit is picked from among several."""
        return self.unit in ("reserve", "any")

    def touches(self, place: int) -> tuple[int, ...]:
        """The places whose units are affected when `place` is chosen."""
        return (place,)

    def reach(self, game: MusumeGame, step: Step, place: int) -> None:
        """Acts on a unit, unless a guard keeps the effects of opposing skills from it."""
        side = game.sides[step.owner()]
        if self.is_chosen() and not step.number:
            side.mark_chosen(place)
        if step.rule == "M10" and self.target == "opponent":
            for touched in self.touches(place):
                if blocks_effects(game, step.owner(), side.units[touched]):
                    game.tell(EffectBlocked(step.rule, step.owner(), touched, source=step.card))
                    return
        self.act_on(game, step, side, place)

    def choices(self, side: Side, step: Step) -> list[int]:
        """The answers to its open question."""
        return self.places(side)

    def skip(self, game: MusumeGame, step: Step) -> None:
        if self.is_chosen():
            game.sides[step.owner()].mark_chosen(None)

    def who_chooses(self, user: Seat) -> Seat:
        return user

    def resolve(self, game: MusumeGame, step: Step) -> None:
        side = game.sides[step.owner()]
        places = self.places(side)
        if len(places) > 1 and self.is_chosen():
            game.question = step._replace(name="choose", seat=self.who_chooses(step.user))
            return
        if not places:
            self.skip(game, step)
            game.tell(NoTarget(step.rule, step.user, source=step.card))
        for place in places:
            self.reach(game, step, place)


class PairEffect(UnitEffect):
    """An effect that needs a second unit of the same side. While that is asked for, the step's number is not 0."""

    @abstractmethod
    def partners(self, side: Side, first: int) -> list[int]:
        """The places that can go with `first`."""

    @abstractmethod
    def act_on_pair(self, game: MusumeGame, step: Step, side: Side, first: int, second: int) -> None:
        """Carries the effect out."""

    def who_pairs(self, step: Step) -> Seat:
        return step.user

    @staticmethod
    def first_of(step: Step) -> int | None:
        """The place that has been chosen already."""
        return step.number - 1 if step.number else None

    def places(self, side: Side) -> list[int]:
        return [place for place in super().places(side) if self.partners(side, place)]

    def choices(self, side: Side, step: Step) -> list[int]:
        first = self.first_of(step)
        return self.places(side) if first is None else self.partners(side, first)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        if (first := self.first_of(step)) is not None:
            self.act_on_pair(game, step, side, first, place)
            return
        step, partners = step._replace(number=place + 1), self.partners(side, place)
        if len(partners) == 1:
            self.reach(game, step, partners[0])
        else:
            game.tell(UnitChosen(step.rule, step.owner(), place, source=step.card))
            game.question = step._replace(name="choose", seat=self.who_pairs(step))


def resolve(game: MusumeGame, step: Step) -> None:
    effect = step.effect
    assert isinstance(effect, MusumeEffect)
    if effect.applies(game, step.user):
        effect.resolve(game, step)
        return
    effect.skip(game, step)
    if step.rule == "M7" and game.frames is not None:
        # Said only of commands: a skill goes on to its damage anyway.
        game.tell(ConditionUnmet(step.rule, step.user, source=step.card))


def legal_choices(game: MusumeGame, step: Step) -> list[Move]:
    if isinstance(step.effect, UnitEffect):
        return [move_of("choose", PLACES[place]) for place in step.effect.choices(game.sides[step.owner()], step)]
    return transfers.legal(game, step)


def choice_candidates(game: MusumeGame, step: Step) -> list[Move]:
    return legal_choices(game, step) if isinstance(step.effect, UnitEffect) else transfers.candidates(game, step)


def why_not_choose(game: MusumeGame, step: Step, move: Move) -> Refusal | None:
    if not isinstance(step.effect, UnitEffect):
        return transfers.why_not(game, step, move)
    if move in legal_choices(game, step):
        return None
    return Refusal(step.rule, "must_choose" if move.kind == "done" else "not_a_choice", step.card)


def answer_choice(game: MusumeGame, step: Step, move: Move) -> None:
    if isinstance(step.effect, UnitEffect):
        step.effect.reach(game, step, PLACES.index(move.args[0]))
    else:
        transfers.answer(game, step, move)
