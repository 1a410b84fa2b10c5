"""A card's `text`, as tiles and the board show it."""

from danbo_tui.core.cards import Card
from danbo_tui.present.board import Rule
from danbo_tui.present.prompt import Fact
from danbo_tui.present.styled import styled
from danbo_tui.text.translator import Translator


def on_one_line(card: Card, say: Translator) -> str:
    return card.text.in_language(say.language).replace("\n", " / ") if card.text else ""


def by_hand_facts(card: Card, say: Translator) -> list[Fact]:
    return [Fact(say("card.passage", heading=say("by_hand.mark"), body=on_one_line(card, say)))] if card.text else []


def by_hand_rules(card: Card, say: Translator) -> list[Rule]:
    heading, text = say("card.passage", heading=say("by_hand.mark"), body=""), on_one_line(card, say)
    return [Rule(styled(heading, "bold $warning"), text, text)] if text else []
