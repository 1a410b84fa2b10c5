"""Both players pick a deck, one after the other: in the open, or each behind a curtain."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from textual.app import ComposeResult
from textual.containers import Vertical

from danbo_tui.core.seats import P1, P2, Seat, other
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.hotseat.next_game import DeckPair
from danbo_tui.hotseat.record import fresh_seed
from danbo_tui.ui.screens.deck_choice import DeckChoiceScreen
from danbo_tui.ui.screens.page import Dialog, Page, PageCommand
from danbo_tui.ui.widgets.words import Words


class DeckCurtainScreen(Dialog[bool]):
    """Closes with True once it is lifted. As on the table, Enter doesn't lift it: that key may still be held."""

    DEFAULT_CLASSES = "dialog"

    def __init__(self, names: tuple[str, str], seat: Seat) -> None:
        super().__init__()
        self._names, self._seat = names, seat

    def compose(self) -> ComposeResult:
        with Vertical(classes=f"box p{self._seat + 1}"):
            yield Words(id="question")
            yield Words(id="detail")

    def about(self) -> str:
        return self.say("setup.curtain.second" if self._seat == P2 else "setup.curtain.first", other=self._other)

    @property
    def _other(self) -> str:
        return self._names[other(self._seat)]

    def commands(self) -> list[PageCommand]:
        return [PageCommand("space", self.say("setup.curtain.lift"), partial(self.dismiss, True))]

    def update_text(self) -> None:
        curtain = self.say("table.curtain", player=self._names[self._seat], other=self._other)
        self.query_one("#question", Words).show(curtain)
        self.query_one("#detail", Words).show(self.about())


def pick_decks(
    page: Page[None],
    names: tuple[str, str],
    decks: Sequence[DeckList],
    marked: DeckPair | None,
    done: Callable[[DeckPair], None],
) -> None:
    """The lists open on the `marked` decks. With none, the picks are secret. Esc forgets both picks."""
    pool, picked = load_pool(decks[0].game), list[DeckList]()

    def open_list(seat: Seat, lifted: bool | None = True) -> None:
        if lifted:
            # In secret it opens anywhere, so that counting the keys tells nothing.
            start = marked[seat] if marked else Random(fresh_seed()).choice([d for d in decks if not d.problems])
            page.app.push_screen(DeckChoiceScreen(names[seat], decks, start, pool), take)

    def ask(seat: Seat) -> None:
        if marked:
            open_list(seat)
        else:
            page.app.push_screen(DeckCurtainScreen(names, seat), partial(open_list, seat))

    def take(deck: DeckList | None) -> None:
        if deck and picked:
            done((picked[0], deck))
        elif deck:
            picked.append(deck)
            ask(P2)

    ask(P1)
