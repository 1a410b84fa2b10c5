"""The yes-or-no questions that the sitting asks, beside those of the rules."""

from typing import NamedTuple

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.files.record import Undo
from danbo_tui.hotseat.cautions import Caution
from danbo_tui.text.narrator import Narrator


class Wording(NamedTuple):
    question: str
    reasons: list[str]
    yes: str
    no: str


class Sure(NamedTuple):
    """Does `seat` really mean to make `move`?"""

    seat: Seat
    move: Move
    cautions: tuple[Caution, ...]

    def wording(self, narrator: Narrator) -> Wording:
        say = narrator.say
        reasons = [say(f"sitting.caution.{caution.reason}") for caution in self.cautions]
        question = say("sitting.sure", player=narrator.names[self.seat])
        return Wording(question, reasons, say("sitting.go_ahead"), say("sitting.go_back"))


class TakeBack(NamedTuple):
    """Will `seat` let the opponent go back?"""

    seat: Seat
    undo: Undo

    def wording(self, narrator: Narrator) -> Wording:
        say, asker = narrator.say, narrator.names[self.undo.seat]
        question = say("sitting.take_back", player=narrator.names[self.seat], asker=asker)
        seen = say("sitting.seen_since", player=asker, count=self.undo.seen[self.undo.seat])
        return Wording(question, [seen, say("sitting.no_shuffle")], say("sitting.allow"), say("sitting.refuse"))


Query = Sure | TakeBack
