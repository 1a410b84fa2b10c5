"""Says what has changed since it last spoke. A screen reader can't skim, so nothing is said twice unasked."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from danbo_tui.core.seats import SEATS, Seat, Viewer, other
from danbo_tui.hotseat.log import Log, LogLine, undo_sentence
from danbo_tui.hotseat.sitting import Sitting
from danbo_tui.teach.notes import Notes
from danbo_tui.teach.odds import odds_text
from danbo_tui.text.cards import plain_text
from danbo_tui.text.narrator import Narrator
from danbo_tui.ui.plain.console import Console
from danbo_tui.ui.plain.kits import KITS
from danbo_tui.ui.table.scene import Scene


class Teller:
    def __init__(self, sitting: Sitting, narrator: Narrator, console: Console) -> None:
        self.sitting, self.narrator, self.console = sitting, narrator, console
        record = sitting.record
        # A game that goes on is told from the start of its turn.
        turn_began = record.openings[-1].moves_made if record.openings else 0
        self._told = self._told_to_both = turn_began - 1, len(record.undos)
        """How many moves and how many undos."""
        self._eyes: Viewer = None
        self._turn = 0
        self._table: set[str] = set()
        self._cards: set[str] = set()
        self._notes = Notes() if record.options.teaching else None

    def scene(self) -> Scene[Any]:
        sitting, narrator = self.sitting, self.narrator
        view, advises, matchup = sitting.view, sitting.advises, sitting.record.matchup
        return Scene(
            view, narrator, sitting.hands, decider=sitting.decider, offers=sitting.offers,
            odds=lambda move: odds_text(view, move, matchup, narrator) if advises else None,
        )  # fmt: skip

    # What has happened

    def catch_up(self) -> None:
        """The news. When a hand is put away, the screen is wiped and the whole private spell is told to both."""
        sitting, say = self.sitting, self.narrator.say
        if sitting.curtains and sitting.eyes != self._eyes:
            if self._eyes is not None:
                self.console.clear()
                self.console.show(say("sitting.both_look"))
                self._told, self._table, self._cards = self._told_to_both, set(), set()
            if sitting.eyes is not None:
                self.console.show(*self._secrets(sitting.eyes))
            self._eyes = sitting.eyes
        moves, undos = self._told
        for undo in sitting.record.undos[undos:]:
            self.console.show(undo_sentence(undo, self.narrator))
            moves, self._table = min(moves, undo.moves_made), set()
        self.console.show(*spoken(line for line in self._since(moves, sitting.log) if line.kind != "undo"))
        self._told = len(sitting.record.moves), len(sitting.record.undos)
        if self._eyes is None:
            self._told_to_both = self._told
        if error := sitting.save_error:
            self.console.show(say("sitting.not_saved", reason=error.strerror or type(error).__name__))

    def _since(self, moves: int, log: Log) -> list[LogLine]:
        return list(takewhile(lambda line: line.move > moves, log.newest_first(self.narrator)))[::-1]

    def _secrets(self, seat: Seat) -> list[str]:
        """What `seat` has learned since their last move that the table was not told, such as what they drew."""
        log = self.sitting.log
        since = log.last_move_by(seat) - 1
        public = self._since(since, log._replace(viewer=None))
        return [line.text for line in self._since(since, log) if line not in public]

    # How things stand

    def table(self, scene: Scene[Any], whole: bool = False) -> None:
        """All of it once a turn, and then only the lines that have changed."""
        say, view = scene.say, scene.view
        if view.turn != self._turn:
            self._turn, self._table, self._cards = view.turn, set(), set()
        lines = [line for seat in SEATS for line in KITS[view.game].side_lines(scene, seat)]
        news = [f"  {line}" for line in lines if whole or line not in self._table]
        self._table = set(lines)
        if news:
            heading = "plain.table" if len(news) == len(lines) else "plain.changes"
            self.console.show(say(heading), *news)

    def hand(self, scene: Scene[Any], whole: bool = False) -> None:
        """The hand in sight. Each card's text is given once a turn."""
        seat, narrator = self.sitting.eyes, self.narrator
        if seat is None:
            return
        hand = scene.hands[seat] or ()
        unread = [card for card in dict.fromkeys(hand) if whole or card not in self._cards]
        self._cards.update(hand)
        for owner in (other(seat), seat):
            if (held := scene.hands[owner]) is not None:
                cards = narrator.card_list(held) or scene.say("plain.none")
                self.console.show(scene.say("table.holds", player=narrator.names[owner]) + cards)
        for card in unread:
            self.console.show("  " + plain_text(scene.card(card), scene.say).replace("\n", "\n  "))

    def notes(self) -> None:
        """In a teaching game, a note on each rule as it first comes up."""
        if self._notes:
            self._notes.follow(self.sitting)
            while self._notes.waiting:
                self.console.show(self._notes.text(self.narrator.say))
                self._notes.turn_page()


def spoken(lines: Iterable[LogLine]) -> Iterator[str]:
    """A blank line goes before each turn."""
    for line in lines:
        yield f"\n{line.text}" if line.kind == "turn" else line.text
