"""A finished game in brief, from what both players saw: the winner's machine, and a few numbers for each player."""

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import SEATS, Seat, seat_named
from danbo_tui.hotseat.log import Moment
from danbo_tui.hotseat.record import Record
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.performance import Figure
from danbo_tui.text.translator import Translator


class GameSummary:
    def __init__(self, record: Record) -> None:
        self._record = record
        history, mended = record.replay()
        self.view = history[-1].game.view(None)
        self.winner = None if record.winner is None or record.winner == "draw" else seat_named(record.winner)
        self._honoured = SEATS if self.winner is None else (self.winner,)
        # Under changed rules the replay is not the game that was played, so its numbers would be wrong.
        frames = [] if mended else [frame for played in history for frame in played.frames]
        moments = [Moment(frame.event(None), frame.view(None)) for frame in frames]
        self._performances = [PRESENTERS[record.game].performance(moments, seat) for seat in SEATS]

    @property
    def machines(self) -> dict[Seat, Card]:
        """The winner's, or both players' after a draw. A game that is conceded at once has none."""
        cards = self._record.matchup.cards
        return {seat: cards[card_id] for seat in self._honoured if (card_id := self._performances[seat].machine)}

    @property
    def figures(self) -> list[tuple[Figure, Figure]]:
        """Both players' numbers side by side, less those that are about something that never happened."""
        pairs = zip(self._performances[0].figures, self._performances[1].figures, strict=True)
        return [pair for pair in pairs if any(figure.amount or figure.out_of for figure in pair)]

    def feat(self, seat: Seat, say: Translator) -> str:
        """A player's machine by name, with what it did."""
        amount = self._performances[seat].feat
        key = f"result.feat.{self._record.game}" if amount else "result.feat.none"
        return say(key, player=self._record.names[seat], card=self.machines[seat].name, count=amount)

    def comeback(self, say: Translator) -> str:
        """A sentence if the winner had been far behind, and otherwise nothing."""
        behind = 0 if self.winner is None else self._performances[self.winner].comeback
        return say(f"result.comeback.{self._record.game}", count=behind) if behind else ""

    def sentences(self, say: Translator) -> list[str]:
        """All of it, a fact to a line."""
        one, two = self._record.names
        lines = [*(self.feat(seat, say) for seat in self.machines), self.comeback(say)]
        for left, right in self.figures:
            name = say(f"result.figure.{left.name}")
            values = {"left": _spoken(left, say), "right": _spoken(right, say)}
            lines.append(say("result.both", name=name, p1=one, p2=two, **values))
        return list(filter(None, lines))


def _spoken(figure: Figure, say: Translator) -> str:
    return say("result.out_of", count=figure.amount, tries=figure.out_of) if figure.out_of else str(figure.amount)
