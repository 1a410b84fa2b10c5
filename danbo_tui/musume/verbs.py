"""Every Soukou Musume verb, and the rules of those that act on no unit.

A rule says how a card writes the verb, what it does, and which event tells of it.
"""

from typing import Annotated, Literal, Self, TypeGuard, get_args

from pydantic import Field, model_validator

from danbo_tui.core import transfers
from danbo_tui.core.effects import Effect, MoveVerb
from danbo_tui.core.events import DamageChanged, Drew, HandFull
from danbo_tui.core.fields import (
    NUMBER,
    Amount,
    Count,
    Flag,
    PositiveCount,
    PositiveCountOrAll,
    Several,
    Word,
    invalid,
    models_in,
)
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.musume.ailments import Afflict, Cure
from danbo_tui.musume.choice_verbs import ChooseOne, CopySkill, May, MayPay
from danbo_tui.musume.conditions import multiplied
from danbo_tui.musume.effects import VOCABULARY, AnyEffect, Per, Zone
from danbo_tui.musume.energy_verbs import DiscardEnergy, Energize, MoveEnergy, ReturnEnergy
from danbo_tui.musume.events import InPlayDiscarded, TopDiscarded, TurnCutShort
from danbo_tui.musume.field_verbs import Deploy, Equip, Recall, Unequip
from danbo_tui.musume.judgement import judge
from danbo_tui.musume.resolve import MusumeEffect, opponents_next_turn
from danbo_tui.musume.state import MAIN, Lasting, MusumeGame
from danbo_tui.musume.transfers import Look, MusumeTransfer
from danbo_tui.musume.unit_verbs import Damage, Guard, Heal, Inflict, MoveDamage, Pin, Repair, Switch

Judgements = Annotated[int, Field(ge=1, le=20), NUMBER]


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


class Mill(MusumeEffect):
    """Discards cards from the top of a deck, or as many as there are."""

    do: Literal["mill"]
    amount: Count

    def resolve(self, game: MusumeGame, step: Step) -> None:
        side = game.sides[step.owner()]
        discarded = side.take_top(self.amount)
        side.discard += discarded
        game.tell(TopDiscarded(step.rule, step.owner(), discarded, source=step.card))


class DrawUntil(MusumeEffect):
    """Draws until the hand holds so many cards. A player who can't draw them all loses (M15)."""

    do: Literal["draw_until"]
    hand: PositiveCount
    """How many it is to hold."""
    changes = ("hand",)

    def as_draw(self, game: MusumeGame, owner: Seat) -> Draw:
        return Draw(do="draw", target=self.target, amount=max(0, self.hand - len(game.sides[owner].hand)))

    def resolve(self, game: MusumeGame, step: Step) -> None:
        if (drawing := self.as_draw(game, step.owner())).amount:
            drawing.resolve(game, step)
        else:
            game.tell(HandFull(step.rule, step.owner(), source=step.card))


class DamageBonus(MusumeEffect):
    """Changes the damage of your skill this turn, or of the opponent's in their next turn."""

    do: Literal["damage_bonus"]
    amount: Amount
    per: Per | None = None
    turn: Word[Literal["this", "next"]] = "this"
    """`next`: in its player's next turn, and only for the unit that is in their main field now."""
    changes = ()

    @property
    def is_immediate(self) -> bool:
        return self.target == "you" and self.turn == "this"

    def resolve(self, game: MusumeGame, step: Step) -> None:
        amount, now = multiplied(game, step.user, self.amount, self.per), self.is_immediate
        side, until = game.sides[step.owner()], game.turn if now else opponents_next_turn(game, other(step.owner()))
        if self.turn == "next":
            side.units[MAIN].lasting += (Lasting("boost", until, step.card, amount),)
        else:
            side.bonuses += (Lasting("damage_bonus", until, step.card, amount),)
        if game.frames is not None:
            game.tell(DamageChanged(step.rule, step.owner(), amount, "this" if now else "next", source=step.card))


