"""For two people learning together: a short note the first time that each rule comes up."""

from danbo_tui.games import GAMES
from danbo_tui.hotseat.session import Session
from danbo_tui.teach.games import TEACHING
from danbo_tui.teach.rulebook import rule
from danbo_tui.text.translator import Translator


class Notes:
    """One note is shown at a time. Those left unread come again when their rules do."""

    def __init__(self) -> None:
        self._read: set[str] = set()
        self._due: list[str] = []

    @property
    def waiting(self) -> int:
        return len(self._due)

    def follow(self, session: Session) -> None:
        """Takes up the rule of the open question, then those of the latest events and of the dimmed moves."""
        self._read.update(self._due[:1])
        question, game = session.view.question, GAMES[session.record.game]
        also_shows = TEACHING[game.name].also_shows
        rules = [question.rule] if question else []
        for event, _ in reversed(session.log.this_turn()):
            rules += [event.rule, also_shows.get(type(event), event.rule)]
        if session.view.turn == 1:
            rules += [game.setup_rule, game.winning_rule]
        rules += [offer.refusal.rule for offer in session.offers if offer.refusal]
        if session.query:
            rules = []
        self._due = [number for number in dict.fromkeys(rules) if number not in self._read]

    def turn_page(self) -> None:
        self._read.add(self._due.pop(0))

    def text(self, say: Translator) -> str:
        return say("table.note", rule=self._due[0], note=rule(self._due[0]).note)
