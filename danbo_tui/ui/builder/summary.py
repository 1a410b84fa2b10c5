"""A deck at a glance: its leading cards' pictures, its plan, whether it is legal, its list and its charts."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.text.catalogue import Voice
from danbo_tui.ui.art import COLUMNS, ROWS, picture, shows_art
from danbo_tui.ui.art.casting import look_of
from danbo_tui.ui.builder.charts import GAP, Charts, side_by_side
from danbo_tui.ui.builder.draft import Draft
from danbo_tui.ui.builder.kits import KITS
from danbo_tui.ui.builder.lists import Scroller
from danbo_tui.ui.builder.status import standing
from danbo_tui.ui.widgets.card_sheet import card_sign
from danbo_tui.ui.widgets.words import Words

NAME_COLUMN = 22
CHARTS_FROM = 70
"""The width at which there is room for charts too."""


class Summary(Scroller, can_focus=False):
    def __init__(self) -> None:
        super().__init__(classes="box", id="summary")
        self._lineup, self._words, self._charts = Words(id="lineup"), Words(), Charts()
        self._again: Callable[[], None] = lambda: None

    def compose(self) -> ComposeResult:
        yield from (self._lineup, self._words, self._charts)

    def on_resize(self) -> None:
        self._again()

    def show_text(self, title: str, text: str, cards: list[Card]) -> None:
        self._again = partial(self.show_text, title, text, cards)
        self.border_title = Content(title)
        self._show_lineup(cards)
        self._words.show(text)
        self._charts.display = False

    def show_deck(self, draft: Draft, say: Voice) -> None:
        deck, self._again = draft.deck, partial(self.show_deck, draft, say)
        self.border_title = Content(deck.name.in_language(say.language))
        self._show_lineup(draft.cards)
        plan = Content(deck.plan.in_language(say.language) if deck.plan else "")
        origin = Content.styled(say("builder.shipped") if deck.shipped else "", "$muted")
        verdict = [Content("  ").join((standing(deck, say), origin))]
        verdict += (Content.styled(problem.cause(say), "$warning") for problem in deck.problems[:3])
        parts = plan, Content("\n").join(verdict), self._card_names(draft, say)
        self._words.show(Content("\n\n").join(part for part in parts if part))
        self._charts.display = self.size.width >= CHARTS_FROM and bool(deck.cards)
        self._charts.show(KITS[deck.game].charts(draft.copies, say))

    def _show_lineup(self, cards: list[Card]) -> None:
        self._lineup.display = shows_art(self.app) and bool(cards)
        if self._lineup.display:
            room = self.size.width - 1
            different: dict[str, Card] = {}
            for card in cards:
                different.setdefault(look_of(card).subject, card)
            leading = list(different.values())[: max(1, room // (COLUMNS + 1))]
            pictures = [picture(card, width=(room + 1) // len(leading) - 1).split("\n") for card in leading]
            self._lineup.show(
                Content("\n").join(Content(" ").join(each[row] for each in pictures) for row in range(ROWS))
            )

    def _card_names(self, draft: Draft, say: Voice) -> Content:
        """Cards that share a name and a kind share a line."""
        counts = Counter((card.kind, card.name.in_language(say.language)) for card in draft.copies)
        signs = {(card.kind, card.name.in_language(say.language)): card_sign(card) for card in reversed(draft.cards)}
        lines = [
            Content.assemble((f"{count:2} ", "$accent"), signs[key], f" {key[1]}") for key, count in counts.items()
        ]
        across = max(2, self.size.width // (NAME_COLUMN + GAP))
        down = max(1, -(-len(lines) // across))
        columns = [lines[first : first + down] for first in range(0, len(lines), down)]
        return side_by_side(columns, (self.size.width - 1 + GAP) // across - GAP)