class Judge(MusumeEffect):
    """Makes a judgement (M14). `lose` follows any failure."""

    do: Literal["judge"]
    target: Word[Literal["you"]] = "you"
    win: Several[AnyEffect] = ()
    lose: Several[AnyEffect] = ()
    times: Judgements = 1
    """How many are made. Then `win` follows once for each success, and `lose` once for each failure."""
    needed: Judgements | None = None
    """Instead, `win` follows once if at least this many succeed, and otherwise `lose` once."""
    until_failure: Flag = False
    """No more are made after a failure."""

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if (self.needed or 1) > self.times or (self.until_failure and self.times == 1):
            raise invalid("too_few_judgements")
        # Repeats within repeats would multiply without limit.
        inside = models_in((self.win, self.lose))
        if self.times > 1 and any(isinstance(each, Judge) and each.times > 1 for each in inside):
            raise invalid("nested_judgements")
        return self

    def outcome(self, wins: int) -> tuple[Effect, ...]:
        """What follows so many successes."""
        if self.needed:
            return self.win if wins >= self.needed else self.lose
        failures = self.times - wins
        return self.win * wins + self.lose * (min(failures, 1) if self.until_failure else failures)

    def resolve(self, game: MusumeGame, step: Step) -> None:
        wins = 0
        for _ in range(self.times):
            if judge(game, step.user, step.card):
                wins += 1
            elif self.until_failure:
                break
        game.queue(self.outcome(wins), step.user, step.card, step.rule)


class EndTurn(MusumeEffect):
    """Ends the main phase once the card has resolved, with no skill used."""

    do: Literal["end_turn"]
    target: Word[Literal["you"]] = "you"
    changes = ()

    def resolve(self, game: MusumeGame, step: Step) -> None:
        for index, waiting in enumerate(game.agenda):
            if waiting.name == "main":
                game.agenda[index] = Step("end_turn")
                game.tell(TurnCutShort(step.rule, waiting.seat, source=step.card))


class DiscardInPlay(MusumeEffect):
    """Discards the command that stays in play, whoever used it."""

    do: Literal["discard_in_play"]
    target: Word[Literal["you"]] = "you"

    def resolve(self, game: MusumeGame, step: Step) -> None:
        for seat, side in enumerate(game.sides):
            if card := side.in_play:
                side.in_play = None
                side.discard.append(card)
                game.tell(InPlayDiscarded(step.rule, seat, (card,), source=step.card))
                return
        game.tell(InPlayDiscarded(step.rule, step.user, (), source=step.card))


class MoveCards(MusumeTransfer, MoveVerb):
    """Moves chosen cards between one player's deck, hand and discard pile.

    A deck is shuffled after a search. A hand's owner chooses from it, and a card that goes from a hand or a deck
    into the deck is shown only if a filter picked it. `then` follows only if the whole amount moved.
    With `amount: all` nothing is asked, unless it is `optional`: that is any number.
    """

    do: Literal["move"]
    source: Word[Zone] = Field(alias="from")
    to: Word[Zone]
    amount: PositiveCountOrAll = 1
    changes = ("hand",)

    def resolve(self, game: MusumeGame, step: Step) -> None:
        transfers.start(game, step, self)


Verb = (
    Draw | Mill | DamageBonus | Judge | MoveCards | ChooseOne | MayPay | Heal | Repair | Inflict | Damage | Guard | Pin
    | Look | DrawUntil
    | Energize | DiscardEnergy | MoveEnergy | Switch
    | Afflict | Cure | MoveDamage | ReturnEnergy | Deploy | Equip | Unequip | Recall | EndTurn
    | May | CopySkill | DiscardInPlay
)  # fmt: skip
VOCABULARY.verbs = Verb
_VERBS = frozenset(get_args(Verb))


def is_verb(effect: object) -> TypeGuard[Verb]:
    """Much quicker than `isinstance`, which asks each model in turn."""
    return type(effect) in _VERBS
