"""A card of either game in words. The text is made from the card's effects, so it can't disagree with them."""

from collections.abc import Sequence

from danbo_tui.core.cards import Card
from danbo_tui.core.costs import Cost, paid_for
from danbo_tui.core.effects import Effect
from danbo_tui.text.games import TEXTS
from danbo_tui.text.translator import Translator
from danbo_tui.text.wording import Passage

__all__ = ["Passage", "by_hand_passages", "effects_text", "headline", "passages", "plain_text"]


def headline(card: Card, say: Translator) -> str:
    """One line to stand under the name: `Unit / Slash / HP 100 / melee`."""
    return say("card.divider").join((say(f"word.kind.{card.kind}"), *TEXTS[card.game].traits(card, say)))


def passages(card: Card, say: Translator) -> list[Passage]:
    """All of the card's rules that the headline leaves out."""
    return [*TEXTS[card.game].passages(card, say), *by_hand_passages(card, say)]


def by_hand_passages(card: Card, say: Translator) -> list[Passage]:
    """The card's `text`, a passage for each line."""
    lines = card.text.in_language(say.language).split("\n") if card.text else ()
    return [Passage(say("by_hand.mark"), line) for line in lines]


def effects_text(effects: Sequence[Effect], say: Translator, pay: Sequence[Cost] = ()) -> str:
    parts = paid_for(pay, tuple(effects))
    return TEXTS[parts[0].game].wording(say).text(effects, pay) if parts else ""


def plain_text(card: Card, say: Translator) -> str:
    """The whole card: its number, name and headline, then an indented line for each passage."""
    title = say("card.title", number=card.id, name=card.name, headline=headline(card, say))
    return "\n  ".join((title, *(say("card.passage", **passage._asdict()) for passage in passages(card, say))))
