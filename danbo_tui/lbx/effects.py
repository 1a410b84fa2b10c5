"""What LBX effects can ask, count and wait for. What they can do is in `verbs.py`."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from danbo_tui.core import costs, effects
from danbo_tui.core.effects import CardFilter, Effect, Range, Vocabulary
from danbo_tui.core.fields import Amount, AttributeWord, Flag, Model, Several, Some, WhoseWord, Word, invalid

Color = Literal["blue", "red"]
Zone = Literal["deck", "hand", "level", "chance", "trash"]
Sealable = Literal["function", "action", "support"]
Gauge = Literal["level", "chance"]
BattleMoment = Literal["played", "acts", "wins", "loses"]
Moment = Literal[BattleMoment, "turned_over"]

GAUGES = ("level", "chance")

VOCABULARY = Vocabulary()
AnyEffect = Annotated[Effect, VOCABULARY]


class Filter(CardFilter):
    """Which cards count. Every key that is given must fit, and of a list any one item will do.

    An LBX's type counts as one of its names.
    """

    kind: Several[Word[Literal["lbx", "support"]]] = ()
    attribute: Several[AttributeWord] = ()
    color: Several[Word[Color]] = ()
    level: Range | None = None
    """The lowest level at which it can be used. For an LBX in battle, the level at which it was played."""
    ap: Range | None = None
    """An LBX's printed AP at that level."""


class Cost(costs.Cost):
    """Cards that must be given up, in full, before a support card or an ability has any effect.

    While they can't be, it can't be used. Its player chooses them, but from the `deck` they are the top cards.
    """

    vocabulary = VOCABULARY
    waste = "trash"

    source: Word[Zone] = Field(alias="from")
    card: Filter | None = None
    to: Word[Zone] = "trash"


Costs = Annotated[Several[Cost], costs.ONE_FOR_EACH_ZONE]


class Option(costs.Option):
    """One of the lists of effects that `choose_one` offers."""

    effects: Some[AnyEffect]


class Holding(Range):
    """How many cards a face-up zone holds: `{min: 2}`, `{max: 10}` or both, ends included."""

    card: Filter | None = None


class Condition(effects.Condition):
    """Public facts about one player. Every key that is given must hold."""

    lbx: Filter | None = None
    """They have such an LBX in battle."""
    has_lbx: Flag | None = None
    """They have any LBX in battle."""
    support: Filter | None = None
    """They have used such a support card this turn."""
    first: Flag | None = None
    """They are the first player."""
    behind: Flag | None = None
    """Their AP is lower than the other player's."""
    function: Flag | None = None
    """They have used an Attack Function this turn."""
    action: Word[Literal["hit", "miss", "none"]] | None = None
    """How their action went this turn."""
    action_card: Filter | None = None
    """They have turned over such a card as their action this turn."""
    deck: Range | None = None
    level: Holding | None = None
    chance: Holding | None = None
    trash: Holding | None = None
    more: Word[Zone] | None = None
    """They have more cards there than the other player."""
    fewer: Word[Zone] | None = None
    as_many: Word[Zone] | None = None

    def comparisons(self) -> list[tuple[str, Zone]]:
        asked = {"more": self.more, "fewer": self.fewer, "as_many": self.as_many}
        return [(how, zone) for how, zone in asked.items() if zone]

    @cached_property
    def given(self) -> frozenset[str]:
        """Its keys that are not left out. Looking here is quicker than reading each of them."""
        return frozenset(key for key in type(self).model_fields if getattr(self, key) is not None)


class Per(effects.Per):
    """Multiplies an amount by the number of cards in a zone, or by the level at which the LBX in battle was played."""

    count: Word[Literal["level", "chance", "trash", "hand", "lbx_level"]]
    card: Filter | None = None

    @model_validator(mode="after")
    def _looks_at_open_cards(self) -> Self:
        if self.card is not None and self.count in ("hand", "lbx_level"):
            raise invalid("nothing_to_filter", count=self.count)
        return self


class Standing(Model):
    """A bonus that holds for as long as its card is at work and its `if` is true, for a player with an LBX in battle.

    It is worked out anew after everything that happens. Its `if` sees AP without any standing bonus.
    """

    do: Word[Literal["ap_bonus", "damage_bonus"]]
    amount: Amount
    per: Per | None = None
    target: WhoseWord = "you"
    conditions: Several[Condition] = Field((), alias="if")


class Trigger(effects.Trigger):
    """Effects that happen by themselves: as the LBX is `played`, as its player `acts`, or after its battle's damage.

    `turned_over` is when the card itself comes off the deck as an action, hit or miss. It is the only one that a
    support card can have. Under `assist`, the others are about whichever LBX its player has in battle.
    """

    when: Word[Moment]
    effects: Some[AnyEffect]


class ActionTrigger(Trigger):
    """A support card's trigger."""

    when: Word[Literal["turned_over"]]


class AssistTrigger(Trigger):
    """A trigger of a card in a gauge, about its player's LBX in battle."""

    when: Word[BattleMoment]
