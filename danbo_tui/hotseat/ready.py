"""Cards that a player marks while their hand is open, to play later on the table with no second curtain."""

from collections.abc import Mapping

from danbo_tui.core.moves import Refusal
from danbo_tui.core.seats import Seat

ReadyChoices = Mapping[str, Refusal | None]
"""The cards of a hand that are of a kind to be ready, each with why it can't be. The best default comes first."""


class ReadyCards:
    """Each seat's ready card, turn by turn. None is saved, so a resumed game never plays a card that wasn't shown."""

    def __init__(self) -> None:
        self._cards: dict[tuple[int, Seat], str | None] = {}

    def get(self, turn: int, seat: Seat) -> str | None:
        return self._cards.get((turn, seat))

    def set_default(self, turn: int, seat: Seat, choices: ReadyChoices) -> None:
        """Marks the first card that can be ready, unless the player has already had their say this turn."""
        if usable := [card_id for card_id, refusal in choices.items() if not refusal]:
            self._cards.setdefault((turn, seat), usable[0])

    def toggle(self, turn: int, seat: Seat, card_id: str) -> None:
        self._cards[turn, seat] = None if self.get(turn, seat) == card_id else card_id

    def forget_after(self, turn: int) -> None:
        self._cards = {key: card_id for key, card_id in self._cards.items() if key[0] <= turn}
