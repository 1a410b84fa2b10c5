"""Says what has changed since it last spoke. A screen reader can't skim, so nothing is said twice unasked."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from danbo_tui.core.seats import SEATS, Seat, Viewer, other
from danbo_tui.hotseat.log import Log, LogLine, undo_sentence
from danbo_tui.hotseat.session import Session
from danbo_tui.plain.console import Console
from danbo_tui.plain.games import PLAIN_PRESENTERS
from danbo_tui.present.notices import why_not_saved
from danbo_tui.present.table_model import TableModel
from danbo_tui.teach.hints import odds_text
from danbo_tui.teach.notes import Notes
from danbo_tui.text.cards import plain_text
from danbo_tui.text.narrator import Narrator


class ChangeAnnouncer:
    def __init__(self, session: Session, narrator: Narrator, console: Console) -> None:
        self.session, self.narrator, self.console = session, narrator, console
        record = session.record
        # A game that goes on is told from the start of its turn.
        turn_began = record.openings[-1].moves_made if record.openings else 0
        self._told = self._told_to_both = turn_began - 1, len(record.undos)
        """How many moves and how many undos."""
        self._eyes: Viewer = None
        self._turn = 0
        self._table_lines: set[str] = set()
        self._cards_read: set[str] = set()
        self._notes = Notes() if record.options.teaching else None

    def model(self) -> TableModel:
        session, narrator = self.session, self.narrator
        view, advises, matchup = session.view, session.advises, session.record.matchup
        return TableModel(
            view, narrator, session.hands, decider=session.decider, offers=session.offers, refusal=session.refusal,
            odds=lambda move: odds_text(view, move, matchup, narrator) if advises else None,
        )  # fmt: skip

    # What has happened

    def catch_up(self) -> None:
        """The news. When a hand is put away, the screen is wiped and all that happened in private is told to both."""
        session, say = self.session, self.narrator.say
        if session.curtains and session.eyes != self._eyes:
            if self._eyes is not None:
                self.console.clear()
                self.console.show(say("session.both_look"))
                self._told, self._table_lines, self._cards_read = self._told_to_both, set(), set()
            if session.eyes is not None:
                self.console.show(*self._secrets(session.eyes))
            self._eyes = session.eyes
        moves, undos = self._told
        for undo in session.record.undos[undos:]:
            self.console.show(undo_sentence(undo, self.narrator))
            moves, self._table_lines = min(moves, undo.moves_made), set()
        self.console.show(*spoken(line for line in self._since(moves, session.log) if line.kind != "undo"))
        self._told = len(session.record.moves), len(session.record.undos)
        if self._eyes is None:
            self._told_to_both = self._told
        if error := session.save_error:
            self.console.show(say("session.not_saved", reason=why_not_saved(error)))

    def _since(self, moves: int, log: Log) -> list[LogLine]:
        return list(takewhile(lambda line: line.move > moves, log.newest_first(self.narrator)))[::-1]

    def _secrets(self, seat: Seat) -> list[str]:
        """What `seat` has learned since their last move that the table was not told, such as what they drew."""
        log = self.session.log
        since = log.last_move_by(seat) - 1
        public = self._since(since, log._replace(viewer=None))
        return [line.text for line in self._since(since, log) if line not in public]

    # How things stand

    def table(self, model: TableModel, whole: bool = False) -> None:
        """All of it once a turn, and then only the lines that have changed."""
        say, view = model.say, model.view
        if view.turn != self._turn:
            self._turn, self._table_lines, self._cards_read = view.turn, set(), set()
        lines = [line for seat in SEATS for line in PLAIN_PRESENTERS[view.game].side_lines(model, seat)]
        news = [f"  {line}" for line in lines if whole or line not in self._table_lines]
        self._table_lines = set(lines)
        if news:
            heading = "plain.table" if len(news) == len(lines) else "plain.changes"
            self.console.show(say(heading), *news)

    def hand(self, model: TableModel, whole: bool = False) -> None:
        """The hand in sight. Each card's text is given once a turn."""
        seat, narrator = self.session.eyes, self.narrator
        if seat is None:
            return
        hand = model.hands[seat] or ()
        unread = [card for card in dict.fromkeys(hand) if whole or card not in self._cards_read]
        self._cards_read.update(hand)
        for owner in (other(seat), seat):
            if (held := model.hands[owner]) is not None:
                cards = narrator.card_list(held) or model.say("plain.none")
                self.console.show(model.say("table.holds", player=narrator.players[owner]) + cards)
        for card in unread:
            self.console.show("  " + plain_text(model.card(card), model.say).replace("\n", "\n  "))

    def notes(self) -> None:
        """In a teaching game, a note on each rule as it first comes up."""
        if self._notes:
            self._notes.follow(self.session)
            while self._notes.waiting:
                self.console.show(self._notes.text(self.narrator.say))
                self._notes.turn_page()


def spoken(lines: Iterable[LogLine]) -> Iterator[str]:
    """A blank line goes before each turn."""
    for line in lines:
        yield f"\n{line.text}" if line.kind == "turn" else line.text
