"""The colours and signs that stand for a card and its attribute."""

from functools import lru_cache

from danbo_tui.core.cards import Card
from danbo_tui.present.styled import Styled, styled
from danbo_tui.text.translator import Translator

SIGNS = {"slash": "◆", "pierce": "▲", "impact": "●"}


@lru_cache(maxsize=512)
def frame_color(card: Card) -> str:
    """The theme variable for a card's frame: that of its attribute, or of its colour if it has none."""
    if hasattr(card, "attribute"):
        return f"${card.attribute}"
    return f"$card-{card.color}" if hasattr(card, "color") else "$muted"


def attribute_word(attribute: str, say: Translator) -> Styled:
    """An attribute's word, in its colour."""
    return styled(say(f"word.attribute.{attribute}"), f"bold ${attribute}" if attribute in SIGNS else "")


def attribute_label(attribute: str, say: Translator) -> Styled:
    """An attribute's sign and word, in its colour."""
    word = attribute_word(attribute, say)
    return styled(f"{SIGNS[attribute]} {word}", f"bold ${attribute}") if attribute in SIGNS else word
