"""A deck at a glance: its leading cards' pictures, its plan, whether it is legal, its list and its charts."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from danbo_tui.core.cards import Card
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.blocks import COLUMNS, ROWS, picture, shows_art
from danbo_tui.ui.art.looks import look_of
from danbo_tui.ui.screens.builder.charts import Charts
from danbo_tui.ui.screens.builder.describers import DESCRIBERS
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.status import legality
from danbo_tui.ui.widgets.deck_panel import card_counts
from danbo_tui.ui.widgets.lines import BLANK, Lines, beside, wrap_all
from danbo_tui.ui.widgets.words import Words

NAME_COLUMN = 26
DOUBLED_FROM = 48
"""The height of window from which the pictures are drawn twice the size."""
MOST_PLAN_LINES = MOST_PROBLEM_LINES = 4


class PictureRow(Widget):
    """The first few different pictures among some cards, side by side. The row takes no room where art isn't shown."""

    def __init__(self) -> None:
        super().__init__()
        self._cards: Sequence[Card] = ()

    def show(self, cards: Sequence[Card]) -> None:
        self._cards, self.display = cards, shows_art(self.app) and bool(cards)
        self.styles.height = ROWS * self._zoom
        self.refresh()

    @property
    def _zoom(self) -> int:
        return 2 if self.app.size.height >= DOUBLED_FROM else 1

    def render(self) -> Content:
        room, different = self.size.width + 1, dict[str, Card]()
        for card in self._cards:
            different.setdefault(look_of(card).subject, card)
            if len(different) >= room // (COLUMNS * self._zoom + 1):
                break
        each = max(2, room // max(1, len(different)))
        pictures = ((picture(card, width=each - 1, zoom=self._zoom).split(), each) for card in different.values())
        return Content("\n").join(beside(*pictures))


class DeckOverview(Vertical):
    def __init__(self) -> None:
        super().__init__(classes="box", id="overview")
        self._pictures, self._words, self._charts = PictureRow(), Words(), Charts(whole_only=True)
        self._redraw: Callable[[], None] = lambda: None

    def compose(self) -> ComposeResult:
        yield from (self._pictures, self._words, self._charts)

    def on_resize(self) -> None:
        self._redraw()

    def show_text(self, title: str, text: str, cards: Sequence[Card]) -> None:
        self._redraw, self.border_title = partial(self.show_text, title, text, cards), Content(title)
        self._pictures.show(cards)
        self._words.show(Content("\n").join(wrap_all(text.split("\n"), self._width)))
        self._charts.show(())

    def show_deck(self, draft: Draft, say: Translator) -> None:
        deck, self._redraw = draft.deck, partial(self.show_deck, draft, say)
        self.border_title = Content(deck.name.in_language(say.language))
        self._pictures.show(draft.cards)
        plan = wrap_all([deck.plan.in_language(say.language) if deck.plan else ""], self._width, MOST_PLAN_LINES)
        origin = Content.styled(say("builder.shipped") if deck.shipped else "", "$muted")
        causes = [problem.cause(say) for problem in (*deck.problems, *deck.warnings)[:MOST_PROBLEM_LINES]]
        problems = (Content.styled(cause, "$warning") for cause in (*causes, draft.start_warning(say)))
        lines = [Content("  ").join((legality(deck, say), origin))]
        lines += (*wrap_all(problems, self._width, MOST_PROBLEM_LINES), *plan, BLANK)
        lines += self._card_names(draft, say, self.size.height - len(lines))
        self._words.show(Content("\n").join(lines))
        self._charts.show(DESCRIBERS[deck.game].charts(draft.copies, say) if deck.cards else ())

    @property
    def _width(self) -> int:
        return max(NAME_COLUMN, self.size.width)

    def _card_names(self, draft: Draft, say: Translator, height: int) -> Lines:
        lines = card_counts(((card, draft.deck.cards[card.id]) for card in draft.cards), say)
        across = max(self._width // NAME_COLUMN, 1 + (len(lines) > height))
        down = max(1, -(-len(lines) // across))
        return beside(*((lines[first : first + down], self._width // across) for first in range(0, len(lines), down)))
