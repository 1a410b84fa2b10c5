"""The rule of each LBX verb: how a card writes it, what it does, and the event that tells of it."""

from typing import Literal, TypeGuard, get_args

from pydantic import Field

from danbo_tui.core import transfers
from danbo_tui.core.effects import MoveVerb
from danbo_tui.core.events import AmountEvent, CardEvent, CardMoved, DamageChanged, Drew, HandFull, PlayerEvent
from danbo_tui.core.fields import Amount, Count, Flag, PositiveCount, PositiveCountOrAll, WhoseWord, Word
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.core.sums import Term
from danbo_tui.lbx.choice_verbs import ChooseOne, MayPay
from danbo_tui.lbx.conditions import multiplied
from danbo_tui.lbx.effects import VOCABULARY, Per, Sealable, Zone
from danbo_tui.lbx.events import NoDraw
from danbo_tui.lbx.resolve import LbxEffect
from danbo_tui.lbx.state import Change, LbxGame, Stat
from danbo_tui.lbx.transfers import LbxTransfer, Look

_PILES = ("deck", "hand", "level", "chance", "trash", "more", "fewer", "as_many")
"""The conditions that read a pile."""


def draw(game: LbxGame, seat: Seat, count: int, rule: str, source: str | None = None) -> None:
    drawn = game.sides[seat].draw(count)
    if game.frames is not None:
        deck_is_empty = count and not drawn
        game.tell(
            NoDraw(rule, seat, source=source) if deck_is_empty else Drew(rule, seat, drawn, len(drawn), source=source)
        )


class Draw(LbxEffect):
    """Draws cards."""

    do: Literal["draw"]
    amount: Count
    changes = _PILES

    def resolve(self, game: LbxGame, step: Step) -> None:
        draw(game, step.owner(), self.amount, step.rule, step.card)


class DrawUntil(LbxEffect):
    """Draws until the hand holds so many cards."""

    do: Literal["draw_until"]
    hand: PositiveCount
    """How many it is to hold."""
    changes = _PILES

    def as_draw(self, game: LbxGame, owner: Seat) -> Draw:
        return Draw(do="draw", target=self.target, amount=max(0, self.hand - len(game.sides[owner].hand)))

    def resolve(self, game: LbxGame, step: Step) -> None:
        if (drawing := self.as_draw(game, step.owner())).amount:
            drawing.resolve(game, step)
        else:
            game.tell(HandFull(step.rule, step.owner(), source=step.card))


class Bonus(LbxEffect):
    amount: Amount
    per: Per | None = None
    turn: Word[Literal["this", "next"]] = "this"

    def _add_to(self, stat: Stat, game: LbxGame, step: Step) -> int:
        amount, side = multiplied(game, step.user, self.amount, self.per), game.sides[step.owner()]
        if self.turn == "next":
            side.next_turn += (Change(stat, Term("effect", amount, "L12", step.card)),)
        else:
            side.changes += (Change(stat, Term("effect", amount, step.rule, step.card)),)
        return amount


class ApChanged(AmountEvent):
    turn: Literal["this", "next"]


class ApBonus(Bonus):
    """Changes AP for this turn, or for the next."""

    do: Literal["ap_bonus"]
    changes = ("behind",)

    def resolve(self, game: LbxGame, step: Step) -> None:
        amount = self._add_to("ap", game, step)
        if game.frames is not None:
            game.tell(ApChanged(step.rule, step.owner(), amount, self.turn, source=step.card))


class DamageBonus(Bonus):
    """Changes the damage that a player deals this turn, or the next."""

    do: Literal["damage_bonus"]
    changes = ()

    def resolve(self, game: LbxGame, step: Step) -> None:
        amount = self._add_to("damage", game, step)
        if game.frames is not None:
            game.tell(DamageChanged(step.rule, step.owner(), amount, self.turn, source=step.card))


class Milled(CardEvent):
    seen_before_by = "nobody"

    @property
    def idle(self) -> bool:
        return not self.cards


class Mill(LbxEffect):
    """Trashes cards from the top of a deck."""

    do: Literal["mill"]
    amount: Count
    changes = _PILES

    def resolve(self, game: LbxGame, step: Step) -> None:
        side = game.sides[step.owner()]
        trashed = side.take_top(self.amount)
        side.trash += trashed
        game.tell(Milled(step.rule, step.owner(), trashed, source=step.card))


class ActionEnsured(PlayerEvent):
    """The player's action can't fail this turn."""


class SureAction(LbxEffect):
    """The LBX counts as every attribute this turn, so its action succeeds."""

    do: Literal["sure_action"]
    changes = ()

    def resolve(self, game: LbxGame, step: Step) -> None:
        game.sides[step.owner()].every_attribute = True
        game.tell(ActionEnsured(step.rule, step.owner(), source=step.card))


class Sealed(PlayerEvent):
    what: Sealable


class Seal(LbxEffect):
    """For the rest of the turn a player can't use their Attack Function, their action or a support card."""

    do: Literal["seal"]
    target: WhoseWord = "opponent"
    what: Word[Sealable]
    changes = ()

    def resolve(self, game: LbxGame, step: Step) -> None:
        game.sides[step.owner()].sealed += (self.what,)
        game.tell(Sealed(step.rule, step.owner(), self.what, source=step.card))


class LbxRedirected(PlayerEvent):
    """After the battle, the player's LBX will go `to` there. Without `lbx`, they have none."""

    lbx: str | None
    to: Zone

    @property
    def idle(self) -> bool:
        return self.lbx is None


class SendLbx(LbxEffect):
    """Sends an LBX in battle somewhere else at the end of the turn, in place of its gauge. The last such effect counts.

    In a deck it goes to the bottom.
    """

    do: Literal["send_lbx"]
    to: Word[Zone]
    at_once: Flag = False
    """It leaves now, and its player fights on with no LBX."""

    def resolve(self, game: LbxGame, step: Step) -> None:
        owner = step.owner()
        side = game.sides[owner]
        lbx = side.battle.id if side.battle else None
        if lbx and self.at_once:
            side.battle, side.declared, side.bound_for = None, 0, None
            side.put(lbx, self.to)
            game.tell(CardMoved(step.rule, owner, (lbx,), "battle", self.to, source=step.card))
        else:
            side.bound_for = self.to if lbx else None
            game.tell(LbxRedirected(step.rule, owner, lbx, self.to, source=step.card))


class MoveCards(LbxTransfer, MoveVerb):
    """Moves chosen cards between one player's zones. Only LBX cards enter a gauge.

    A deck is shuffled after a search. A hand's owner chooses from it, and a card that goes from a hand or a deck
    into the deck is shown only if a filter picked it. `then` follows only if the whole amount moved.
    With `amount: all` nothing is asked, unless it is `optional`: that is any number.
    """

    do: Literal["move"]
    source: Word[Zone] = Field(alias="from")
    to: Word[Zone]
    amount: PositiveCountOrAll = 1
    changes = _PILES

    def resolve(self, game: LbxGame, step: Step) -> None:
        transfers.start(game, step, self)


Verb = (
    Draw | DrawUntil | ApBonus | DamageBonus | Mill | SureAction | Seal | SendLbx | MoveCards | Look | ChooseOne
    | MayPay
)  # fmt: skip
VerbEvent = ApChanged | Milled | ActionEnsured | Sealed | LbxRedirected
VOCABULARY.verbs = Verb
_VERBS = frozenset(get_args(Verb))


def is_verb(effect: object) -> TypeGuard[Verb]:
    """Much quicker than `isinstance`, which asks each model in turn."""
    return type(effect) in _VERBS
