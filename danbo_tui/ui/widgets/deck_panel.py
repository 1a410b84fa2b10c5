"""A deck at a glance: its name, its plan and, where there is room, its leading card's picture."""

from collections import Counter
from collections.abc import Iterable, Mapping

from textual.content import Content
from textual.widget import Widget

from danbo_tui.core.cards import Card
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.blocks import COLUMNS, ROWS, picture, shows_art
from danbo_tui.ui.widgets.card_sheet import card_sign
from danbo_tui.ui.widgets.lines import fit, wrap_all

_LIST_COLUMN = 28
_MOST_COLUMNS = 3
_MOST_PROBLEMS = 12


class DeckPanel(Widget):
    DEFAULT_CLASSES = "box"

    def __init__(
        self, cards: Mapping[str, Card], *, listed: bool = False, facing_left: bool = False, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self._listed = listed
        self._cards = cards
        self._facing_left = facing_left
        self._shown: tuple[DeckList, Translator] | None = None

    def show(self, deck: DeckList, say: Translator, title: str = "") -> None:
        self.border_title = Content(title)
        self._shown = deck, say
        self.refresh()

    def render(self) -> Content:
        if self._shown is None:
            return Content()
        deck, say = self._shown
        width, height = self.size
        held = [(card, deck.cards[card.id]) for card in deck.held(self._cards)]
        lines = wrap_all(_words(deck, say), width)
        listed = [Content(), *_card_list(held, say, width)] if self._listed else []
        if held and not deck.problems and shows_art(self.app) and height - len(lines) >= ROWS:
            zoom = max(1, min((height - len(lines) - len(listed)) // ROWS, width // COLUMNS))
            lines[:0] = picture(held[0][0], facing_left=self._facing_left, width=width, zoom=zoom).split()
        lines += listed
        if len(lines) > height > 0:
            lines[height - 1 :] = [fit(lines[height - 1], width - 1) + "…"]
        return Content("\n").join(lines)


def _words(deck: DeckList, say: Translator) -> list[Content]:
    name = Content.styled(deck.name.in_language(say.language), "bold")
    warnings = [Content.styled(warning.cause(say), "$warning") for warning in deck.warnings[:_MOST_PROBLEMS]]
    if deck.problems:
        reasons = [Content.styled(problem.text(say), "$warning") for problem in deck.problems[:_MOST_PROBLEMS]]
        return [name, Content(say("setup.deck.why_draft")), *reasons, *warnings]
    return [name, *warnings, Content(deck.plan.in_language(say.language) if deck.plan else say("setup.deck.no_plan"))]


def card_counts(held: Iterable[tuple[Card, int]], say: Translator) -> list[Content]:
    """A count, a sign and a name to a line. Cards share a line only if their kind, sign and name are all the same."""
    counts: Counter[tuple[str, str, str]] = Counter()
    for card, copies in held:
        counts[card.kind, card_sign(card).markup, card.name.in_language(say.language)] += copies
    return [
        Content.assemble((f"{copies:2} ", "$accent"), Content.from_markup(sign), f" {name}")
        for (_, sign, name), copies in counts.items()
    ]


def _card_list(held: list[tuple[Card, int]], say: Translator, width: int) -> list[Content]:
    """Down as many columns as fit."""
    lines = card_counts(held, say)
    widest = min(_LIST_COLUMN, max((line.cell_length for line in lines), default=0) + 2)
    columns = max(1, min(_MOST_COLUMNS, width // widest))
    cells = [fit(line, width // columns - 1) + " " for line in lines]
    rows = -(-len(cells) // columns)
    return [Content().join(cells[row::rows]) for row in range(rows)]
