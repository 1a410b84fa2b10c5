"""A whole card, framed in its attribute's colour, and the marks that stand for a card elsewhere."""

from typing import TYPE_CHECKING, cast

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from danbo_tui.core.cards import Card
from danbo_tui.text.cards import headline, passages
from danbo_tui.text.catalogue import Voice
from danbo_tui.ui.art import COLUMNS, ROWS, picture, shows_art

if TYPE_CHECKING:
    from danbo_tui.ui.app import DanboApp

SIGNS = {"slash": "/", "pierce": "▲", "impact": "●"}


def frame_color(card: Card) -> str:
    """The theme variable for a card's frame: that of its attribute, or of its colour if it has none."""
    attribute = getattr(card, "attribute", None)
    return f"${attribute}" if attribute else f"$card-{getattr(card, 'color', 'blue')}"


def attribute_mark(attribute: str, say: Voice) -> Content:
    """An attribute's sign and word, in its colour."""
    word = say(f"word.attribute.{attribute}")
    return Content.styled(f"{SIGNS[attribute]} {word}", f"bold ${attribute}") if attribute in SIGNS else Content(word)


def card_sign(card: Card) -> Content:
    """One cell in the card's frame colour: its attribute's sign, or a plain one if it has none."""
    return Content.styled(SIGNS.get(getattr(card, "attribute", ""), "◇"), f"bold {frame_color(card)}")


class CardSheet(VerticalScroll):
    """Shows one card. The art takes what room the words leave, and the words scroll if they must."""

    DEFAULT_CSS = """
    CardSheet {
        background: $surface;
        border: round $muted;
        border-title-style: bold;
        border-subtitle-color: $muted;
        scrollbar-size-vertical: 1;
        &.slash { border: round $slash; .band { background: $slash; } }
        &.pierce { border: round $pierce; .band { background: $pierce; } }
        &.impact { border: round $impact; .band { background: $impact; } }
        &.card-blue { border: round $card-blue; .band { background: $card-blue; } }
        &.card-red { border: round $card-red; .band { background: $card-red; } }
        &:focus { background-tint: $foreground 6%; }
        .band { color: $ink; text-style: bold; padding: 0 1; }
        .art { text-wrap: nowrap; text-overflow: clip; }
        .words { padding: 0 1; }
    }
    """

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.card: Card | None = None
        self._state = "normal"
        self._frame = ""
        self._band, self._art, self._words = (Static(classes=part) for part in ("band", "art", "words"))

    def compose(self) -> ComposeResult:
        yield from (self._band, self._art, self._words)

    def show(self, card: Card | None, state: str = "normal") -> None:
        """Shows `card` in a damage state. None leaves nothing of the last card behind."""
        if card is not self.card and self.is_mounted:
            self.scroll_home(animate=False, immediate=True)
        self.card, self._state = card, state
        if self.is_attached:
            self._draw()

    def allow_focus(self) -> bool:
        return self.max_scroll_y > 0

    def on_mount(self) -> None:
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        card, say = self.card, cast("DanboApp", self.app).say
        self._set_frame(frame_color(card).removeprefix("$") if card else "")
        self._band.display = card is not None
        if card is None:
            self.border_subtitle = None
            self._art.display = False
            for part in (self._band, self._art, self._words):
                part.update("")
            return
        width = self.size.width
        title = _title(card, say, width - 2)
        self.border_subtitle = Content(" · ".join(filter(None, (card.id, card.rarity))))
        blocks = _blocks(card, say)
        spare = self._room() - sum(_height(text, width - 2) for text in (title, *blocks))
        zoom = self._zoom(spare, len(blocks))
        airy = spare - zoom * ROWS >= len(blocks) - 1
        self._band.update(title)
        self._words.update(Content("\n\n" if airy else "\n").join(blocks))
        self._art.display = bool(zoom)
        self._art.update(picture(card, self._state, width=width, zoom=zoom) if zoom else "")

    def _set_frame(self, frame: str) -> None:
        if frame != self._frame:
            self.set_classes(self.classes - {self._frame} | ({frame} if frame else set()))
            self._frame = frame

    def _room(self) -> int:
        """The lines that the card may fill. One that grows to fit its contents takes most of the screen's."""
        height = self.styles.height
        return self.app.size.height - 8 if height and height.is_auto else self.size.height

    def _zoom(self, spare: int, gaps: int) -> int:
        """How large the art can be: 0 for none."""
        if not shows_art(self.app) or self.size.width < COLUMNS or spare < ROWS:
            return 0
        return 2 if self.size.width >= 2 * COLUMNS and spare >= 2 * ROWS + gaps else 1


def _title(card: Card, say: Voice, width: int) -> Content:
    name = Content(card.name.in_language(say.language))
    sign = SIGNS.get(getattr(card, "attribute", ""), "")
    gap = width - name.cell_length - len(sign)
    return name + " " * gap + sign if gap > 0 else name


def _blocks(card: Card, say: Voice) -> list[Content]:
    blocks = [Content.styled(headline(card, say), "$muted")]
    for heading, body in passages(card, say):
        parts = Content.styled(heading, f"bold {frame_color(card)}"), Content(body)
        blocks.append(Content("  ").join(part for part in parts if part))
    if card.flavor:
        blocks.append(Content.styled(card.flavor.in_language(say.language), "italic $muted"))
    return blocks


def _height(text: Content, width: int) -> int:
    return text.get_height({}, max(width, 1))
