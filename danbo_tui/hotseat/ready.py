"""Cards that a player marks while their hand is open, to play later on the table with no second curtain."""

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Viewer
from danbo_tui.core.view import View
from danbo_tui.hotseat.game_rules import HotseatRules, ReadyChoices


class ReadyCards:
    """Each seat's ready card, turn by turn. A card is given out only for its owner's view.

    None is saved, so a resumed game never plays a card that wasn't shown as ready.
    """

    def __init__(self, rules: HotseatRules, matchup: Matchup, curtains: bool) -> None:
        """Without `curtains` the hand is always in sight, and no card needs to be ready."""
        self._rules, self._matchup, self._curtains = rules, matchup, curtains
        self._cards: dict[tuple[int, Viewer], str | None] = {}

    def choices(self, view: View) -> ReadyChoices:
        """The cards that the viewer can mark now."""
        if view.viewer is None or not self._curtains:
            return {}
        return self._rules.ready_choices(view, view.viewer, self._matchup)

    def card(self, view: View) -> str | None:
        return self._cards.get((view.turn, view.viewer))

    def move(self, view: View) -> Move | None:
        """The move that plays the viewer's ready card. It may not be legal."""
        card_id = self.card(view)
        return self._rules.ready_move(card_id) if card_id else None

    def is_offered(self, view: View) -> bool:
        """Whether the table offers to play one. Public facts decide that, and never whether a card is ready."""
        if view.viewer is not None or view.question is None:
            return False
        return self._rules.takes_ready_card(view, view.question.seat, self._matchup)

    def set_default(self, view: View) -> None:
        """Marks the first card that can be ready, unless this turn already has its mark or has had it taken off."""
        if usable := [card_id for card_id, refusal in self.choices(view).items() if not refusal]:
            self._cards.setdefault((view.turn, view.viewer), usable[0])

    def toggle(self, view: View, card_id: str) -> None:
        self._cards[view.turn, view.viewer] = None if self.card(view) == card_id else card_id

    def forget_after(self, turn: int) -> None:
        self._cards = {key: card_id for key, card_id in self._cards.items() if key[0] <= turn}
