"""For two people learning together: a short note the first time that each rule comes up."""

from danbo_tui.hotseat.sitting import Sitting
from danbo_tui.teach.rulebook import rule
from danbo_tui.text.catalogue import Voice


class Notes:
    """One note is shown at a time. Any that are left unread come again when their rules do."""

    def __init__(self) -> None:
        self._read: set[str] = set()
        self._due: list[str] = []

    @property
    def waiting(self) -> int:
        return len(self._due)

    def follow(self, sitting: Sitting) -> None:
        """Takes up the rules of the open question, then of this turn's events, the latest first."""
        self._read.update(self._due[:1])
        question = sitting.view.question
        rules = [question.rule] if question else []
        rules += [event.rule for event, _ in sitting.log.this_turn()]
        rules += [offer.refusal.rule for offer in sitting.offers if offer.refusal]
        self._due = [number for number in dict.fromkeys(rules) if number not in self._read]

    def turn_page(self) -> None:
        self._read.add(self._due.pop(0))

    def text(self, say: Voice) -> str:
        return say("table.note", rule=self._due[0], note=rule(self._due[0]).note)
