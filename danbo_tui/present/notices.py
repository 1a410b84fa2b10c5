"""The words above the prompt: warnings, a hint, and the notes of a teaching game."""

from danbo_tui.core.moves import Move
from danbo_tui.core.view import View
from danbo_tui.hotseat.record import Record
from danbo_tui.hotseat.session import Session
from danbo_tui.present.styled import Styled, assemble, styled
from danbo_tui.teach import hints
from danbo_tui.teach.notes import Notes
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator


class Notices:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._moves_at_start = len(session.record.moves)
        self._hint: Styled | None = None
        self.hint_is_coming = False
        self.notes = Notes()

    def follow(self) -> None:
        """The session has moved on, and a hint goes with the question that it was for."""
        self._hint = None
        self.hint_is_coming = False
        # A note keeps its place behind a query, and behind the hint that the coach leaves.
        if self._session.record.options.teaching and not (self._session.query or self._session.hinted):
            self.notes.follow(self._session)

    def lines(self, say: Translator) -> list[Styled]:
        session, lines = self._session, []
        if session.save_error:
            lines.append(styled(say("session.not_saved", reason=why_not_saved(session.save_error)), "bold $error"))
        if session.mended and len(session.record.moves) == self._moves_at_start:
            lines.append(styled(say("session.mended"), "$warning"))
        if self.hint_is_coming:
            lines.append(styled(say("table.hint_coming"), "$secondary"))
        elif self._hint:
            lines.append(self._hint)
        elif self.notes.waiting and not session.query:
            lines.append(styled(self.notes.text(say), "$secondary"))
        return lines

    def next_note(self) -> None:
        self._hint = None
        self.notes.turn_page()

    def give_hint(self, move: Move, narrator: Narrator) -> None:
        session = self._session
        session.hinted = move
        self._hint = hint_words(move, session.view, session.record, narrator)
        self.hint_is_coming = False


def hint_words(move: Move, view: View, record: Record, narrator: Narrator) -> Styled:
    """The move that is advised, and why."""
    advice = narrator.say("table.hint_is", move=narrator.move_among(move, view.legal, view))
    return assemble((advice, "bold $secondary"), (hints.why(view, move, record.matchup, narrator), "$secondary"))


def why_not_saved(error: OSError) -> str:
    return error.strerror or type(error).__name__
