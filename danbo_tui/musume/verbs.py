"""The rule of each Soukou Musume verb: how a card writes it, what it does, and the event that tells of it."""

from typing import Literal

from pydantic import Field

from danbo_tui.core import transfers
from danbo_tui.core.cards import Card
from danbo_tui.core.effects import Transfer
from danbo_tui.core.events import AmountEvent, CardEvent, DamageChanged, Drew, SecretEvent
from danbo_tui.core.fields import Amount, Count, Points, Several, WhoseWord, Word
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.musume.cards import MusumeCard, fits
from danbo_tui.musume.conditions import multiplied
from danbo_tui.musume.effects import VOCABULARY, AnyEffect, Filter, Per, State, Weapon, Zone
from danbo_tui.musume.events import PlacesSwapped, UnitEvent
from danbo_tui.musume.judgement import judge
from danbo_tui.musume.resolve import MusumeEffect, UnitEffect
from danbo_tui.musume.state import MAIN, Lasting, MusumeGame, Side, Unit, whose_turn


def draw(game: MusumeGame, seat: Seat, count: int, rule: str, source: str | None = None) -> None:
    """A player who can't draw every card takes what is there, and loses (M15)."""
    drawn = game.sides[seat].draw(count)
    if drawn and game.frames is not None:
        game.tell(Drew(rule, seat, drawn, len(drawn), source=source))
    if len(drawn) < count:
        game.finish(other(seat), "deck")


def _opponents_next_turn(game: MusumeGame, user: Seat) -> int:
    """A trigger can happen in the opponent's turn, and then their next is two away."""
    return game.turn + (1 if user == whose_turn(game.turn, game.first) else 2)


class Draw(MusumeEffect):
    """Draws cards. A player who can't draw them all loses (M15)."""

    do: Literal["draw"]
    amount: Count
    changes = ("hand",)

    def resolve(self, game: MusumeGame, step: Step) -> None:
        draw(game, step.owner(), self.amount, step.rule, step.card)


class DamageBonus(MusumeEffect):
    """Changes the damage of your skill this turn, or of the opponent's in their next turn."""

    do: Literal["damage_bonus"]
    amount: Amount
    per: Per | None = None
    changes = ()

    def resolve(self, game: MusumeGame, step: Step) -> None:
        amount, own = multiplied(game, step.user, self.amount, self.per), self.target == "you"
        until = game.turn if own else _opponents_next_turn(game, step.user)
        game.sides[step.owner()].bonuses += (Lasting("damage_bonus", until, step.card, amount),)
        if game.frames is not None:
            game.tell(DamageChanged(step.rule, step.owner(), amount, "this" if own else "next", source=step.card))


class Judge(MusumeEffect):
    """Makes a judgement (M14). `lose` follows any failure."""

    do: Literal["judge"]
    target: Word[Literal["you"]] = "you"
    win: Several[AnyEffect] = ()
    lose: Several[AnyEffect] = ()

    def resolve(self, game: MusumeGame, step: Step) -> None:
        game.queue(self.win if judge(game, step.user, step.card) else self.lose, step.user, step.card, step.rule)


class MoveCards(MusumeEffect, Transfer):
    """Moves chosen cards between one player's deck, hand and discard pile.

    A deck is shuffled after a search, and cards return to its bottom. A hand's owner chooses from it.
    `then` follows only if the whole amount moved.
    """

    do: Literal["move"]
    source: Word[Zone] = Field(alias="from")
    to: Word[Zone]
    card: Filter | None = None
    then: Several[AnyEffect] = ()
    changes = ("hand",)

    def resolve(self, game: MusumeGame, step: Step) -> None:
        transfers.start(game, step, self)

    def takes(self, card: Card) -> bool:
        assert isinstance(card, MusumeCard)
        return fits(card, self.card)

    def is_picky(self) -> bool:
        return self.card is not None


class Healed(AmountEvent, UnitEvent):
    """`amount` is the damage that was really taken off."""


class Heal(UnitEffect):
    """Takes damage off a unit."""

    do: Literal["heal"]
    amount: Points
    changes = ("hp",)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        healed = min(side.units[place].damage, self.amount)
        side.units[place].damage -= healed
        game.tell(Healed(step.rule, step.owner(), place, healed, source=step.card))


class Repaired(UnitEvent):
    was: State

    @property
    def idle(self) -> bool:
        return self.was == "normal"


class Repair(UnitEffect):
    """Returns a unit to the normal state."""

    do: Literal["repair"]
    changes = ("state",)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit = side.units[place]
        was, unit.state = unit.state, "normal"
        game.tell(Repaired("M12", step.owner(), place, was, source=step.card))


