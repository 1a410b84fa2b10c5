"""Every Soukou Musume verb, and the rules of those that act on no unit.

A rule says how a card writes the verb, what it does, and which event tells of it.
"""

from typing import Literal

from pydantic import Field

from danbo_tui.core import transfers
from danbo_tui.core.cards import Card
from danbo_tui.core.effects import Transfer
from danbo_tui.core.events import DamageChanged, Drew
from danbo_tui.core.fields import Amount, Count, Several, Word
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.musume.cards import MusumeCard, fits
from danbo_tui.musume.conditions import multiplied
from danbo_tui.musume.effects import VOCABULARY, AnyEffect, Filter, Per, Zone
from danbo_tui.musume.energy_verbs import DiscardEnergy, Energize, MoveEnergy
from danbo_tui.musume.judgement import judge
from danbo_tui.musume.resolve import MusumeEffect, opponents_next_turn
from danbo_tui.musume.state import Lasting, MusumeGame
from danbo_tui.musume.unit_verbs import Damage, Guard, Heal, Inflict, Pin, Repair, Switch


def draw(game: MusumeGame, seat: Seat, count: int, rule: str, source: str | None = None) -> None:
    """A player who can't draw every card takes what is there, and loses (M15)."""
    drawn = game.sides[seat].draw(count)
    if drawn and game.frames is not None:
        game.tell(Drew(rule, seat, drawn, len(drawn), source=source))
    if len(drawn) < count:
        game.finish(other(seat), "deck")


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
        until = game.turn if own else opponents_next_turn(game, step.user)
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


Verb = (
    Draw | DamageBonus | Judge | MoveCards | Heal | Repair | Inflict | Damage | Guard | Pin
    | Energize | DiscardEnergy | MoveEnergy | Switch
)  # fmt: skip
VOCABULARY.verbs = Verb
