"""The vocabulary of LBX card effects. `resolve.py` carries them out."""

from typing import Annotated, Literal

from pydantic import Field

from danbo_tui.core.cards import CardFilter, Effect, Range, Transfer
from danbo_tui.core.fields import Amount, AttributeWord, Count, Flag, Model, Several, WhoseWord, Word, tagged

Color = Literal["blue", "red"]
Zone = Literal["deck", "hand", "level", "chance", "trash"]
Sealable = Literal["function", "action", "support"]

GAUGES = ("level", "chance")


class Filter(CardFilter):
    """Which cards count. A `name` fits a card's name or type name."""

    kind: Word[Literal["lbx", "support"]] | None = None
    attribute: AttributeWord | None = None
    color: Word[Color] | None = None


class Condition(Model):
    """Public facts about one player. Every key that is given must hold."""

    who: WhoseWord = "you"
    lbx: Filter | None = None
    """They have such an LBX in battle."""
    first: Flag | None = None
    """They are the first player."""
    behind: Flag | None = None
    """Their AP is lower than the other player's."""
    function: Flag | None = None
    """They have used an Attack Function this turn."""
    action: Word[Literal["hit", "miss", "none"]] | None = None
    """How their action went this turn."""
    deck: Range | None = None
    hand: Range | None = None
    level: Range | None = None
    chance: Range | None = None
    trash: Range | None = None


class Per(Model):
    """Multiplies an amount by the number of cards in a face-up zone."""

    count: Word[Literal["level", "chance", "trash"]]
    who: WhoseWord = "you"
    card: Filter | None = None
    max: Count | None = None


class LbxEffect(Effect):
    conditions: Several[Condition] = Field((), alias="if")


class Draw(LbxEffect):
    """Draws cards."""

    do: Literal["draw"]
    amount: Count


class Bonus(LbxEffect):
    amount: Amount
    per: Per | None = None
    turn: Word[Literal["this", "next"]] = "this"


class ApBonus(Bonus):
    """Changes AP for this turn, or for the next."""

    do: Literal["ap_bonus"]


class DamageBonus(Bonus):
    """Changes the damage that a player deals this turn, or the next."""

    do: Literal["damage_bonus"]


class Mill(LbxEffect):
    """Trashes cards from the top of a deck."""

    do: Literal["mill"]
    amount: Count


class SureAction(LbxEffect):
    """The LBX counts as every attribute this turn, so its action succeeds."""

    do: Literal["sure_action"]


class Seal(LbxEffect):
    """For the rest of the turn a player can't use their Attack Function, their action or a support card."""

    do: Literal["seal"]
    target: WhoseWord = "opponent"
    what: Word[Sealable]


class MoveCards(Transfer, LbxEffect):
    """Moves chosen cards between one player's zones. Only LBX cards enter a gauge.

    A deck is shuffled after a search, and cards return to its bottom. A hand's owner chooses from it.
    `then` follows only if the whole amount moved.
    """

    source: Word[Zone] = Field(alias="from")
    to: Word[Zone]
    card: Filter | None = None
    then: "Several[AnyEffect]" = ()


AnyEffect = Annotated[
    Draw | ApBonus | DamageBonus | Mill | SureAction | Seal | MoveCards, Field(discriminator="do"), tagged("do")
]
