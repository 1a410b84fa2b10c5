"""What happens in an LBX turn. What effects do is told by the events in `verbs.py`."""

from typing import Literal

from danbo_tui.core.events import CardEvent, Event, PlayerEvent
from danbo_tui.core.sums import Sum


class NoDraw(PlayerEvent):
    """The deck is empty."""


class EmptyHand(PlayerEvent):
    """The player has no card to attack with."""


class Played(CardEvent):
    level: int
    ap: int


class FunctionUsed(CardEvent):
    """`cards` are those that paid for it."""

    lbx: str
    ap: int
    seen_before_by = "both"


class ActionTaken(CardEvent):
    ap: int
    hit: bool
    seen_before_by = "nobody"


class AbilityUsed(PlayerEvent):
    """`source` is the LBX."""


class SupportUsed(CardEvent):
    """A support card leaves the hand."""


class BattleDecided(Event):
    how: Literal["higher", "tie", "alone", "draw"]


class DeckDamaged(CardEvent):
    damage: Sum
    seen_before_by = "nobody"

    @property
    def idle(self) -> bool:
        return not self.damage.total


class GaugeFilled(CardEvent):
    """An LBX leaves the battle for a gauge, which now holds `size` cards."""

    gauge: Literal["level", "chance"]
    size: int
    seen_before_by = "both"


class Cleared(CardEvent):
    """The turn's action and support cards go to the trash."""

    seen_before_by = "both"


class TurnEnded(Event):
    """`seat` won the battle."""


TurnEvent = (
    NoDraw | EmptyHand | Played | FunctionUsed | ActionTaken | AbilityUsed | SupportUsed | BattleDecided
    | DeckDamaged | GaugeFilled | Cleared | TurnEnded
)  # fmt: skip
