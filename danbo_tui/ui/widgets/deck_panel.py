"""A deck at a glance: its name, its plan and, where there is room, its leading card's picture."""

from collections import Counter
from collections.abc import Mapping

from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from danbo_tui.core.cards import Card
from danbo_tui.files.decks import Deck
from danbo_tui.text.catalogue import Voice
from danbo_tui.ui.art import COLUMNS, ROWS, picture, shows_art
from danbo_tui.ui.lines import fit, wrap_all
from danbo_tui.ui.widgets.card_sheet import frame_color

_LIST_COLUMN = 28
_MOST_COLUMNS = 3


class DeckPanel(Widget):
    DEFAULT_CLASSES = "box"
    DEFAULT_CSS = "DeckPanel { width: 1fr; height: 100%; }"

    def __init__(
        self, cards: Mapping[str, Card], *, listed: bool = False, facing_left: bool = False, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self._listed = listed
        self._cards = cards
        self._facing_left = facing_left
        self._shown: tuple[Deck, Voice] | None = None

    def show(self, deck: Deck, say: Voice, title: str = "") -> None:
        self.border_title = Content(title)
        self._shown = deck, say
        self.refresh()

    def render(self) -> Content:
        if self._shown is None:
            return Content()
        deck, say = self._shown
        width, height = self.size
        held = [(self._cards[number], copies) for number, copies in deck.cards.items() if number in self._cards]
        lines = wrap_all(_words(deck, say), width)
        listed = [Content(), *_card_list(held, say, width)] if self._listed else []
        if held and not deck.problems and shows_art(self.app) and height - len(lines) >= ROWS:
            zoom = max(1, min((height - len(lines) - len(listed)) // ROWS, width // COLUMNS))
            lines[:0] = picture(held[0][0], facing_left=self._facing_left, width=width, zoom=zoom).split()
        lines += listed
        if len(lines) > height > 0:
            lines[height - 1 :] = [fit(lines[height - 1], width - 1) + "…"]
        return Content("\n").join(lines)


def _words(deck: Deck, say: Voice) -> list[Content]:
    name = Content.styled(deck.name.in_language(say.language), "bold")
    if deck.problems:
        reasons = [Content.styled(problem.text(say), "$warning") for problem in deck.problems[:12]]
        return [name, Content(say("setup.deck.why_draft")), *reasons]
    return [name, Content(deck.plan.in_language(say.language) if deck.plan else say("setup.deck.no_plan"))]


def _card_list(held: list[tuple[Card, int]], say: Voice, width: int) -> list[Content]:
    """Cards of one name are counted together, down as many columns as fit."""
    counts: Counter[str] = Counter()
    colors: dict[str, str] = {}
    for card, copies in held:
        name = card.name.in_language(say.language)
        counts[name] += copies
        colors.setdefault(name, frame_color(card))
    widest = min(_LIST_COLUMN, max(map(cell_len, counts), default=0) + 5)
    columns = max(1, min(_MOST_COLUMNS, width // widest))
    cells = [
        fit(Content.assemble((f"{copies:>2} ", f"bold {colors[name]}"), name), width // columns - 1) + " "
        for name, copies in counts.items()
    ]
    rows = -(-len(cells) // columns)
    return [Content().join(cells[row::rows]) for row in range(rows)]