class Inflicted(UnitEvent):
    state: State


class Inflict(UnitEffect):
    """Puts a unit in the light or the medium state (M12)."""

    do: Literal["inflict"]
    target: WhoseWord = "opponent"
    state: Word[Literal["light", "medium"]]
    changes = ("state",)

    def state_after(self, unit: Unit) -> State:
        return self.state if unit.state == "normal" else "medium"

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit = side.units[place]
        unit.state = self.state_after(unit)
        game.tell(Inflicted("M12", step.owner(), place, unit.state, source=step.card))


class Hurt(AmountEvent, UnitEvent):
    """A unit takes an effect's damage."""


class Damage(UnitEffect):
    """Puts damage on a unit as printed: no bonus, advantage or reduction applies."""

    do: Literal["damage"]
    target: WhoseWord = "opponent"
    amount: Points
    per: Per | None = None
    changes = ("hp",)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        amount = multiplied(game, step.user, self.amount, self.per)
        side.units[place].damage += amount
        game.tell(Hurt(step.rule, step.owner(), place, amount, source=step.card))


class Guarded(UnitEvent):
    amount: int
    against: Weapon | None


class Guard(UnitEffect):
    """Reduces the skill damage that a unit takes, until the end of the opponent's next turn."""

    do: Literal["guard"]
    amount: Points
    against: Word[Weapon] | None = None
    changes = ()

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        side.units[place].lasting += (
            Lasting("guard", _opponents_next_turn(game, step.user), step.card, self.amount, self.against),
        )
        game.tell(Guarded(step.rule, step.owner(), place, self.amount, self.against, source=step.card))


class Pinned(UnitEvent):
    """A unit can't retreat for now."""


class Pin(UnitEffect):
    """A unit can't retreat until the end of the opponent's next turn."""

    do: Literal["pin"]
    target: WhoseWord = "opponent"
    changes = ()

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        side.units[place].lasting += (Lasting("pin", _opponents_next_turn(game, step.user), step.card),)
        game.tell(Pinned(step.rule, step.owner(), place, source=step.card))


class Energized(UnitEvent, SecretEvent):
    @property
    def idle(self) -> bool:
        return not self.count


class Energize(UnitEffect):
    """Puts cards from the top of the deck face down on a unit, as energy."""

    do: Literal["energize"]
    amount: Count = 1
    changes = ("energy",)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        side.glimpsed += side.known_on_top(self.amount)
        energy = side.take_top(self.amount)
        side.units[place].energy += energy
        game.tell(Energized(step.rule, step.owner(), energy, len(energy), place, source=step.card))


class EnergyDiscarded(UnitEvent, CardEvent):
    @property
    def idle(self) -> bool:
        return not self.cards


class DiscardEnergy(UnitEffect):
    """Discards a unit's newest energy."""

    do: Literal["discard_energy"]
    amount: Count = 1
    changes = ("energy",)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        discarded = side.discard_energy(side.units[place], self.amount)
        game.tell(EnergyDiscarded(step.rule, step.owner(), discarded, place, source=step.card))


class EnergyMoved(AmountEvent, UnitEvent):
    """`place` takes the energy."""

    giver: int


class MoveEnergy(UnitEffect):
    """Moves the newest energy from a chosen reserve unit to the main unit, or the other way."""

    do: Literal["move_energy"]
    unit: Word[Literal["reserve"]] = "reserve"
    amount: Count = 1
    to: Word[Literal["main", "reserve"]] = "main"
    changes = ("energy",)

    def giver_and_taker(self, place: int) -> tuple[int, int]:
        return (place, MAIN) if self.to == "main" else (MAIN, place)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        giver, taker = self.giver_and_taker(place)
        moved = side.units[giver].take_energy(self.amount)
        side.units[taker].energy += moved
        game.tell(EnergyMoved(step.rule, step.owner(), taker, len(moved), giver, source=step.card))


class Switched(PlacesSwapped):
    """The main unit has gone to `place`."""


class Switch(UnitEffect):
    """The main unit changes places with a reserve unit, at no cost and in any state."""

    do: Literal["switch"]
    unit: Word[Literal["reserve"]] = "reserve"
    chooser: WhoseWord = "you"

    def who_chooses(self, user: Seat) -> Seat:
        return user if self.chooser == "you" else other(user)

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        side.swap(place)
        game.tell(Switched(step.rule, step.owner(), place, source=step.card))


Verb = (
    Draw | DamageBonus | Judge | MoveCards | Heal | Repair | Inflict | Damage | Guard | Pin
    | Energize | DiscardEnergy | MoveEnergy | Switch
)  # fmt: skip
VOCABULARY.verbs = Verb
