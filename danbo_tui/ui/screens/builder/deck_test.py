"""A deck's test against the shipped decks, which runs in the background while the deck is edited."""

from collections import Counter
from collections.abc import Callable
from typing import Literal

from textual.widget import Widget
from textual.worker import Worker

from danbo_tui.bots.background import WorkFailed
from danbo_tui.deck_search.budget import Budget
from danbo_tui.deck_search.report import Report
from danbo_tui.formats.decks.decks import shipped_decks
from danbo_tui.ui.screens.builder.draft import Draft

USUAL_SECONDS, LONG_SECONDS = 30, 180
CHECKING = 0.25
SWAPPED_SHARE = 0.2
"""The most of a deck that one test suggests changing."""


class DeckTest:
    """Starts at once, and ends with `owner` at the latest. `changed` is called whenever there is more to show."""

    def __init__(self, owner: Widget, draft: Draft, seconds: int, seed: int, changed: Callable[[], object]) -> None:
        # Not at the top: numpy would slow the opening of the list of decks.
        from danbo_tui.deck_search.search import Request, first_report

        self.deck, self.cards, self.pool = draft.deck, draft.cards, draft.pool
        self.against = shipped_decks(self.deck.game)
        keep = Counter(draft.favourites) & Counter(self.deck.cards)
        most_swaps = round(SWAPPED_SHARE * sum(self.deck.cards.values()))
        self._request = Request(self.deck, self.against, seed, keep, most_swaps, CHECKING)
        self.report = first_report(self._request)
        self.state: Literal["running", "done", "stopped", "failed"] = "running"
        self._budget, self._changed = Budget(seconds=seconds), changed
        self._worker: Worker[None] = owner.run_worker(self._run)

    @property
    def has_cards_by_hand(self) -> bool:
        return any(card.text for deck in (self.deck, *self.against) for card in deck.held(self.pool))

    def stop(self) -> None:
        if self.state == "running":
            self.state = "stopped"
            self._worker.cancel()
            self._changed()

    async def _run(self) -> None:
        from danbo_tui.deck_search.background import improve_in_background

        try:
            self.report = await improve_in_background(self._request, self._budget, self._progress)
            self.state = "done"
        except WorkFailed:
            self.state = "failed"
        self._changed()

    def _progress(self, report: Report) -> None:
        self.report = report
        self._changed()
