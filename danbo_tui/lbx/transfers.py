"""What LBX's `move` and `look` share, and the rule of `look`."""

from typing import Literal

from pydantic import Field

from danbo_tui.core import transfers
from danbo_tui.core.cards import Card
from danbo_tui.core.effects import LookVerb, Transfer
from danbo_tui.core.fields import CountOrAll, Several, Word
from danbo_tui.core.steps import Step
from danbo_tui.lbx.cards import LbxCard, fits
from danbo_tui.lbx.effects import GAUGES, AnyEffect, Filter, Zone
from danbo_tui.lbx.resolve import LbxEffect
from danbo_tui.lbx.state import LbxGame


class LbxTransfer(LbxEffect, Transfer):
    card: Filter | None = None
    then: Several[AnyEffect] = ()
    each: Several[AnyEffect] = ()

    def takes(self, card: Card) -> bool:
        assert isinstance(card, LbxCard)
        return fits(card, self.card) and (self.to not in GAUGES or card.kind == "lbx")

    def is_picky(self) -> bool:
        return self.card is not None or self.to in GAUGES


class Look(LbxTransfer, LookVerb):
    """Looks at the top of a deck or at a hand, or reveals it, and may take some of the cards.

    You choose, whoever owns them. A card that is taken is shown if a filter picked it, or if it goes face up.
    What you have seen of a deck stays in your inspector until the deck is shuffled.
    """

    do: Literal["look"]
    source: Word[Literal["deck", "hand"]] = Field("deck", alias="at")
    amount: CountOrAll = Field(0, alias="take")
    """How many of them move."""
    to: Word[Zone] = "hand"
    rest: Word[Literal["stay", "top", "bottom", "shuffled", "hand", "trash"]] = "stay"
    """What becomes of the others. With `top`, you choose their order."""

    def resolve(self, game: LbxGame, step: Step) -> None:
        transfers.start_looking(game, step, self)
