"""The verbs that bring units and uniforms to the field, and take them off it."""

from typing import Literal

from danbo_tui.core.events import CardEvent, Shuffled
from danbo_tui.core.fields import CountOrAll, Flag, Word, how_many
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.musume.cards import MusumeCard, counts_as_unit, fits
from danbo_tui.musume.effects import Filter
from danbo_tui.musume.events import Deployed, Equipped, Recalled, UnitChosen, UnitEvent
from danbo_tui.musume.picks import PickingEffect
from danbo_tui.musume.resolve import PairEffect, UnitEffect
from danbo_tui.musume.state import FIELD_SIZE, MAIN, MusumeGame, Side, Unit
from danbo_tui.musume.unit_verbs import Switched


class Deploy(PickingEffect):
    """Puts chosen units in the reserve, while there is room. A deck is shuffled afterwards.

    It sets off no `deployed` trigger, or units could deploy each other for ever (our ruling).
    """

    do: Literal["deploy"]
    card: Filter | None = None

    def takes(self, card: MusumeCard, side: Side, place: int) -> bool:
        return counts_as_unit(card) and fits(card, self.card)

    def room(self, side: Side) -> int:
        return FIELD_SIZE - len(side.units)

    def resolve(self, game: MusumeGame, step: Step) -> None:
        self.start_picking(game, step)

    def put(self, game: MusumeGame, step: Step, card: MusumeCard, place: int) -> None:
        assert card.kind == "unit"
        side = game.sides[step.owner()]
        self.take_face_up(side, card.id)
        side.units.append(Unit(card, just_deployed=True))
        game.tell(Deployed(step.rule, step.owner(), (card.id,), len(side.units) - 1, source=step.card))


class Equip(PickingEffect, UnitEffect):
    """Sets chosen uniforms on a unit that they fit. A deck is shuffled afterwards.

    It works on a unit that has just arrived or been equipped, and isn't that unit's one uniform of the turn.
    """

    do: Literal["equip"]
    unit: Word[Literal["main", "reserve", "any", "this", "chosen"]] = "main"
    card: Filter | None = None

    def takes(self, card: MusumeCard, side: Side, place: int) -> bool:
        return card.kind == "uniform" and card.suits(side.units[place].card) and fits(card, self.card)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        if self.unit != "main":
            game.tell(UnitChosen(step.rule, step.owner(), place, source=step.card))
        self.start_picking(game, step, place)

    def put(self, game: MusumeGame, step: Step, card: MusumeCard, place: int) -> None:
        assert card.kind == "uniform"
        side = game.sides[step.owner()]
        self.take_face_up(side, card.id)
        side.units[place].uniforms += (card,)
        side.units[place].set_off("equipped", place)
        game.tell(Equipped(step.rule, step.owner(), (card.id,), place, source=step.card))


class Unequipped(UnitEvent, CardEvent):
    to_zone: str
    seen_before_by = "both"

    @property
    def idle(self) -> bool:
        return not self.cards


class Unequip(UnitEffect):
    """Takes off a unit's newest uniforms. It is wrecked if its damage then reaches its HP.

    A skill whose uniform is taken off before its damage deals none (our ruling).
    """

    do: Literal["unequip"]
    amount: CountOrAll = 1
    to: Word[Literal["discard", "hand"]] = "discard"

    def kept(self, unit: Unit) -> int:
        return len(unit.uniforms) - how_many(self.amount, len(unit.uniforms))

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit = side.units[place]
        kept = self.kept(unit)
        unit.uniforms, taken = unit.uniforms[:kept], tuple(uniform.id for uniform in unit.uniforms[kept:])
        for card in taken:
            side.put(card, self.to)
        game.tell(Unequipped(step.rule, step.owner(), taken, place, self.to, source=step.card))


class Recall(PairEffect):
    """Returns a unit to its owner's hand, shuffles it into the deck, or discards it. The reserve closes up.

    A main unit's owner first brings another forward, so a last unit can't be returned. If the user or the target of
    a skill leaves before its damage, none is dealt. Both are our rulings.
    """

    do: Literal["recall"]
    unit: Word[Literal["main", "reserve", "any", "this", "attacker", "chosen"]] = "main"
    to: Word[Literal["hand", "deck", "discard"]] = "hand"
    with_cards: Flag = False
    """Its energy and uniforms go with it. Otherwise they are discarded."""

    def partners(self, side: Side, first: int) -> list[int]:
        return side.standing_reserve() if first == MAIN else [first]

    def who_pairs(self, step: Step) -> Seat:
        return step.owner()

    def act_on_pair(self, game: MusumeGame, step: Step, side: Side, first: int, second: int) -> None:
        if first == MAIN:
            side.swap(second)
            game.tell(Switched(step.rule, step.owner(), second, source=step.card))
        unit = side.units.pop(second)
        uniforms = tuple(uniform.id for uniform in unit.uniforms)
        discarded: tuple[str, ...] = ()
        if not self.with_cards or self.to == "discard":
            side.discard += uniforms
            uniforms, discarded = (), uniforms + side.discard_energy(unit, len(unit.energy))
        shown = (unit.card.id, *uniforms)
        for card in shown:
            side.put(card, self.to)
        side.pile(self.to).extend(unit.energy)
        if self.to == "deck":
            # The opponent can't tell whether the cards that they knew of were among this energy.
            side.glimpsed = () if unit.energy else side.glimpsed
            side.forget_deck()
            game.rng.shuffle(side.deck)
        game.tell(Recalled(step.rule, step.owner(), shown, self.to, len(unit.energy), discarded, source=step.card))
        if self.to == "deck":
            game.tell(Shuffled(step.rule, step.owner(), source=step.card))
