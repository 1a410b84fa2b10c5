"""What Soukou Musume's `move` and `look` share, and the rule of `look`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from danbo_tui.core import transfers
from danbo_tui.core.cards import Card
from danbo_tui.core.effects import LookVerb, Transfer
from danbo_tui.core.fields import CountOrAll, Several, Word, invalid
from danbo_tui.core.steps import Step
from danbo_tui.musume.cards import MusumeCard, fits
from danbo_tui.musume.effects import AnyEffect, Filter
from danbo_tui.musume.energy_verbs import Energize
from danbo_tui.musume.resolve import MusumeEffect
from danbo_tui.musume.state import MusumeGame


class MusumeTransfer(MusumeEffect, Transfer):
    card: Filter | None = None
    then: Several[AnyEffect] = ()
    each: Several[AnyEffect] = ()

    def takes(self, card: Card) -> bool:
        assert isinstance(card, MusumeCard)
        return fits(card, self.card)

    def is_picky(self) -> bool:
        return self.card is not None


class Look(MusumeTransfer, LookVerb):
    """Looks at the top of a deck or at a hand, or reveals it, and may take some of the cards.

    You choose, whoever owns them. A card that is taken is shown if a filter picked it, or if it goes face up.
    What you have seen of a deck stays in your inspector until the deck is shuffled.
    """

    do: Literal["look"]
    source: Word[Literal["deck", "hand"]] = Field("deck", alias="at")
    amount: CountOrAll = Field(0, alias="take")
    """How many of them move."""
    to: Word[Literal["hand", "deck", "discard", "energy"]] = "hand"
    unit: Word[Literal["main", "reserve", "any"]] = "main"
    """For `to: energy`. A unit is chosen for each card that is chosen."""
    rest: Word[Literal["stay", "top", "bottom", "shuffled", "hand", "discard"]] = "stay"
    """What becomes of the others. With `top`, you choose their order."""

    def attaching(self, count: int) -> Energize | None:
        return (
            Energize(do="energize", target=self.target, unit=self.unit, amount=count) if self.to == "energy" else None
        )

    def resolve(self, game: MusumeGame, step: Step) -> None:
        attaching = self.attaching(1)
        has_no_taker = attaching and not attaching.places(game.sides[step.owner()])
        effect = self.model_copy(update={"amount": 0, "then": ()}) if has_no_taker else self
        transfers.start_looking(game, step._replace(effect=effect), effect)

    @model_validator(mode="after")
    def _has_use_for_unit(self) -> Self:
        if self.unit != "main" and self.to != "energy":
            raise invalid("unit_needs_to_energy")
        return self
