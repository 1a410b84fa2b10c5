"""One player's cards at a glance: what they have, and what their deck still needs."""

from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import P2, Seat
from danbo_tui.draft import wording
from danbo_tui.draft.judge import Counts
from danbo_tui.draft.model import DeckDraft
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.ui.art.blocks import COLUMNS, ROWS, picture, shows_art
from danbo_tui.ui.art.crop import bust_lines
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.draft.card_rows import attribute_counts
from danbo_tui.ui.widgets.card_sheet import BUST_ROWS
from danbo_tui.ui.widgets.deck_panel import card_counts
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import BLANK, Lines, bar, cut_short, fit, wrap_all

NARROWEST_COLUMN, WIDE_COLUMN = 16, 24
LABEL_WIDTH = 9
WIDEST_BAR = 18


class SeatPanel(Drawing):
    """Shows the picks, the latest first, and once they are all made, the deck."""

    def __init__(self, draft: DeckDraft, seat: Seat) -> None:
        super().__init__(classes=f"box p{seat + 1}")
        self._draft, self._seat = draft, seat

    def show(self) -> None:
        draft, seat = self._draft, self._seat
        is_picking = not draft.is_over and draft.picker == seat
        self.set_class(is_picking, "-picking")
        self.border_title = Content.styled("▸ " * is_picking + draft.names[seat], f"bold {SEAT_COLORS[seat]}")
        self.border_subtitle = Content(services(self).say("draft.cards", count=self._counts().total()))
        self.redraw()

    def _counts(self) -> Counts:
        draft = self._draft
        return draft.deck(self._seat) if draft.is_over else Counts(dict(reversed(draft.picked(self._seat).items())))

    def draw(self, width: int, height: int) -> Lines:
        draft, say, counts = self._draft, services(self).say, self._counts()
        held = list(draft.judge.held(counts))
        if draft.is_over:
            lines = wrap_all([wording.makeup_text(draft, self._seat, say)], width)
            notes = wording.weaknesses(draft, counts, say)
        else:
            lines, notes = self._needs(counts, width), [wording.unusable_text(draft, counts, say)]
        lines.append(attribute_counts(held))
        if height - len(lines) <= 1 and any(notes):
            lines.pop()  # Short of room, a warning matters more than the attributes.
        warnings = (Content.styled(note, "$warning") for note in notes)
        lines += wrap_all(warnings, width, most=max(0, min(2, height - len(lines))))
        cards = card_counts(held, say)
        room = height - len(lines)
        if draft.is_over and shows_art(self):
            listed = _in_columns(cards, width, -(-len(cards) // max(1, width // WIDE_COLUMN)))
            if art := _portrait(held[0][0], self._seat, width, room - len(listed)):
                return [*art, *lines, *listed]
        if room > len(cards):
            lines, room = [*lines, BLANK], room - 1
        return [*lines, *_in_columns(cards, width, room)]

    def _needs(self, counts: Counts, width: int) -> Lines:
        say, lines = services(self).say, []
        for name, have, least in self._draft.judge.tallies(counts):
            figure = f"{have:2}/{least}{'✓' if have >= least else ' '}"
            gauge = bar(have, least, max(0, min(WIDEST_BAR, width - LABEL_WIDTH - len(figure) - 1)), "━")
            lines.append(Content.assemble(fit(say(f"draft.label.{name}"), LABEL_WIDTH), figure, " ", gauge))
        return lines


def _portrait(card: Card, seat: Seat, width: int, height: int) -> Lines:
    """Facing the other player's, and as large as will fit."""
    if height < BUST_ROWS or width < COLUMNS:
        return []
    zoom = max(1, min(width // COLUMNS, height // ROWS))
    lines = picture(card, facing_left=seat == P2, width=width, zoom=zoom).split()
    return lines if height >= ROWS else lines[bust_lines(card, height)]


def _in_columns(cells: Lines, width: int, height: int) -> Lines:
    """Down as few columns as will hold them."""
    if height <= 0 or not cells:
        return []
    columns = max(1, min(width // NARROWEST_COLUMN, -(-len(cells) // height)))
    fitted = [
        fit(cell, width // columns - 1) + " " for cell in cut_short(cells, width // columns - 1, columns * height)
    ]
    rows = -(-len(fitted) // columns)
    return [BLANK.join(fitted[row::rows]) for row in range(rows)]
