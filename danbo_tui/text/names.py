"""The players and cards of one game, by name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from danbo_tui.core.game import CardT
from danbo_tui.core.sums import Sum
from danbo_tui.text.grammar import listed
from danbo_tui.text.translator import Translator


@dataclass(frozen=True)
class Names(Generic[CardT]):
    say: Translator
    cards: Mapping[str, CardT]
    players: tuple[str, str]

    def card(self, card_id: str) -> str:
        """A card's name, or for an id that no card has, that id."""
        return self.cards[card_id].name.in_language(self.say.language) if card_id in self.cards else card_id

    @cached_property
    def card_names(self) -> frozenset[str]:
        """Every name in the game, which a shortened one must not be taken for."""
        return frozenset(card.name.in_language(self.say.language) for card in self.cards.values())

    def card_list(self, card_ids: Iterable[str]) -> str:
        """`Achilles x2, Hunter`."""
        counts = Counter(map(self.card, card_ids))
        return listed(
            (name if count == 1 else self.say("card.copies", what=name, count=count) for name, count in counts.items()),
            self.say,
        )

    def sum(self, working: Sum) -> str:
        """`(20 + 10) x2 = 60`. A sum of one term is only its number."""
        if len(working.terms) < 2:
            return str(working.total)
        first, *rest = working.terms
        text, loose = str(first.amount), False
        for term in rest:
            if term.label == "floor":
                text = self.say("sum.floored", working=text)
                if term is rest[-1]:
                    return text
                text, loose = f"({text})", False
            elif term.times:
                text, loose = f"({text}) x{term.amount}" if loose else f"{text} x{term.amount}", False
            else:
                text, loose = f"{text} {'-' if term.amount < 0 else '+'} {abs(term.amount)}", True
        return f"{text} = {working.total}"
