"""A whole card, framed in its attribute's colour, and the marks that stand for a card elsewhere."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from danbo_tui.core.cards import Card
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.present.marks import SIGNS, attribute_label, frame_color
from danbo_tui.text.cards import headline, passages
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.blocks import COLUMNS, ROWS, picture, shows_art
from danbo_tui.ui.art.crop import bust_lines
from danbo_tui.ui.protocols import services
from danbo_tui.ui.widgets.lines import BLANK, Lines, spread, wrap
from danbo_tui.ui.widgets.styled import to_content

BUST_ROWS = 5


def attribute_mark(attribute: str, say: Translator) -> Content:
    """An attribute's sign and word, in its colour."""
    return to_content(attribute_label(attribute, say))


def card_sign(card: Card) -> Content:
    """One cell in the card's frame colour: its attribute's sign, or a plain one if it has none."""
    color = frame_color(card)
    return Content.styled(SIGNS.get(color.removeprefix("$"), "◇"), f"bold {color}")


class CardSheet(VerticalScroll):
    """Shows one card. The art takes what room the words leave, and the words scroll if they must."""

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.card: Card | None = None
        self._state = "normal"
        self._frame = ""
        self._drawn: tuple[object, ...] = ()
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

    def art_rows(self, spare: int) -> int:
        """How many lines the picture may take, when the words leave `spare`."""
        return spare if shows_art(self.app) else 0

    def allow_focus(self) -> bool:
        return self.max_scroll_y > 0

    def on_mount(self) -> None:
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        card, say = self.card, services(self).say
        before, self._drawn = self._drawn, (card, self._state, say, self.size.width, self._room(), self.art_rows(1))
        if before == self._drawn:
            return
        self._set_frame(frame_color(card).removeprefix("$") if card else "")
        self._band.display = card is not None
        if card is None:
            self.border_subtitle = None
            self._art.display = False
            for part in (self._band, self._art, self._words):
                part.update("")
            return
        width, room = self.size.width, self._room()
        self.border_subtitle = _footer(card)
        title, *blocks = _blocks(card, say, width - 2)
        if (spare := room - sum(map(len, (title, *blocks)))) < 0:
            title, *blocks = _blocks(card, say, width - 2 - self.styles.scrollbar_size_vertical)
        art = self._picture(card, self.art_rows(spare))
        gap = [BLANK] if spare - len(art) >= len(blocks) - 1 else []
        words = [line for block in blocks for line in (*gap, *block)][len(gap) :]
        self._art.display = bool(art)
        for part, lines in ((self._band, title), (self._art, art), (self._words, words)):
            part.update(Content("\n").join(lines))

    def _set_frame(self, frame: str) -> None:
        if frame != self._frame:
            self.set_classes(self.classes - {self._frame} | ({frame} if frame else set()))
            self._frame = frame

    def _room(self) -> int:
        """The lines that the card may fill. One that grows to fit its contents takes most of the screen's."""
        height = self.styles.height
        return self.app.size.height - 8 if height and height.is_auto else self.size.height

    def _picture(self, card: Card, spare: int) -> Lines:
        """The art at the largest size that `spare` lines allow. When they are few it is a bust."""
        width = self.size.width
        if width < COLUMNS or spare < BUST_ROWS:
            return []
        zoom = max(1, min(width // COLUMNS, spare // ROWS))
        lines = picture(card, self._state, width=width, zoom=zoom).split()
        return lines if spare >= ROWS else lines[bust_lines(card, spare)]


def _footer(card: Card) -> Content:
    """The id and the rarity, after a chip of the card's colour if it has one."""
    chip = Content.styled("■■ ", f"$card-{card.color}") if isinstance(card, LbxCard) else BLANK
    return chip + " · ".join(filter(None, (card.id, card.rarity)))


def _blocks(card: Card, say: Translator, width: int) -> list[Lines]:
    """The name, the headline, each passage and the flavour, wrapped."""
    width = max(width, COLUMNS // 2)
    name, sign = Content(card.name.in_language(say.language)), card_sign(card).plain
    title = wrap(name, width) if name.cell_length + 2 > width else [spread(name, sign, width)]
    texts = [Content.styled(headline(card, say), "$muted")]
    for heading, body in passages(card, say):
        parts = Content.styled(heading, f"bold {frame_color(card)}"), Content(body)
        texts.append(Content("  ").join(part for part in parts if part))
    if card.flavor:
        texts.append(Content.styled(card.flavor.in_language(say.language), "italic $muted"))
    return [title, *(wrap(text, width) for text in texts)]
