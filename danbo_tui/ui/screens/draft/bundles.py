"""The bundles on the table, as a list with a line for each card."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.draft.model import DeckDraft
from danbo_tui.draft.wording import use_for
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.draft.card_rows import card_row
from danbo_tui.ui.widgets.lines import fit
from danbo_tui.ui.widgets.menu import Choice, Menu

MARGINS = 10
"""The menu's marks, and the bundle's number, bracket and count."""
LEAST_FOR_A_CARD = 32


class Row(NamedTuple):
    place: int
    card: Card
    copies: int
    line: int
    """Within its bundle, from 0."""


class BundleMenu(Menu):
    """The mark rests on one card, so that it can be read, and Enter takes that card's whole bundle."""

    def __init__(self, draft: DeckDraft, take: Callable[[int], object]) -> None:
        super().__init__()
        self._draft, self._take = draft, take
        self._cards: list[Row] = []
        self._suited: set[tuple[int, Seat]] = set()

    @property
    def marked(self) -> Row:
        return self._cards[self.index]

    def show_table(self) -> None:
        draft, say, free = self._draft, services(self).say, self._draft.free
        self._cards = [
            Row(place, card, copies, line)
            for place, bundle in enumerate(draft.table)
            for line, (card, copies) in enumerate(draft.judge.held(bundle))
        ]
        self._suited = {(at, seat) for at in free for seat in SEATS if use_for(draft, seat, draft.table[at], say)}
        self.show(Choice("", partial(self._take, row.place) if row.place in free else None) for row in self._cards)
        self.refresh()

    def mark_bundle(self, place: int) -> None:
        self.mark(next(index for index, row in enumerate(self._cards) if row.place == place))

    def on_menu_moved(self) -> None:
        self.refresh()  # The other line of the marked bundle changes too.

    def label_at(self, index: int) -> Content:
        draft, say, row = self._draft, services(self).say, self._cards[index]
        is_marked, lines = row.place == self.marked.place, len(draft.table[row.place])
        brackets = "/|\\" if services(self).ascii else "┏┃┗" if is_marked else "┌│└"
        bracket = brackets[0 if row.line == 0 else 2 if row.line == lines - 1 else 1]
        edge = Content.styled(
            f"{' ' if row.line else row.place + 1}{bracket}", "bold $accent" if is_marked else "$muted"
        )
        room = self.size.width - MARGINS
        tag_width = min(max(map(cell_len, draft.names)) + 2, max(5, room - LEAST_FOR_A_CARD), 14)
        card = card_row(row.card, room - tag_width, say)
        if row.place in draft.takers:
            card = Content.styled(card.plain, "strike")
        line = Content.assemble(edge, f" {row.copies} ", card, " ", fit(self._tag(row, tag_width), tag_width))
        return line.stylize_before("bold") if is_marked else line

    def _tag(self, row: Row, width: int) -> Content:
        """Who took the bundle, or else whom it suits: p1 on its first line, and p2 on its second."""
        draft, names = self._draft, self._draft.names
        if fit(names[0], width - 1).plain == fit(names[1], width - 1).plain:
            names = "P1", "P2"  # Cut short, "Player 1" and "Player 2" would read alike.
        if (taker := draft.takers.get(row.place)) is not None:
            return Content.styled(f"→{names[taker]}" * (row.line == 0), f"bold {SEAT_COLORS[taker]}")
        if (row.place, row.line) in self._suited:
            return Content.styled(f"+{names[row.line]}", SEAT_COLORS[row.line])
        return Content()
