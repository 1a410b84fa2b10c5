"""One game in words: its log, questions, choices, refusals, sums and result."""

from danbo_tui.core.events import Event
from danbo_tui.core.game import CardT
from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.sums import Term
from danbo_tui.core.view import View
from danbo_tui.text.game_text import Facts
from danbo_tui.text.games import TEXTS
from danbo_tui.text.log import log_line, result_line
from danbo_tui.text.names import Names
from danbo_tui.text.prompts import move_text, question_text


class Narrator(Names[CardT]):
    """`Narrator(say, cards, players)`. It is given only events and views, so it can't tell more than they hold."""

    def event(self, event: Event, view: View) -> str | None:
        """The log's sentence, given the view just after the event. None if it isn't worth a line."""
        return log_line(self, event, view)

    def question(self, view: View) -> str:
        """The prompt for the open question, which starts with the player's name."""
        return question_text(self, view)

    def move(self, move: Move, view: View) -> str:
        """The label of an answer to the open question."""
        return move_text(self, move, view)

    def refusal(self, refusal: Refusal) -> str:
        """The reason, then the rule's number in brackets."""
        ruled = any((refusal.rule, refusal.reason) in text.rulings for text in TEXTS.values())
        key = "refusal.ruled" if ruled else "refusal.cited"
        return self.say(key, reason=self.reason(refusal), rule=refusal.rule)

    def reason(self, refusal: Refusal) -> str:
        """Why a move can't be made, without the rule's number."""
        facts = self._card_facts(refusal.card, self.card(refusal.card or ""))
        return self.say(f"refusal.{refusal.reason}", need=refusal.need, have=refusal.have, **facts)

    def term(self, term: Term) -> str:
        """The label of one line of a sum."""
        name = self.card(term.card) if term.card else self.say("sum.some_card")
        return self.say(f"sum.{term.label}", **self._card_facts(term.card, name))

    def result(self, view: View) -> str:
        """Who won and why."""
        return result_line(self, view)

    def _card_facts(self, card_id: str | None, name: str) -> Facts:
        card = self.cards.get(card_id or "")
        return {"card": name, "function": name} | (TEXTS[card.game].card_facts(card, self.say) if card else {})
