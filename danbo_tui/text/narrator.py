"""One game in words: its log, questions, choices, refusals, sums and result."""

from collections.abc import Callable
from typing import Any

from danbo_tui.core.events import Event
from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.seats import other, seat_named
from danbo_tui.core.sums import Term
from danbo_tui.core.view import View
from danbo_tui.lbx.cards import Lbx
from danbo_tui.text.lbx import cost_text, machines_text
from danbo_tui.text.log import log_line
from danbo_tui.text.musume import wearers_text
from danbo_tui.text.names import Names
from danbo_tui.text.prompts import move_text, question_text
from danbo_tui.text.translator import Translator

# For these reasons the message quotes what the card asks for.
_DEMANDS: dict[str, Callable[[Any, Translator], str]] = {
    "wrong_payment": cost_text,
    "wrong_machine": machines_text,
    "does_not_fit": wearers_text,
}

# Refusals that rest on a ruling of ours say so, lest they be learnt as official rules.
_RULINGS = {
    ("L6", "level_too_low"), ("L10", "ability_used"), ("L10", "ability_level"), ("M6", "wrecked"),
    ("M7", "too_many_tactics"), ("M8", "wrecked"), ("M9", "wrecked"),
}  # fmt: skip


class Narrator(Names):
    """`Narrator(say, cards, names)`. It is given only events and views, so it can't tell more than they hold."""

    def event(self, event: Event, view: View) -> str | None:
        """The log's sentence, given the view just after the event. None if it isn't worth a line."""
        return self.result(view) if event.kind == "over" else log_line(self, event, view)

    def question(self, view: View) -> str:
        """The prompt for the open question, which starts with the player's name."""
        return question_text(self, view)

    def move(self, move: Move, view: View) -> str:
        """The label of an answer to the open question."""
        return move_text(self, move, view)

    def refusal(self, refusal: Refusal) -> str:
        """The reason, then the rule's number in brackets."""
        key = "refusal.ruled" if (refusal.rule, refusal.reason) in _RULINGS else "refusal.cited"
        return self.say(key, reason=self.reason(refusal), rule=refusal.rule)

    def reason(self, refusal: Refusal) -> str:
        """Why a move can't be made, without the rule's number."""
        number, demand = refusal.card or "", _DEMANDS.get(refusal.reason)
        return self.say(
            f"refusal.{refusal.reason}",
            card=self.card(number),
            need=refusal.need,
            have=refusal.have,
            demand=demand(self.cards[number], self.say) if demand else "",
        )

    def term(self, term: Term) -> str:
        """The label of one line of a sum."""
        card = self.card(term.card) if term.card else self.say("sum.some_card")
        source = self.cards.get(term.card or "")
        function = source.function if isinstance(source, Lbx) else None
        return self.say(f"sum.{term.label}", card=card, function=function.name if function else card)

    def result(self, view: View) -> str:
        """Who won and why."""
        if view.winner is None:
            return self.say("ending.unfinished")
        if view.winner == "draw":
            return self.say(f"ending.draw.{view.ending}")
        winner = seat_named(view.winner)
        key = self.say.first_known(f"ending.{view.ending}.{view.game}", f"ending.{view.ending}")
        return self.say(key, winner=self.players[winner], loser=self.players[other(winner)])
