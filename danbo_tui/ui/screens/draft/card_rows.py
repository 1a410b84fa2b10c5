"""A card on one line, as the draft's lists show it."""

from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.lbx.cards import Lbx
from danbo_tui.present.marks import SIGNS
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.describers import DESCRIBERS
from danbo_tui.ui.widgets.card_sheet import card_sign
from danbo_tui.ui.widgets.lines import content, fit

NARROWEST_NAME, WIDEST_NAME = 16, 24
ROOM_FOR_RULES = 24


def card_row(card: Card, width: int, say: Translator) -> Content:
    """Its sign and name, then what tells it from others of its kind."""
    name_width = max(NARROWEST_NAME, min(WIDEST_NAME, width * 2 // 5))
    name = fit(card.name.in_language(say.language), name_width)
    return fit(Content.assemble(card_sign(card), " ", name, " ", _facts(card, width - name_width - 3, say)), width)


def _facts(card: Card, width: int, say: Translator) -> Content:
    """The deck builder's cells. Words that would be cut too short to mean anything give way to the card's kind."""
    cells = {column.name: content(column.cell(card, say)) for column in DESCRIBERS[card.game].columns}
    roomy = width >= ROOM_FOR_RULES
    if isinstance(card, Lbx):
        ap = cells["ap"] if roomy else Content(cells["ap"].plain.partition(" ")[0])
        level = f"Lv{cells['level'].plain.strip()}", "$muted"
        parts = [Content.assemble(level, ("★" if card.function else " ", "$accent"), ap)]
    elif card.kind == "support":
        parts = [Content.styled(say("word.kind.support"), "$muted"), *[cells["ap"]] * roomy]
    else:
        parts = [cells["kind"], *[cells["skills"]] * roomy]
    return Content(" ").join(parts)


def attribute_counts(cards: list[tuple[Card, int]]) -> Content:
    """How many of the cards that fight have each attribute."""
    fighters = [(getattr(card, "attribute", ""), copies) for card, copies in cards if card.kind in ("lbx", "unit")]
    return Content("  ").join(
        Content.assemble((sign, f"bold ${name}"), f" {sum(copies for each, copies in fighters if each == name)}")
        for name, sign in SIGNS.items()
    )
