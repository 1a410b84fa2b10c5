"""What every card has."""

from typing import ClassVar

from danbo_tui.core.fields import CardId, Model, Text
from danbo_tui.core.names import Bilingual, Name, PrintedText
from danbo_tui.core.words import GameName


class Card(Model):
    game: ClassVar[GameName]

    id: CardId
    kind: str
    name: Name
    rarity: Text | None = None
    text: PrintedText | None = None
    """Rules that the players carry out by hand. danbo shows them, and doesn't enforce them."""
    flavor: Bilingual | None = None
    art: Text | None = None
    """The picture to draw. Without one, a picture is picked to suit the card."""

    def passives(self) -> frozenset[str]:
        """Words for what the rules must look out for while this card is in a game. Each game has its own."""
        return frozenset()

    def standing_verbs(self) -> frozenset[str]:
        """What its standing effects do, in a game whose rules look each kind up."""
        return frozenset()

    def __hash__(self) -> int:
        # By id alone, so that what is worked out from a card can be cached cheaply.
        return hash(self.id)


def text_for_effects(written: object) -> object:
    """For a card that is nothing but its effects: one that has `text` may leave them out."""
    return {"effects": (), **written} if isinstance(written, dict) and written.get("text") else written
