"""What LBX effects can ask, count and wait for. What they can do is in `verbs.py`."""

from typing import Annotated, Literal

from pydantic import Field

from danbo_tui.core import costs, effects
from danbo_tui.core.effects import CardFilter, Effect, Range, Vocabulary
from danbo_tui.core.fields import AttributeWord, Flag, Several, Some, Word

Color = Literal["blue", "red"]
Zone = Literal["deck", "hand", "level", "chance", "trash"]
Sealable = Literal["function", "action", "support"]
Moment = Literal["played", "wins", "loses"]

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


class Condition(effects.Condition):
    """Public facts about one player. Every key that is given must hold."""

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
    level: Range | None = None
    chance: Range | None = None
    trash: Range | None = None


class Per(effects.Per):
    """Multiplies an amount by the number of cards in a face-up zone."""

    count: Word[Literal["level", "chance", "trash"]]
    card: Filter | None = None


class Trigger(effects.Trigger):
    """Effects that happen by themselves: as the LBX is played, or after the damage of its battle."""

    when: Word[Moment]
    effects: Some[AnyEffect]
