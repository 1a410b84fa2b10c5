"""What each game must be able to put into words."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from danbo_tui.core.cards import Card
from danbo_tui.core.events import Event
from danbo_tui.core.moves import Move
from danbo_tui.core.sides import SideView
from danbo_tui.core.steps import Step
from danbo_tui.core.view import View
from danbo_tui.text.names import Names
from danbo_tui.text.translator import Translator
from danbo_tui.text.wording import Passage, Wording

CardT = TypeVar("CardT", bound=Card)
SideViewT = TypeVar("SideViewT", bound=SideView)

Facts = dict[str, object]
"""What fills a message in. `variant` names a more particular wording, which is used if there is one.

A log line starts with the name of the card that caused it, unless it is `unsigned`.
"""


class GameText(ABC, Generic[CardT, SideViewT]):
    wording: type[Wording]
    rulings: frozenset[tuple[str, str]]
    """The rule and reason of each refusal that rests on a ruling of ours. These say so, lest they pass as official."""

    @abstractmethod
    def traits(self, card: CardT, say: Translator) -> Iterator[str]:
        """What follows the kind in a card's headline."""

    @abstractmethod
    def passages(self, card: CardT, say: Translator) -> Iterator[Passage]:
        """All of a card's rules that the headline leaves out."""

    @abstractmethod
    def card_facts(self, card: CardT, say: Translator) -> Facts:
        """What a refusal or a sum may quote of a card."""

    @abstractmethod
    def event_facts(self, names: Names[CardT], event: Event, view: View[SideViewT]) -> Facts | None:
        """What the log needs of one of this game's own events, beside its fields. None if it isn't worth a line."""

    @abstractmethod
    def question_facts(self, names: Names[CardT], step: Step, view: View[SideViewT]) -> Facts:
        """What a question needs. For a choice of something other than cards, that includes `what`."""

    @abstractmethod
    def move_facts(self, names: Names[CardT], move: Move, step: Step, view: View[SideViewT]) -> Facts:
        """What a move's label needs, beside the cards and numbers that the move names. The move may be illegal."""
