"""For a teaching game: a short note the first time that each rule bears on a move."""

from danbo_tui.core.moves import PASS
from danbo_tui.hotseat.session import Awaiting, Session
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
        """Takes up the rules that bear on the move that a person is about to choose, if one is."""
        self._read.update(self._due[:1])
        view, rules = session.view, []
        if session.awaiting is Awaiting.ASKING and view.legal != (PASS,):
            rules = list(TEACHING[view.game].rules_at_stake(view, session.record.matchup))
        self._due = [number for number in dict.fromkeys(rules) if number not in self._read]

    def turn_page(self) -> None:
        self._read.add(self._due.pop(0))

    def text(self, say: Translator) -> str:
        return say("table.note", rule=self._due[0], note=rule(self._due[0]).note)
