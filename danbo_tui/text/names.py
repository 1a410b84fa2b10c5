"""The players and cards of one game, by name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat
from danbo_tui.core.sums import Sum
from danbo_tui.core.view import View
from danbo_tui.musume.cards import Skill
from danbo_tui.text.grammar import listed
from danbo_tui.text.musume import place_name
from danbo_tui.text.translator import Translator


@dataclass(frozen=True)
class Names:
    say: Translator
    cards: Mapping[str, Any]
    players: tuple[str, str]

    def card(self, number: str) -> str:
        """A card's name, or for a number that no card has, that number."""
        return str(self.cards[number].name.in_language(self.say.language)) if number in self.cards else number

    def card_list(self, numbers: Iterable[str]) -> str:
        """`Achilles x2, Hunter`."""
        counts = Counter(map(self.card, numbers))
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

    def unit(self, view: View, seat: Seat, place: str) -> str:
        """The unit at a place: `Joker` in the main field, `Joker (reserve 1)` behind it; or the empty place."""
        units, index = view.sides[seat].units, PLACES.index(place)
        if index >= len(units):
            return place_name(place, self.say)
        name = self.card(units[index].card)
        return self.say("card.aside", clause=name, aside=place_name(place, self.say)) if index else name

    def skills(self, view: View, seat: Seat) -> list[Skill]:
        """The skills of a seat's main unit, in the order that `skill N` counts."""
        return [
            skill
            for unit in view.sides[seat].units[:1]
            for number in (unit.card, *unit.uniforms)
            for skill in self.cards[number].skills
        ]
